# The commands of the starter model; its questions are in questions.yaml.
# Copy this file as a start for your own: see docs/sentences.md.
version: 1
language: en

required:
  set_brightness: [brightness]
  set_color: [color]
  start_timer: [duration]
  set_volume: [volume]
  set_temperature: [temperature]
  add_to_list: [item]
  remove_from_list: [item]

intents:
  lights_on:
    data:
      - sentences:
          - "<ask> <turn> on <lights> <thanks>"
          - "<ask> <turn> <lights> [back] on <thanks>"
          - "<ask> <turn> on <room_lights> <thanks>"
          - "<ask> <turn> <room_lights> [back] on <thanks>"
          - "<ask> <turn> <lights> on <in_room> <thanks>"
          - "(<lights>|<room_lights>) on <thanks>"
          - "<light> on [<in_room>] <thanks>"
          - "<ask> (light up|illuminate) (<room>|<here>|<any_lights>) <thanks>"
          - "<ask> (activate|power on|power up|enable|start) (<lights>|<room_lights>)"
          - "(<want>|<may_i_have>) (<lights>|<room_lights>) [(turned|switched)] on <thanks>"
          - "(<want>|<may_i_have>|give me|let's have) (some|a bit of|a little) light [<in_room>|in here] <thanks>"
          - "<in_room> <turn> (on;<lights>)"
          - "it's [too|so|getting|really] dark [in here|<in_room>] <turn> (on;<lights>)"
          - "it's too dark [in here|here|<in_room>]"
          - "<ask> (get|have|flick|pop) <any_lights> on <thanks>"

  lights_off:
    data:
      - sentences:
          - "<ask> (<turn>|shut) off <lights> <thanks>"
          - "<ask> (<turn>|shut) <lights> (off|off|out) <thanks>"
          - "<ask> (<turn>|shut) off <room_lights> <thanks>"
          - "<ask> (<turn>|shut) <room_lights> (off|off|out) <thanks>"
          - "<ask> (<turn>|shut) <lights> off <in_room> <thanks>"
          - "<ask> (turn|put) out (<lights>|<room_lights>) <thanks>"
          - "(<lights>|<room_lights>) (off|off|out) <thanks>"
          - "(<light> (off|out)|no [more] <light>) [<in_room>] <thanks>"
          - "<ask> (kill|cut|deactivate|power off|power down|shut down|disable) (<lights>|<room_lights>)"
          - "(<want>|<may_i_have>) (<lights>|<room_lights>) [(turned|switched)] off <thanks>"
          - "<ask> make (it dark [in here|<in_room>]|<room> dark)"
          - "<in_room> <turn> (off;<lights>)"
          - "<ask> (get|have|flick|knock) <any_lights> off <thanks>"
          - "<ask> (cut off|extinguish|close|stop) <any_lights> <thanks>"
          - "<want> <any_lights> to be (turned|switched|powered|shut) off"
          - "<ask> power <any_lights> (off|down)"
          - "(i'm going to (bed|sleep)|i'm leaving|we're done here|good night) <turn> (off;<lights>)"

  set_brightness:
    data:
      - sentences:
          - "<ask> <set> (<lights>|<room_lights>) (to|to|at) <brightness> [brightness] <thanks>"
          - "<ask> <set> [the] brightness [<in_room>|of <room_lights>] to <brightness> <thanks>"
          - "<ask> <set> <room> brightness to <brightness>"
          - "<ask> <set> (<lights>|the brightness) to <brightness> <in_room>"
          - "<ask> (dim|brighten|lower|raise) (<lights>|<room_lights>|<room>) to <brightness> <thanks>"
          - "<ask> (turn|bring) (<lights>|<room_lights>) (up|down) to <brightness>"
          - "(<light>|brightness|<room_lights>) [to|at] <brightness> <thanks>"
          - "(<want>|<may_i_have>) (<lights>|<room_lights>) at <brightness>"
          - "<brightness> brightness [<in_room>] <thanks>"
          - "<ask> (<set>|dim|raise|lower|turn up|turn down) <glow> to [level] <brightness>"

  change_brightness:
    data:
      - slots: {direction: up}
        sentences:
          - "<ask> brighten [up] (<lights>|<room_lights>|<room>) <a_bit> <thanks>"
          - "<ask> make (it|<lights>|<room_lights>|<room>) <a_bit> (brighter|lighter) <thanks>"
          - "<ask> (turn|bring) (up;(<lights>|<room_lights>|the brightness)) <a_bit>"
          - "<ask> (increase|raise|boost) (the brightness [<in_room>]|<lights>|<room_lights>) <a_bit>"
          - "[<want>] (more light|brighter [lights]) [in here|<in_room>] <thanks>"
          - "(<lights>|<room_lights>) (up|brighter|are too dim) <thanks>"
          - "<ask> (increase|raise|boost|turn up|bump up|bring up|up) <glow> <a_bit> <thanks>"
          - "<ask> (turn|bring|put) <lights> up <a_bit> <in_room>"
          - "<ask> (brighten [up]|lighten [up]|undim) (<here>|it|things|<any_lights>) <a_bit> <thanks>"
          - "<ask> (make|set|turn|get) (<here>|<any_lights>|<glow>) <a_bit> (brighter|higher|more bright) <thanks>"
          - "(<want>|<may_i_have>|give me) (<a_bit> more (light|brightness)|<any_lights> <a_bit> (brighter|raised|turned up))"
          - "<a_bit> brighter [in here] <thanks>"
          - "<ask> (brighten|raise|increase|turn up) (<any_lights>|<glow>) [by] <step> <thanks>"
          - "[<ask> (turn|bring)] (<any_lights>|<glow>) up [by] <step>"
          - "[<ask> make] <any_lights> (<step> brighter|brighter by <step>)"
      - slots: {direction: down}
        sentences:
          - "<ask> (dim|darken|soften) (<lights>|<room_lights>|<room>) <a_bit> <thanks>"
          - "<ask> make (it|<lights>|<room_lights>|<room>) <a_bit> (dimmer|darker|less bright) <thanks>"
          - "<ask> (turn|bring) (down;(<lights>|<room_lights>|the brightness)) <a_bit>"
          - "<ask> (decrease|lower|reduce) (the brightness [<in_room>]|<lights>|<room_lights>) <a_bit>"
          - "[<want>|give me] (less light|dimmer [lights]|(low|lower|dim|softer) (light|lighting)) [in here|<in_room>] <thanks>"
          - "(<lights>|<room_lights>) (down|dimmer|are too bright) <thanks>"
          - "<ask> (decrease|lower|reduce|lessen|dim|turn down|bring down) <glow> <a_bit> <thanks>"
          - "<ask> (turn|bring|put|dim|tone) <lights> down <a_bit> [<in_room>]"
          - "<ask> (dim [down]|darken) [<here>|it|things|<any_lights>|<any_lights>] <a_bit> <thanks>"
          - "<ask> (make|set|turn|get) (<here>|<any_lights>|<glow>) <a_bit> (dimmer|darker|lower|low|dim|less bright) <thanks>"
          - "(<want>|<may_i_have>|give me) (<a_bit> less (light|brightness)|<any_lights> <a_bit> (dimmer|dimmed|lower|less bright|turned down))"
          - "<ask> <set> <any_lights> to (dim|low|a lower (level|setting))"
          - "(it's|it is|this is) too bright [in here|<in_room>]"
          - "<ask> (dim|lower|decrease|reduce|turn down) (<any_lights>|<glow>) [by] <step> <thanks>"
          - "[<ask> (turn|bring)] (<any_lights>|<glow>) down [by] <step>"
          - "[<ask> make] <any_lights> (<step> (dimmer|darker)|(dimmer|darker) by <step>)"

  set_color:
    data:
      - sentences:
          - "<ask> (<set>|switch) (<lights>|<room_lights>) to {color} <thanks>"
          - "<ask> (make|turn|color|paint) (<lights>|<room_lights>|<room>) {color} <thanks>"
          - "<ask> (make|turn) <lights> {color} <in_room>"
          - "<ask> <set> the (color|colour) [of (<lights>|<room_lights>)|<in_room>] to {color}"
          - "<ask> <set> [the] [{room}] light (color|colour) to {color}"
          - "[<want>|<may_i_have>|give me|let's have] {color} (<light>|lighting) [<in_room>] <thanks>"
          - "(<want>|<may_i_have>) (<lights>|<room_lights>) [to be|in] {color}"
          - "(<light>|<room_lights>) [to] {color} <thanks>"
          - "<ask> (<set>|switch|turn) (<any_lights> [<hue>]|[the] <hue> of <any_lights>|it|[the] <hue>) (to|into) [a] {color} [<hue>] <thanks>"
          - "<ask> (make|turn) (<here>|it|<any_lights> (shine|glow)) {color} <thanks>"
          - "<ask> (change|switch|turn) (<any_lights> [<hue>]|the <hue> [of <any_lights>]) from {color:@old} to {color}"
          - "<ask> ((change|switch) to {color}|(show|give) (me|us) {color} [<light>])"
          - "<ask> ((change|switch) to|<turn> on [the]) {color} [colored] <light> [<in_room>]"
      # Without its value a command is a rejection that names the slot, so that the host can ask.
      - sentences:
          - "<ask> (change|set|adjust) (the <hue> [of <any_lights>]|<any_lights> <hue>) <thanks>"

  start_timer:
    data:
      - sentences:
          - "<ask> (set|start|create|make|begin|run) [a|the|a new|me a] <timer> for {duration} <thanks>"
          - "<ask> (set|start|create|put on|set up) a {duration} <timer> <thanks>"
          - "<ask> (put|set) (a <timer> on|up a <timer>) for {duration}"
          - "<ask> (count down|time|time me for|count down from) {duration}"
          - "<ask> (tell me|let me know|alert me|ring|beep) (in {duration}|when {duration} (are up|have passed))"
          - "(<want>|<may_i_have>|give me) (a <timer> for {duration}|a {duration} <timer>)"
          - "<timer> [for] {duration} <thanks>"
          - "{duration} (<timer>|on the <timer>) <thanks>"
          - "<ask> (set|start) (a|the) <timer> (to {duration}|for {duration} from now)"
          - "<ask> (set|start) a <timer> for {duration} for the <dish>"
      - sentences:
          - "<ask> (set|start|create) [a|a new] <timer> <thanks>"

  cancel_timer:
    data:
      - sentences:
          - "<ask> (cancel|stop|delete|clear|remove|end|kill|scrap) <the_timer> <thanks>"
          - "<ask> (turn|switch|shut) (off;<the_timer>) <thanks>"
          - "<ask> (cancel|stop|delete|clear) (all|all the|all my|all of my|both) timers"
          - "<ask> (get rid of|forget|forget about|call off) <the_timer>"
          - "<ask> (cancel|stop|delete) (the|my) ({duration} <timer>|<timer> for {duration})"
          - "i (don't|no longer) (need|want) <the_timer> [any more|anymore]"
          - "<timer> (off|stop|cancel) <thanks>"

  timer_status:
    data:
      - sentences:
          - "<wonder> how (long|much time|many minutes|much longer) [is] (left|remaining|to go) on <the_timer>"
          - "how (long|much time) (do i have|have i got) [left] [on <the_timer>]"
          - "how (long|much longer) (until|till|before) <the_timer> (goes off|ends|rings|is done|is up)"
          - "<what_is> (left on|the status of|the time left on|the remaining time on) <the_timer>"
          - "<ask> check [on] <the_timer> <thanks>"
          - "(is <the_timer> (still running|still going|done|finished)|are there any timers [running|set])"
          - "when (does|will) <the_timer> (go off|end|finish|ring)"
          - "(<timer> status|time (left|remaining)|how's <the_timer> [doing]) <thanks>"

  volume_up:
    data:
      - sentences:
          - "<ask> (turn|crank|pump|bring|put) (up;<sound>) <a_bit> [<in_room>] <thanks>"
          - "<ask> (turn (up;<tv>)|make <tv> louder) <a_bit>"
          - "<ask> (turn|crank) (it|that|this) up <a_bit> <thanks>"
          - "<ask> (increase|raise|boost) [the] (volume|sound) <a_bit> [<in_room>] <thanks>"
          - "<ask> (make|play) (it|this|<sound>) <a_bit> louder <thanks>"
          - "(<a_bit> louder [volume]|volume up|sound up|more volume|higher volume) <thanks>"
          - "<ask> (speak up|(speak|talk) <a_bit> louder)"
          - "(it's|<sound> is) too (quiet|soft) [turn it up]"
          - "i (can't|can barely|can hardly) hear ((it|that|you|the music) (turn it up|louder please|speak up)|you)"
          - "<ask> (increase|raise|boost|turn up|bump up|crank up|pump up) <loudness> <a_bit> <thanks>"
          - "<ask> (turn|adjust|put) (the volume up <on_player>|<loudness> up <a_bit>)"
          - "<ask> (make|set|turn) (<sound>|<loudness>) <a_bit> (higher|louder|loud|high) <thanks>"
          - "<ask> ((speak|talk) (loud|loudly|more loudly)|(get|be) louder|turn up) <thanks>"
          - "(<want>|<may_i_have>) (more volume|a (high|higher) volume|(it|<sound>) <a_bit> (louder|turned up))"
          - "<ask> (increase|raise|turn up) (<sound>|<loudness>) [by] <step> [<in_room>]"
          - "[<ask> (turn|bring|put)] (<sound>|it) up [by] <step> [<in_room>]"
          - "[<ask> make (it|<sound>)] (<step> louder|louder by <step>)"

  volume_down:
    data:
      - sentences:
          - "<ask> (turn|bring|put) (down;<sound>) <a_bit> [<in_room>] <thanks>"
          - "<ask> (turn (down;<tv>)|make <tv> quieter) <a_bit>"
          - "<ask> (turn|keep) (it|that|this) down <a_bit> <thanks>"
          - "<ask> (decrease|lower|reduce|drop) [the] (volume|sound) <a_bit> [<in_room>] <thanks>"
          - "<ask> (make|play) (it|this|<sound>) <a_bit> (quieter|softer|less loud) <thanks>"
          - "(<a_bit> (quieter|softer)|volume down|sound down|less volume|lower volume) <thanks>"
          - "<ask> (speak|talk) <a_bit> (softer|quieter|more quietly)"
          - "[it's|it is|that's|that is|you're|you are|<sound> is] [much|way|far] too loud [turn it down]"
          - "not so loud <thanks>"
          - "<ask> (decrease|lower|reduce|lessen|turn down|bring down|cut down) (<loudness>|<sound>|the noise) <a_bit> <thanks>"
          - "<ask> (turn|adjust|put) (the volume down <on_player>|<loudness> down <a_bit>)"
          - "<ask> (make|set|turn) (<sound>|<loudness>) <a_bit> (lower|quieter|[to] low) <thanks>"
          - "<ask> ((speak|talk) (low|lower|softly|quietly|more softly)|(get|be) quieter|quiet down|turn down) <thanks>"
          - "(<want>|<may_i_have>) (less volume|(it|<sound>) <a_bit> (quieter|lower|turned down))"
          - "<ask> (decrease|lower|reduce|turn down) (<sound>|<loudness>) [by] <step> [<in_room>]"
          - "[<ask> (turn|bring|put)] (<sound>|it) down [by] <step> [<in_room>]"
          - "[<ask> make (it|<sound>)] (<step> (quieter|softer)|(quieter|softer) by <step>)"

  set_volume:
    data:
      - sentences:
          - "<ask> <set> [the] (volume|sound|volume level|speaker volume) (to|to|at) <volume> <thanks>"
          - "<ask> <set> (the volume <in_room>|<room> (volume|speaker)) to <volume>"
          - "<ask> (turn|bring) <sound> [up|down] to <volume> [<in_room>]"
          - "<ask> (raise|lower|increase|reduce|turn up|turn down) the volume to <volume>"
          - "volume [to|level|at] <volume> <thanks>"
          - "(<want>|<may_i_have>) <sound> at <volume>"
          - "({volume} <percent>|{level:volume}) volume <thanks>"
          - "<ask> (<set>|raise|lower|increase|reduce|turn) <loudness> (to|at) [level] <volume>"
      - sentences:
          - "<ask> (set|change|adjust) the volume [<in_room>]"

  mute:
    data:
      - sentences:
          - "<ask> (mute|mute|silence) [it|everything|yourself|<sound>|<tv>] [<in_room>] <thanks>"
          - "<ask> (turn|switch|shut) (off;the (sound|volume|audio)) <thanks>"
          - "<ask> (put (it|<sound>) on mute|go on mute|go silent)"
          - "(mute|mute [please]|silence|be quiet|sound off|no sound|quiet please|hush|shut up)"
          - "<ask> (mute|silence) (<loudness>|<player>|[all] [the] (sound|sounds|noise) [<on_player>]) <thanks>"
          - "<ask> ((turn|switch|shut|cut) off|shut down|kill|cut|disable) ([the|all] (sound|volume|audio|noise)|(the|my) speaker[s])"
          - "<ask> ((be|stay|keep) (quiet|silent|muted)|stop (talking|speaking)|(set|put) (<player>|<sound>) (to|on) (mute|silent)) <thanks>"
          - "([<ask> (turn on|activate|enter|go into|switch to)] (silent|quiet|mute) mode|quiet|mute on|no (talking|speaking) [please])"
          - "[please] (don't|do not) (talk|speak|make (a|any) (sound|sounds|noise))"

  unmute:
    data:
      - sentences:
          - "<ask> unmute [it|everything|yourself|<sound>|<tv>] [<in_room>] <thanks>"
          - "<ask> (turn|switch|put) the (sound|volume|audio) [back] on <thanks>"
          - "<ask> (take (it|<sound>) off mute|(turn off|cancel) [the] mute)"
          - "<ask> (bring back|restore|turn on) the (sound|audio)"
          - "(unmute|sound [back] on|mute off) <thanks>"
          - "<ask> (unmute (<loudness>|<player>)|<turn> (on;(the|my) speaker[s]))"

  play_music:
    data:
      - sentences:
          - "<ask> <play> [some|a little|my|me some] (music|tunes|songs) [<in_room>] <thanks>"
          - "<ask> <play> (a song|something|anything|something (nice|good|new)|my favorite (songs|music))"
          - "<ask> <play> [the song|the track|the album] {song} <thanks>"
          - "<ask> play {song} (by {artist}|<in_room>)"
          - "<ask> <play> (something|a song|[some] (music|songs)|the latest album|anything) (by|from) {artist}"
          - "<ask> (<play>|shuffle) [some] {artist} [<in_room>]"
          - "<ask> <play> [some|a bit of|me some] {genre} [music] [<in_room>] <thanks>"
          - "<ask> (<play>|shuffle|start) (my|the|a) {genre} (playlist|mix|station)"
          - "(i want to|i'd like to|i'd love to|let's|let me|can i|can we) (hear|listen to) ({song}|[some] {artist}|[some] {genre}|[some] music)"
          - "(i'm in the mood for|how about|let's have|<may_i_have>) some [{genre}] music [<in_room>]"
          - "(<ask> (<turn> (on;[some|the] music)|(play|turn on) the radio)|[some] music please)"

  pause_media:
    data:
      - sentences:
          - "<ask> pause [it|this|that|for a (moment|second|minute)] <thanks>"
          - "<ask> (pause|pause|stop|stop|halt|hold|kill|cut) <media> [<in_room>] <thanks>"
          - "<ask> stop (playing|playback|playing (<media>|music|that))"
          - "<ask> (turn|switch|shut) (off;the (music|radio|song|podcast)) <thanks>"
          - "<ask> put (it|<media>) on (pause|hold)"
          - "((that's enough|no more) music|music off|(hit|press) pause)"

  resume_media:
    data:
      - sentences:
          - "<ask> (resume|unpause) [it|playing|playback] <thanks>"
          - "<ask> (resume|continue|unpause) <media> [<in_room>] <thanks>"
          - "<ask> (continue|keep|keep on|carry on|go on) playing [<media>]"
          - "<ask> (start <media> again|(turn|put) <media> back on|(carry on|go on) with <media>)"
          - "<ask> (pick up|continue|carry on|play) [from] where (i|we|it|you) (left off|stopped)"
          - "(hit|press) play [again]"

  next_track:
    data:
      - sentences:
          - "next [<track>|one] <thanks>"
          - "<ask> skip [it|this|this one|ahead|(this|the|that|the current) <track>] <thanks>"
          - "<ask> (play|go to|skip to|jump to|move on to|put on) the (next|following) (<track>|one) [<in_room>]"
          - "<ask> (play (another|a different) <track>|change (the|this) <track>|play something else)"
          - "<ask> (go|skip) forward (a|one) <track>"
          - "i (don't like|hate|am tired of) this (<track>|one) (skip it|next|play the next one)"

  previous_track:
    data:
      - sentences:
          - "(previous [<track>|one]|last <track>) <thanks>"
          - "<ask> (go|skip|jump) back (a|one) <track> <thanks>"
          - "<ask> (go back to|skip back to|return to|back to|go to) the (previous|last) (<track>|one) [<in_room>]"
          - "<ask> (play|replay|put on) (the|that) (previous|last) (<track>|one) [again]"
          - "<ask> (play|go back to) the (<track>|one) before [this [one]|that]"

  set_temperature:
    data:
      - sentences:
          - "<ask> <set> <heating> (to|to|at) <degrees> <thanks>"
          - "<ask> <set> (<heating> <in_room>|<room> (temperature|thermostat|heating)) to <degrees>"
          - "<ask> <set> <heating> to <degrees> <in_room>"
          - "<ask> (turn|bring|put) <heating> (up|down) to <degrees>"
          - "<ask> (raise|lower|increase|reduce|turn up|turn down) <heating> to <degrees>"
          - "<ask> (heat|warm|cool) [up|down] (<room>|the house|it) to <degrees>"
          - "(<ask> (make|keep)|<want>) it {temperature} degrees [in here|inside|<in_room>]"
          - "(thermostat|temperature|heating) [to] <degrees> <thanks>"
          - "<ask> (change|turn|put) <heating> [up|down] from {temperature:@old} [degrees] to <degrees>"
      - sentences:
          - "<ask> (set|change|adjust) the (temperature|thermostat) [<in_room>]"

  change_temperature:
    data:
      - slots: {direction: up}
        sentences:
          - "<ask> make (it|<room>|the house) <a_bit> (warmer|hotter) [in here] <thanks>"
          - "<ask> (turn|crank|put) (up;the (heat|heating|thermostat|temperature)) <a_bit> [<in_room>]"
          - "<ask> (raise|increase) the (temperature|heat) <a_bit> [<in_room>]"
          - "<ask> (warm|heat) (up;(<room>|the house|this place))"
          - "(i'm|it's) (cold|freezing|chilly) [in here] (turn up the heat|make it warmer)"
          - "it's (too|a bit|really) (cold|chilly) (in here|<in_room>)"
          - "<ask> (raise|increase|turn up|bump up|put up) <heat> [by] <change> [<in_room>]"
          - "[<ask> (turn|put|bump|crank)] (<heat>|it) up [by] {change:amount} degree[s] [<in_room>]"
          - "<ask> (turn|put|bump) <heat> up by <change>"
          - "[<ask> make (it|<room>|the house)] ({change:amount} degree[s] (warmer|hotter)|warmer by <change>) [in here]"
      - slots: {direction: down}
        sentences:
          - "<ask> make (it|<room>|the house) <a_bit> (cooler|colder) [in here] <thanks>"
          - "<ask> (turn|bring|put) (down;the (heat|heating|thermostat|temperature)) <a_bit> [<in_room>]"
          - "<ask> (lower|decrease|reduce) the (temperature|heat) <a_bit> [<in_room>]"
          - "<ask> cool (down;(<room>|the house|this place))"
          - "(i'm|it's) (hot|too warm|boiling) [in here] (turn down the heat|make it cooler)"
          - "it's (too|a bit|really) (hot|warm) (in here|<in_room>)"
          - "<ask> (lower|decrease|reduce|turn down|drop) <heat> [by] <change> [<in_room>]"
          - "[<ask> (turn|put|bring|knock)] (<heat>|it) down [by] {change:amount} degree[s] [<in_room>]"
          - "<ask> (turn|put|bring) <heat> down by <change>"
          - "[<ask> make (it|<room>|the house)] ({change:amount} degree[s] (cooler|colder)|cooler by <change>) [in here]"

  get_temperature:
    data:
      - sentences:
          - "<what_is> the [current] temperature (<in_room>|<indoors>) [<now>]"
          - "<what_is> (<room>|the (indoor|inside|room)) temperature [<now>]"
          - "how (warm|cold|hot|cool) is (it (<in_room>|<indoors>)|<room>|the house) [<now>]"
          - "how many degrees is it (<in_room>|<indoors>)"
          - "(what's|what is) the (thermostat|heating) (set to|at|on|reading)"
          - "what temperature is (it (<in_room>|<indoors>)|<room>|the thermostat set to)"
          - "<ask> (check|read) the (thermostat|temperature <in_room>)"
          - "is it (warm|cold|hot) <in_room>"

  add_to_list:
    data:
      - sentences:
          - "<ask> add [some] {item} to <list> <thanks>"
          - "<ask> (put|write|stick|include|pop) [some] {item} (on|on|in|onto) <list> <thanks>"
          - "<ask> (write down|note down|jot down) {item} on <list>"
          - "<ask> add to <list> {item}"
          - "(we need|i need|we're out of|we've run out of) {item} (add|put) (it|that|them) (to|on) <list>"
          - "(<want> {item} [added] (to|on)|{item} goes on) <list>"

  remove_from_list:
    data:
      - sentences:
          - "<ask> (remove|delete|drop|erase) [the] {item} from <list> <thanks>"
          - "<ask> (take|cross|strike|tick|check|scratch) [the] {item} off [of] <list> <thanks>"
          - "<ask> (cross|tick|check|take) off {item} (on|from) <list>"
          - "<ask> (get rid of {item} (on|from)|mark {item} as done on) <list>"
          - "(i bought|i got|we have) [the] {item} (take|cross) (it|that|them) off <list>"

  read_list:
    data:
      - sentences:
          - "(what's|what is|what else is|what's left|what do (i|we) have|what have (i|we) got) on <list> [today]"
          - "<ask> (read|read out|read me|read back|show|show me|open|check|go through) <list> <thanks>"
          - "<ask> (tell me|show me) (what's|what is|everything|the items) on <list>"
          - "(is there anything|how many (things|items) are|(what|which) (things|items) are) on <list>"
          - "(what do (i|we) need (to (buy|get)|from the (store|shops|supermarket))|what did i put on <list>|let me (hear|see) <list>)"

  get_time:
    data:
      - sentences:
          - "[<hey>] what time is it [<now>] <thanks>"
          - "<what_is> the [current|exact|right] time [<now>] <thanks>"
          - "(do you know|<ask> tell me) what time it is [<now>]"
          - "(do you have|have you got|got) the time"
          - "([the|current] time please|time check|how late is it|what hour is it|what does the clock say)"
          - "(what time is it|(do you know|<ask> tell me) what time it is|how late is it) [<now>] in {place} [<now>]"
          - "(<what_is> the|[the]) [current|local] time in {place} [<now>]"

  get_date:
    data:
      - sentences:
          - "<what_is> (the [current] date [today]|today's date|the day today) <thanks>"
          - "[<hey>] (what|which) (day|date|day of the (week|month)) is (it [today]|today)"
          - "(do you know|<ask> tell me) what (day|date|month) it is [today]"
          - "what (month|year) (is it|is this|are we in)"
          - "(what's today|what is today|today's date|[the] date please)"
          - "(what's|what is) the date [on] {day}"
          - "(what (day|date) is it|<what_is> the date) in {place} [today|<now>]"
          - "((what|which) (day|date) (is it|will it be|is) {day}|<what_is> the date going to be {day})"

  get_weather:
    data:
      - sentences:
          - "<what_is> the weather [like|looking like] [<when>|outside|<now>] <thanks>"
          - "<what_is> the weather [like] in {place} [<when>]"
          - "<what_is> the [weather] forecast [for {day}|for {place}|in {place} <when>]"
          - "(how's|how is) (the weather [looking] [in {place}] [<when>]|it (looking outside|outside))"
          - "what (will the weather be|is the weather going to be) [like] [in {place}] [<when>]"
          - "(will it|is it going to|is it supposed to) (rain|snow|freeze|be <weather>|stay dry) [in {place}] [<when>]"
          - "is it (raining|snowing|<weather>) (outside|out|out there|<now>|today|in {place})"
          - "(do|will) i need (an umbrella|a (coat|jacket|raincoat)|sunscreen) [<when>]"
          - "should i (take|bring|wear) (an umbrella|a (coat|jacket|scarf)) [<when>]"
          - "how (hot|cold|warm|windy) (is it (outside|out|in {place})|will it (be|get) <when>)"
          - "<what_is> the (temperature (outside|<when>|in {place})|chance of (rain|snow) [<when>])"
          - "(weather [report|forecast|update]|forecast) [for {day}|in {place}] <thanks>"

  never_mind:
    data:
      - sentences:
          - "[oh|actually|sorry|no] (never mind|nevermind) [that|then] [thanks]"
          - "[oh|actually|sorry|no|just] (forget (it|that|about it|what i said|i asked)|scratch that|ignore that)"
          - "[oh|actually|no|please] (cancel [that|it|my request|the last command]|abort) [please]"
          - "[actually|sorry] i('ve| have|) changed my mind"

expansion_rules:
  hey: "(hey|okay|so|hang on|excuse me|hey there)"
  ask: "(||||||||please|kindly|hey please|i want to|i need to|i would like to|please|please|can you|could you|can you please|could you please|would you|will you|<hey>|just|now|go ahead and|i want you to|i'd like you to|i need you to)"
  thanks: "(|||||||||please|please|for me|now|thanks|thank you|right now)"
  want: "(i want|i'd like|i would like|i need|we need)"
  may_i_have: "(can|could|may) (i|we) (have|get)"
  what_is: "(what's|what is|what's|what is|what is|[can you|could you|please] tell me|give me|do you know|i'd like to know)"
  wonder: "(|||||tell me|do you know|<hey>)"
  now: "(now|right now|at the moment)"
  a_bit: "(|||||some|some more|a bit|a little|a little bit|slightly|a touch)"
  turn: "(turn|turn|turn|switch|switch|put|flip)"
  set: "(set|set|set|change|put|adjust)"
  percent: "(percent|percent|percent|per cent|%)"
  room: "(the|the|the|my|our|) {room}"
  in_room: "(in|in|in|in|for) <room>"
  here: "((the|this) room|the house)"
  indoors: "(in here|inside|indoors|in the house|at home|in this room)"
  light: "(light|light|lights|lights|lights|lamp|lamps)"
  lights: "((the|the|the|the|my|) <light>|all [of] the lights|all [my] lights|[the] lighting|every light|(this|these) <light>)"
  # The speaker's room and the whole house fill no slot: that is for the host to decide.
  room_lights: "(<room> <light>|<room> <light>|<lights> <in_room>|<lights> <in_room>|<here_lights>)"
  here_lights: "(<lights> in (here|(the|this) room|(the|my) (house|home))|[the|my] house <light>|[the|this] room <light>)"
  any_lights: "(<lights>|<room_lights>)"
  glow: "([the] (brightness|intensity|strength|level) (of|of|on) <any_lights>|[the] [light] brightness [in <here>|<in_room>]|[the] light (intensity|level|power))"
  hue: "(color|color|colour|colors|colours|hue|shade)"
  step: "{step:amount} (<percent>|<percent>|<percent>|level[s]|notch[es]|)"
  change: "{change:amount} (degree[s]|degree[s]|)"
  heat: "(the heat|the heating|the thermostat|the temperature|heating|temperature)"
  brightness: "({brightness} <percent>|{brightness} <percent>|{brightness} <percent>|{brightness}|{level:brightness})"
  timer: "(timer|timer|timer|timer|countdown)"
  dish: "(pasta|eggs|rice|tea|pizza|oven|laundry|bread)"
  the_timer: "(the|the|my|my|that|the <dish>|) <timer>"
  sound: "(the volume|the volume|the volume|volume|the sound|the music|the speaker[s]|the radio|the audio)"
  player: "[the|my|your] (speaker[s]|speaker[s]|music player|player|media|music|[current] (song|music))"
  on_player: "(of|on|in|for) (<player>|this song)"
  loudness: "([the|your] (volume|sound|volume level) <on_player>|[the|my] (speaker|media|music|music player) volume|your volume)"
  # Only where the verb can mean nothing but its sound: "turn on the tv" is not a command of this model.
  tv: "the tv [volume|sound]"
  volume: "({volume} <percent>|{volume} <percent>|{volume}|{volume}|{level:volume})"
  play: "(play|play|play|play|put on|start playing)"
  media: "(the music|the music|music|my music|(the|this) song|the track|[the] playback|(the|my) podcast|the movie|the video|the radio|the album|the show)"
  track: "(song|song|song|track|track|tune|episode)"
  heating: "(the temperature|the temperature|temperature|the thermostat|the thermostat|the heating|the heat|the air conditioning|the ac)"
  degrees: "{temperature} (degrees|degrees|degrees|degrees celsius|degrees fahrenheit||)"
  list: "((my|the|our|) {list} list|(my|the) {list} list|(my|the|our) list)"
  when: "({day}|{day}|{day}|on {day}|for {day}|later)"
  weather: "(sunny|cold|hot|warm|windy|cloudy|foggy|nice|stormy|rainy|humid)"

lists:
  room:
    values:
      - kitchen
      - {in: "(living room|lounge|sitting room)", out: living room}
      - {in: "(bedroom|my room)", out: bedroom}
      - {in: "(master|main) bedroom", out: main bedroom}
      - {in: "(guest|spare) (room|bedroom)", out: guest room}
      - {in: "(kids|kids'|children's) room", out: kids room}
      - bathroom
      - dining room
      - {in: "hall[way]", out: hallway}
      - {in: "(office|study)", out: office}
      - garage
      - {in: "(garden|yard|back yard|backyard)", out: garden}
      - {in: "(basement|cellar)", out: basement}
      - attic
      - porch
      - patio
      - nursery
      - laundry room
  color:
    values: [red, orange, yellow, green, blue, purple, pink, white, warm white, cool white, violet, turquoise,
             cyan, magenta, gold, amber, light blue, dark blue]
  brightness:
    range: {type: percentage, from: 0, to: 100}
  volume:
    range: {type: percentage, from: 0, to: 100}
  level:
    values:
      - {in: "(max|[the] maximum|full)", out: 100}
      - {in: half, out: 50}
      - {in: "[the] minimum", out: 1}
  temperature:
    range: {type: temperature, from: 5, to: 90, fractions: halves}
  step:
    range: {type: percentage, from: 1, to: 100}
  change:
    range: {type: temperature, from: 1, to: 20, fractions: halves}
  duration:
    type: duration
  list:
    values:
      - {in: "(shopping|grocery|groceries)", out: shopping}
      - {in: "(to do|todo|task)", out: to do}
      - packing
      - wish
  day:
    values: [today, tomorrow, tonight, this morning, this afternoon, this evening, tomorrow morning,
             the day after tomorrow, this week, next week, {in: "(this|the) weekend", out: this weekend},
             monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  genre:
    values: [jazz, rock, pop, classical, blues, country, folk, hip hop, rap, reggae, soul, metal, techno, disco,
             piano, dance, opera, relaxing, upbeat, christmas, workout, eighties]
  # A wildcard takes any words. Its values are examples to train on.
  item:
    wildcard: true
    values: [milk, eggs, bread, butter, cheese, apples, bananas, coffee, tea, rice, pasta, tomatoes, onions,
             potatoes, chicken, sugar, flour, yogurt, carrots, cereal, soap, shampoo, toothpaste, batteries,
             olive oil, orange juice, toilet paper, paper towels, peanut butter, dog food, light bulbs,
             ice cream, trash bags, green beans, salt and pepper, a dozen eggs, two bottles of water,
             a bag of ice, a birthday card, sunscreen, socks, my passport, phone charger, call the dentist,
             pay the rent, water the plants, clean the garage, book a haircut, fix the bike, walk the dog,
             brown bread, red wine, oat milk, baked beans, frozen peas, sour cream, soy sauce, black pepper,
             cherry tomatoes, chicken thighs, smoked salmon, maple syrup, baking powder, sparkling water,
             dish soap, cat litter, printer paper, hand cream, kitchen roll, washing up liquid, tin foil,
             extra virgin olive oil, whole wheat flour, dark chocolate chips, fresh green chillies,
             a loaf of bread, three cans of tuna, a jar of honey, half a kilo of mince, a box of tissues,
             fish and chips, milk and eggs, hiking boots, swimming goggles, a warm sweater, new running shoes,
             renew my passport, email the landlord, pick up the parcel, buy a present for mum, wash the car,
             return library books, take out the recycling, make a doctor's appointment, finish the tax return]
  song:
    wildcard: true
    values: [imagine, hey jude, let it be, bohemian rhapsody, dancing queen, purple rain, hotel california,
             what a wonderful world, moon river, take five, blue in green, jingle bells, happy birthday,
             the four seasons, moonlight sonata, here comes the sun, stand by me, over the rainbow, thriller,
             rolling in the deep, walking on sunshine, summertime, hallelujah, sweet caroline,
             the sound of silence, bridge over troubled water, fly me to the moon, dancing in the dark,
             smells like teen spirit, born to run, wish you were here, sweet home alabama, ring of fire,
             a day in the life, under pressure, clair de lune, twinkle twinkle little star, respect]
  artist:
    wildcard: true
    values: [the beatles, queen, abba, adele, mozart, beethoven, bach, miles davis, nina simone, bob marley,
             david bowie, taylor swift, the rolling stones, elvis, madonna, coldplay, pink floyd, bob dylan,
             aretha franklin, daft punk, johnny cash, stevie wonder]
  place:
    wildcard: true
    values: [london, paris, berlin, new york, san francisco, tokyo, sydney, chicago, boston, seattle, madrid,
             rome, toronto, dublin, amsterdam, los angeles, scotland, spain, florida, cape town, hong kong,
             new zealand, india, mexico city, dubai, california, the philippines, rio de janeiro]

# Media players (transport, muting, searching for something to play) and spoken announcements.
_md_track: |
  5* song | 4* track | 2* episode | tune | chapter | video | number
_md_at: |
  4* on <player> | 3* <where>
_md_out: |
  6* on <player> | 4* <where> | through <player> | over <player> | using <player> | from <player>
_md_content: |
  3* (the|this|my) (song|track|audiobook|episode|video|playlist|album) | 2* [the] playback | what's playing | whatever is playing
_md_music: |
  6* music | 2* tunes | songs
_md_all: |
  4* everyone | 3* everybody | the family | the kids | the household

pause: |
  12* pause <player> | 6* ! pause | 4* pause {PRONOUN (it|that|this)} | 5* pause <_md_content> [<_md_at>] | 2* pause <where> | 2* ! <bare_player> pause | 2* pause <bare_player>
  3* put <player> on (pause|hold) | put {PRONOUN (it|that)} on pause | put <_md_content> on (pause|hold) [<_md_at>] | 2* (hit|press|push) pause [<_md_at>]
  2* pause <player> [for] (a sec|a second|a moment|a bit|now) | pause {PRONOUN it} (right there|there|for a sec|real quick) | pause playing [<_md_at>]
  (hold|freeze|suspend) <_md_content> [<_md_at>] | (suspend|freeze) <player> | ! temporarily (pause|halt) <player> | (do|give me) a [quick] pause on <player>
  ! (can|could) (i|we) (have|get) <player> (paused|on pause) | ! i (want|need) <player> paused | ! <player> on pause | ! <player> needs (pausing|to be paused)
  ! (hang on|hold on|wait) pause (<player>|{PRONOUN it}) | set <player> to pause | pause (what|whatever) (i'm|we're) (watching|listening to) [<_md_at>] | pause (<vacuum>|<mower>)
resume: |
  10* resume <player> | 4* ! resume | 3* ! play | 5* unpause <player> | ! un pause <player> | 2* ! unpause | 3* (resume|unpause|continue|play) {PRONOUN it}
  3* (resume|unpause|continue) <_md_content> [<_md_at>] | 6* play [some] {THING <_md_music>} [<_md_out>] | 3* put some {THING <_md_music>} on [<where>]
  2* put on some {THING <_md_music>} [<_md_out>] | 3* put the {THING music} back on [<where>] | 4* (continue|keep|resume|start|carry on) playing [<_md_at>] | 3* continue <player>
  3* play <player> | 2* (hit|press|push) play [<_md_at>] | 2* resume <where> | ! <bare_player> (resume|play|continue) | take (<player>|{PRONOUN it}) off (pause|hold)
  (pick up|carry on|continue|play|resume) [from] where (i|we|it) (left off|stopped) [<_md_at>] | get <player> playing [again] | (carry on|go on|continue) with (<_md_content>|the {THING music})
  start (the {THING music}|<player>) playing again | bring (back the {THING music}|the {THING music} back) | go back to playing [<_md_at>] | let <player> play again
  ! let's (have|hear|get) some {THING <_md_music>} [<where>] | ! (can|could) (i|we) (have|get) the {THING music} back | ! (how about|time for) some {THING <_md_music>}
  ! i (want|would like) to (listen to|hear) [some] {THING music} [<_md_out>] | ! (i'm|we're) back you can (resume|unpause) <player>
  ! let's (keep|carry on|continue) (watching|listening) [<_md_at>] | (spin|stick on|throw on) some {THING <_md_music>} | play me some {THING music} | ! <bare_player> off pause
resume media: |
  2* play (something|anything) [<_md_out>] | put something on [<where>] | put something on for (me|us) to listen to
next: |
  10* ! next <_md_track> [<_md_at>] | 4* ! next | 4* ! skip | 8* skip (this|the|that) <_md_track> [<_md_at>] | 6* (skip|go|jump|move) to the next (<_md_track>|one) [<_md_at>]
  6* play [the] next (<_md_track>|one) [<_md_at>] | 3* skip (this|that) [one] | 2* skip {PRONOUN it} | 2* skip <_md_track> [<_md_at>] | 2* ! next (one|<_md_at>) | 2* skip <_md_at>
  ! <bare_player> (next|skip) [<_md_track>] | (hit|press) (next|skip) [<_md_at>] | (skip|go|jump|move) (forward|ahead) (a|one) <_md_track> [<_md_at>]
  move on to the (next|following) (<_md_track>|one) | 2* change (the|this) (song|track) [<_md_at>] | (play|put on) (a different|another) (song|track) [<_md_at>]
  (skip|advance|move|switch) <player> to the next <_md_track> | put the next (<_md_track>|one) on [<where>] | advance (a|one) <_md_track>
  ! i (hate|don't like|can't stand|am sick of) this (song|one|track) (skip|skip it|next) | ! not this (song|one) (next|skip it) | ! (can|could) (i|we) (have|hear|get) the next <_md_track>
  ! on to the next <_md_track> | play the (<_md_track>|one) after this [one] | skip (past|over) this <_md_track> | give me the next <_md_track> | (make|have) <player> skip this <_md_track>
previous: |
  10* ! previous <_md_track> [<_md_at>] | 2* ! previous [one] | 7* play the (previous|last) <_md_track> [again] [<_md_at>] | 7* go back (a|one) <_md_track> [<_md_at>]
  6* (go|skip|jump) back to the (previous|last) (<_md_track>|one) [<_md_at>] | 3* (go|skip|return|switch) to the previous <_md_track> [<_md_at>] | 2* (go|skip) back on <player> | ! skip back
  2* ! back (a|one) <_md_track> | 2* replay the (last|previous) <_md_track> [<_md_at>] | play the (<_md_track>|one) before [this|this one|that] | put the (last|previous) <_md_track> back on
  (hit|press) (previous|back) <_md_at> | (take|put|skip|move) <player> back (a|one) <_md_track> | ! <bare_player> previous [<_md_track>]
  ! (can|could) (i|we) (hear|have) (the|that) (last|previous) <_md_track> again | ! i (liked|loved) the last (one|song) go back | (rewind|back up) to the (previous|last|prior) <_md_track>
  bring back the (last|previous) <_md_track> | ! last <_md_track> again | ! previous <_md_at>
mute: |
  12* mute <player> | 4* ! mute | 3* mute {PRONOUN (it|that)} | 3* mute the (sound|audio|volume) [<_md_at>] | 4* silence <player> | 3* put <player> on (mute|silent) | 2* mute <bare_player>
  ! <bare_player> (mute|on mute) | 2* (turn|switch|shut) the sound on <player> off | 2* (turn|switch) the (sound|audio) off [<_md_at>] | 2* (turn|switch) off the (sound|audio) [<_md_at>]
  2* (kill|cut) the (sound|audio|volume) [<_md_at>] | (hit|press) (mute|the mute button) [<_md_at>] | put {PRONOUN it} on mute | mute <where> | (shush|hush) <player> | shut <player> up
  make <player> (silent|mute) | set <player> to (mute|silent|muted) | ! (sound|audio) off [<_md_at>] | ! (can|could) (i|we) (have|get) <player> (muted|on mute)
  ! i (want|need) <player> (muted|silenced) | mute the (ads|adverts|commercials) [<_md_at>] | (turn on|enable|activate) mute (on|for) <player> | take the sound off <player>
  mute <player> for a (sec|moment|bit) | mute {ALL all} [the] {THING (speakers|players)}
unmute: |
  12* unmute <player> | 4* ! unmute | 3* unmute {PRONOUN (it|that)} | 2* unmute the (sound|audio|volume) [<_md_at>] | 2* ! un mute <player> | 4* take <player> off (mute|silent)
  2* unmute <bare_player> | 4* (turn|put|switch) the (sound|audio) back on [<_md_at>] | 2* (turn|switch) on the (sound|audio) [<_md_at>] | 2* (bring back|restore) the (sound|audio) [<_md_at>]
  bring the (sound|audio) back [<_md_at>] | take {PRONOUN it} off mute | (turn off|disable|cancel|remove) [the] mute [<_md_at>] | turn mute off [<_md_at>]
  ! <bare_player> (unmute|off mute|sound on) | ! (sound|audio) [back] on [<_md_at>] | ! (can|could) (i|we) (have|get) the sound back [<_md_at>] | ! i (want|need) <player> unmuted
  give (me|us) the sound back [<_md_at>] | unmute <where> | unsilence <player> | ! <player> is (muted|on mute) unmute it
play: |
  12* play <media> | 12* play <media> <_md_out> | 3* play <media> on <player> <where> | 5* put on <media> [<_md_out>] | 4* put <media> on [<where>] | 2* put <media> on <player>
  3* play (me|us) [some] <media> [<_md_out>] | 3* play some <media> [<_md_out>] | 3* play the (song|album|track|playlist|podcast|artist|audiobook|station) <media> [<_md_out>]
  2* play (something|anything|songs|music|a song) (by|from) <media> [<_md_out>] | 2* start playing <media> [<_md_out>] | 2* (stream|shuffle|blast|spin|cast) <media> [<_md_out>]
  2* (stick|throw|chuck|pop|whack|bung) on [some] <media> [<_md_out>] | (stick|throw|chuck|pop) <media> on [<where>] | (find|search for|look up) <media> and play it [<_md_out>]
  ! (find|search) and play <media> | 4* ! i (want to|wanna|would like to|need to) (hear|listen to) <media> [<_md_out>] | 2* ! let's (hear|listen to) [some] <media> [<_md_out>]
  2* ! (can|could) (i|we) (hear|listen to) <media> [<_md_out>] | ! i feel like listening to <media> | ! how about playing [some] <media> [<_md_out>] | let me (hear|listen to) <media> [<_md_out>]
  get [some] <media> playing [<_md_out>] | ! <_md_at> play <media> | (have|make|let) <player> play <media> | (tell|ask|get|use) <player> to play <media> | tune <player> (to|into) <media>
  listen to <media> <_md_out> | ! <bare_player> play <media> | play (a bit of|a little) <media> [<_md_out>] | ! i'm in the mood for <media> (play some|put some on) | change the music to <media>
  play <media> (instead|for me|for us)
stop media: |
  10* stop playing [<_md_at>] | 4* stop [the] playback [<_md_at>] | 4* stop (the|this|that) (song|track|audiobook|episode|video|album|playlist) [<_md_at>]
  3* stop playing [the] {THING music} [<_md_at>] | 2* stop (what's|whatever is|whatever's) playing [<_md_at>] | stop <player> [from] playing | (quit|cease|finish) playing [<_md_at>]
  (end|halt|cancel) [the] playback [<_md_at>] | stop playing (this|that) [song|track] | stop streaming [<_md_at>] | (make|have) <player> stop playing | (tell|get) <player> to stop playing
  ! (that's|i've had) enough [of this] stop playing | ! i'm done (listening|watching) stop playing | ! <bare_player> stop playing
broadcast: |
  10* (announce|broadcast) <message> | 7* (announce|broadcast) that <message> | 7* tell <_md_all> [that] <message> | 4* let <_md_all> know [that] <message>
  3* (make|send|do) an announcement [that|saying] <message> | 2* (announce|broadcast|say) to <_md_all> [that] <message> | 2* (announce|broadcast) <message> to <_md_all>
  2* send [out] a (broadcast|message to everyone) [that|saying] <message> | (announce|broadcast|say) (on|over|through) [all] the speakers [that] <message>
  say <message> (on|over) (all the|the) speakers | tell the (whole|entire) (house|family) [that] <message> | (shout|call|yell) out [to <_md_all>] [that] <message>
  (inform|notify|alert|warn) <_md_all> that <message> | ! (announcement|house announcement) <message> | broadcast (the|this|a) message <message>
  put out (a call|an announcement|the word) that <message> | (page|intercom) <_md_all> <message> | spread the word that <message> | use the intercom to say <message>
  ! i (have|want to make) an announcement <message> | give <_md_all> a (shout|heads up) that <message> | announce (throughout|around|to) the house [that] <message>
  ! <message> (announce that|tell everyone|let everyone know)

# Noun phrases. DEVICE, PLACE and ROUTINE are THINGs that the home may have a name for.
the: 30* the | 4* my | 2* | our | (that|this|the damn|the bloody|that stupid|the flipping|the darn)
the_plural: 30* the | 3* my | 2* | our | (those|these|them|the damn|the bloody)
all: 8* {ALL all} the | 3* {ALL all} | 2* {ALL all} of the | {ALL all} my | 2* {ALL both} [the] | {ALL both} of the
first_name: |
  mia | oliver | priya | jack | sophie | liam | noah | ava | raj | chloe | ethan | grace | sam | tom | lucy | max | ella | leo | zoe | aarav | niamh | mateo | yuki | olivia
  harry | isla | finn | ruby | dave | sarah | mike | kate | james | emily | charlie | josh | amy | lena | omar | wei | 3* (mum|mom|dad|grandma|grandpa|nan|granny|papa) | 3* <word>
owner: 8* <first_name@own> | (kids|kids'|kid's|baby's|girls|boys|children's|guest|dog's|cat's)
room_name: |
  10* kitchen | 9* living room | 8* bedroom | 5* bathroom | 4* office | 4* hallway | 4* lounge | 3* hall | 3* garage | 3* dining room | 3* garden | 2* master bedroom | 2* basement | 2* study | 2* porch | 2* patio
  14* (den|nursery|attic|loft|landing|stairs|cellar|pantry|utility room|laundry|laundry room|mudroom|playroom|sunroom|conservatory|workshop|shed|balcony|terrace|deck|driveway|yard|backyard|back yard|front yard|foyer|entrance|entryway|corridor|loo|toilet|ensuite|en suite|gym|snug|family room|sitting room|front room|tv room|games room|media room|guest room|spare room|powder room|greenhouse|barn|veranda|closet|studio|library|rumpus room|pool|carport|drawing room|living area|man cave|theater)
  5* (main|guest|spare|back|front|big|small|upstairs|downstairs|master|second|primary) (bedroom|bathroom|bath|hall|room|garden) | 5* <owner> (room|bedroom|office) | bedroom <small> | 2* <word> [room]
floor_name: 3* (ground|first|second|top|main|upper|lower|bottom) (floor|floor|level)
storey: 5* upstairs | 5* downstairs | 3* outside | outdoors
bare_room: 10* {PLACE <room_name>} | {PLACE <storey>}
room: 14* (12* the|my|our) {PLACE <room_name>} | 2* {PLACE <storey>} | {PLACE <owner> (room|bedroom)} | (the {PLACE <floor_name>}|the {HOUSE [whole] house}|{HERE this room}|the {HERE room})
here: 8* in {HERE here} | 2* in {HERE this room} | {HERE here} | in the {HERE room} | (out|up|down) {HERE here}
everywhere: 3* {HOUSE everywhere} | 4* (in|in|throughout|around|all over|across) the {HOUSE (house|house|whole house|entire house|flat|apartment|home|whole place)} | in {HOUSE (every room|all rooms|all the rooms)}
place: |
  22* (16* in|on|for|of|at|out in|up in|down in|over in|inside) (14* the|my|our|) {PLACE <room_name>} | 4* {PLACE <storey>} | 2* in {PLACE <owner> (room|bedroom)} | on the {PLACE <floor_name>}
  (out {THING (front|back)}|in the {PLACE <room_name>} {PLACE <storey>}|in {THING my} {PLACE (room|bedroom|office)})
beside: |
  (by|over|above|next to|near|under|behind|beside|on|at) (the|the|my) {THING (sofa|couch|bed|desk|table|sink|island|stove|door|window|tv|stairs|mirror|fireplace|counter|front door|back door|cabinets|piano|shelf|left|right|<word>)}
where: 24* <place> | 6* <here> | 2* <everywhere> | <place> {AND and} [in] [the] {PLACE <room_name>}
after: 12* <place> | 2* <here> | <beside> | <beside> <place> | <place> {AND and} [in] [the] {PLACE <room_name>}
modifier: |
  20* (ceiling|floor|desk|table|bedside|reading|main|big|little|small|corner|wall|overhead|left|right|front|back|side|top|outdoor|outside|porch|counter|island|cabinet|under cabinet|mirror|window|night|christmas|fairy|string|accent|sofa|tv|bed|pendant|standing|tall|old|new|north|south|east|west|rear|bay|sink|security|flood|path|pool|shelf|bar|dining|work|smart|electric|portable|upstairs|downstairs|lava|salt|play|go|bloom|smart|red|blue|white|middle|stair|festoon|vanity)
  3* (hue|ikea|philips|govee|nanoleaf|sonos|samsung|lg|sony|dyson|nest|tado|shelly|tuya|xiaomi|bosch|daikin|velux|yale|ecobee|lutron|google|apple) | 5* <word>
suffix: 2* <small> | (left|right|a|b|<word>|pro|mini|ii)
excepted: 5* the <bare_room> | 4* the (<modifier>|<bare_room>) (<light_noun>|one|ones|light|lights) | 2* the (<light_noun>|<appliance_noun>|<player_noun>|<fan_noun>) | in the <bare_room> | <owner> [(room|lamp)] | the (one|ones) <place> | <storey>
except: |
  10* (6* except|3* but|2* except for|2* apart from|other than|2* but not|not|besides|excluding|bar|aside from|just not) {EXCEPT <excepted> [10% and <excepted>]}
  2* (but|and) (leave|keep) {EXCEPT <excepted>} (on|alone|as it is|open|off)

light_noun: 16* light | 10* lamp | 3* (strip|led strip|light strip|bulb|chandelier|pendant|spotlight|nightlight|night light|lantern|floodlight|sconce|lighting|backlight|downlight|dimmer|uplighter|tube light)
light_nouns: 24* lights | 3* lamps | 2* (spots|spotlights|downlights|leds|pendants|bulbs|floodlights|sconces|cans|strips|overheads|lanterns)
appliance_noun: |
  8* (kettle|coffee machine|coffee maker|heater|plug|dishwasher|washing machine|christmas tree|printer|charger|electric blanket)
  14* (socket|outlet|switch|pump|pool pump|dryer|washer|oven|toaster|iron|espresso machine|space heater|towel rail|water heater|hot water|boiler|geyser|immersion|fountain|sprinklers|sprinkler|irrigation|hot tub|sauna|aquarium|fish tank|computer|pc|monitor|xbox|playstation|router|fireplace|fire|air purifier|dehumidifier|diffuser|slow cooker|rice cooker|car charger|ev charger|3d printer|straighteners|heat lamp|white noise|sound machine|camera|alarm|freezer|fridge|power strip|smart plug|heated floor|compressor|bug zapper)
  3* (guest|holiday|vacation|away|night|sleep|party|eco|quiet|<word>) mode | 3* <word> [(machine|plug|switch|maker|thing)]
fan_noun: 12* fan | 3* ceiling fan | 3* (extractor|extractor fan|exhaust fan|exhaust|vent|cooker hood|range hood|air purifier|purifier|tower fan|ventilation)
climate_noun: 8* thermostat | 8* heating | 5* heat | 5* ac | 3* heater | 3* radiator | 2* air conditioning | 2* aircon | 5* (air con|air conditioner|a c|air|heat pump|furnace|central heating|underfloor heating|floor heating|cooling|mini split|nest|boiler|hvac|rads|radiators|trv|split system)
player_noun: 12* tv | 6* speaker | 6* music | 3* telly | 3* radio | 3* television | 2* sonos | 8* (stereo|soundbar|sound bar|speakers|receiver|amp|hi fi|echo|chromecast|apple tv|projector|homepod|roku|shield|player|spotify|tunes|podcast|film|movie|show|nest hub|nest mini|fire tv)
cover_noun: 5* blind | 3* window | 2* shade | 2* curtain | 2* awning | 2* (shutter|skylight|roller blind|roller shutter|blackout blind|velux|sunshade|screen|pergola|projector screen)
cover_nouns: 12* blinds | 8* curtains | 4* shades | 2* shutters | 2* windows | 2* (drapes|blackouts|sheers|skylights|rollers|venetians)
door_noun: |
  8* front door | 5* back door | 5* door | 7* garage door | 3* gate | 3* garage | 2* lock | (side|patio|main|shed|cellar|french|sliding|roller|barn|<word>) door | (front|side|back|driveway|garden|main) gate | (deadbolt|door lock|front door lock|front|back|cat flap|shed|car)
door_nouns: 8* doors | 2* locks | gates | (garage|french|patio) doors
valve_noun: 4* water | 2* gas | 3* (valve|water valve|main water valve|gas valve|water main|mains|stopcock|tap|hose|water supply|shutoff) | 3* (sprinkler|sprinklers|irrigation|drip line|drip)
vacuum_noun: 8* vacuum | 3* hoover | 3* roomba | 2* robot | 3* (robot vacuum|vacuum cleaner|robovac|vac|roborock|robot hoover|cleaner|mop|deebot)
mower_noun: 5* mower | 3* (lawn mower|lawnmower|robot mower|automower)
humidifier_noun: 5* humidifier | 3* dehumidifier | (mister|diffuser)
sensor_noun: |
  6* (battery|battery level|phone battery|car battery|power|power usage|energy use|air quality|co2|co2 level|solar|solar power|water level|tank level|pressure|soil moisture|electricity|charge|range|rain gauge|wind speed|oil level|meter)
  5* (washing machine|dishwasher|dryer|washing|laundry|washer|freezer|fridge|printer|car|mailbox|phone) | 2* (motion|leak|smoke|door|window|<word>) (sensor|detector) | <word> (level|battery|<word>)
routine_name: |
  12* (movie night|movie time|movie|good night|goodnight|good morning|bedtime|dinner|dinner time|relax|reading|party|wake up|away|leaving home|i'm home|welcome home|focus|work|cooking|romantic|date night|chill|cosy|cozy|evening|morning|night|bright|sunset|cinema|game night|all off|lights out|wind down|story time|bath time|nap time|study time|yoga|energize|concentrate|goodbye|feed the cat|school run|lock up|shut down)
  3* <word> [(time|night|<word>)]
bare_scene: 6* {ROUTINE <routine_name>} | 5* {ROUTINE <routine_name>} {THING (scene|scene|mode|routine|script|lighting|lights|setting|automation)} | {THING (scene|script)} {ROUTINE <routine_name>}
scene: 5* <bare_scene> | 5* (the|the|my) <bare_scene> | [the] <bare_scene> <place>
button: the {DEVICE (doorbell|feeder|cat feeder|restart|chime|reset|buzzer|find my phone|<word>) [70% button]}
pet_name: |
  {DEVICE (hue (play|go|iris) [<small>]|<word> (play|go|one|move) [<small>]|<first_name>|<word>|<word> <suffix>|dusty|rosie|wall e|alfred|robbie)}
person: 8* {DEVICE <first_name>} | my {THING (wife|husband|son|daughter|partner)}
list_name: 12* shopping | 4* (grocery|groceries) | 4* (to do|todo) | 4* (chores|jobs|tasks|costco|hardware|packing|christmas|work|diy|wish|homework|errands|household|<word>|<owner>)
list: 14* (the|the|my|our) {DEVICE <list_name> list} | 3* (the|my) {THING list} | 2* [(the|my)] {DEVICE (chores|groceries|shopping|tasks|to dos|errands|<list_name>)} | {DEVICE <list_name> list}
lights: 8* {THING <light_nouns>} | 2* {THING (<bare_room>|<modifier>) <light_nouns>}
covers: 8* {THING <cover_nouns>} | 2* {THING <bare_room> <cover_nouns>} | 3* {THING windows}
doors: |
  {THING <door_nouns>}
devices: 5* <lights> | 2* <covers> | 2* <doors> | 3* {THING (fans|plugs|switches|speakers|tvs|heaters|radiators|devices|sockets|appliances)}
pronoun: 10* {PRONOUN it} | 5* {PRONOUN them} | 2* {PRONOUN that} | ({PRONOUN (those|this|that one|that thing|em)}|{PRONOUN them} {ALL (all|both)})
switchable: 10* <light> | 6* <appliance> | 3* <fan> | 3* <climate> | 3* <player> | <humidifier> | (<light>|<appliance>|<player>) {AND (and|and|and also|as well as|plus)} (<fan>|<player>|<light>|<appliance>) | <everything>
everything: 3* {ALL everything} [70% <where>] [15% <except>] | <room>
bare_switchable: 10* <bare_light> | 5* <bare_appliance> | 3* <bare_fan> | 3* <bare_climate> | 3* <bare_player>
device: 10* <switchable> | 3* <cover> | 4* <door> | <vacuum> | <valve>

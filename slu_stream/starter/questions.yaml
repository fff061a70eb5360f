# Questions of fact, which go on to the graph.
version: 1
language: en

intents:
  question:
    data:
      - sentences:
          - "<question_what_is> the <question_land_fact> of <question_land>"
          - "<question_what_is> the capital [city] of <question_land>"
          - "<question_what_is> <question_land>'s <question_land_fact>"
          - "<question_what_is> the population of (<question_land>|<question_city>|<question_continent>)"
          - "<question_what_is> the <question_land_fact> of the <question_most> (country|state) [in <question_continent>]"
          - "<question_what_is> the <question_most> <question_place_kind> [in (<question_land>|<question_continent>|the world)]"
          - "<question_wonder> how many (people|inhabitants) (live in|are there in|are in) (<question_land>|<question_city>)"
          - "how many (people|neighbors|cities|borders|inhabitants) does <question_land> have"
          - "how many <question_place_kinds> (are [there] in (<question_land>|<question_continent>)|<question_border> <question_land>|are there)"
          - "how (big|large|small|populous) is (<question_land>|<question_city>|the capital of <question_land>)"
          - "<question_which> <question_place_kinds> (<question_border> <question_land>|are in (<question_continent>|<question_land>)|use the <question_currency>)"
          - "<question_which> <question_place_kinds> (does <question_land> border|(do not|don't) border <question_land>|have no neighbors)"
          - "<question_which> <question_place_kind> [in <question_continent>] (has the (most|fewest) (people|neighbors|cities)|is the <question_most>)"
          - "<question_which> (country|state) has (the <question_most> (population|area)|<question_city> as its capital)"
          - "[in|on] <question_which> (country|continent|state) is (<question_city>|<question_land>) [in|on|located [in]|part of]"
          - "<question_which> (currency|money|language) (does <question_land> use|is used in <question_land>|do they (use|have|speak) in <question_land>)"
          - "<question_which> <question_place_kinds> have (more than|over|fewer than|less than|under) <question_amount> (people|inhabitants)"
          - "<question_which> <question_place_kinds> are (larger|bigger|smaller|more populous) than (<question_land>|<question_city>)"
          - "(which is (bigger|larger|smaller) <question_land> or|who are the neighbors of|what borders) <question_land>"
          - "where is (<question_land>|<question_city>|<question_thing>) [located]"
          - "is (<question_city> (the capital of|in|a city in) <question_land>|<question_land> (in <question_continent>|(bigger|smaller) than <question_land>))"
          - "does <question_land> (border <question_land>|use the <question_currency>|have more people than <question_land>)"
          - "<question_enumerate> <question_place_kinds> (in (<question_continent>|<question_land>)|that <question_border> <question_land>|with over <question_amount> people)"
          - "<question_enumerate> (neighbors|cities|capitals|rivers) of (<question_land>|<question_continent>|the countries that border <question_land>)"
          - "[the] <question_land_fact> of <question_land> [please]"
          - "(<question_which> (rivers|roads) (run|flow|pass) through <question_land>|how (long|high|tall|deep|old|heavy) is <question_thing>)"
          - "<question_wonder> who <question_made> <question_thing>"
          - "who (is|was|are|were) (the <question_role> of (<question_thing>|<question_land>)|<question_person>'s <question_role>|<question_person>)"
          - "who (plays for|works (at|for)|starred in|lives in|belongs to|reports to|is married to) <question_thing>"
          - "<question_what_is> the <question_fact> of (<question_thing>|<question_person>|the <question_most> <question_kind>)"
          - "<question_what_is> (<question_person>'s <question_fact>|the (average|total|highest|lowest) <question_fact> of [all] [the] <question_kinds>)"
          - "(<question_what_is>|who is|which is) the <question_most> <question_kind> [(in|of|by|from) <question_thing>]"
          - "<question_which> (<question_kinds>|<question_kind>) (did|does|has) <question_person> <question_make>"
          - "<question_which> <question_kinds> (are|were) (in|from|part of|made by|written by|directed by|older than) (<question_thing>|<question_person>)"
          - "<question_which> <question_kind> (<question_made> <question_thing>|has the (most <question_kinds>|<question_most> <question_fact>)|is <question_thing> in)"
          - "<question_which> <question_kinds> (have|contain|cost|weigh) (more than|less than|at least) <question_amount> [<question_kinds>]"
          - "<question_which> (<question_fact>|kind of <question_kind>) (is <question_thing>|does (<question_thing>|<question_person>) have)"
          - "<question_wonder> how many <question_kinds> (are there|are in <question_thing>|does <question_thing> have|did <question_person> <question_make>)"
          - "how much does <question_thing> (cost|weigh|earn|hold)"
          - "(when|where|in what year|what year|in which city) (was <question_person> born|did <question_person> (die|study|work)|was <question_thing> <question_built>)"
          - "(is|was) (<question_person>|<question_thing>) (a <question_kind>|the <question_role> of <question_thing>|older than <question_person>|in <question_thing>)"
          - "(did|does) <question_person> <question_make> <question_thing>"
          - "(are there any|is there a list of) <question_kinds> (in|by|from|without) <question_thing>"
          - "<question_enumerate> <question_kinds> [(by|of|in|from|with) (<question_thing>|<question_person>)|that <question_person> <question_made>|<question_built> (before|after) <question_year>]"
          - "<question_which> <question_place_kinds> [in <question_continent>] (do not|don't) (border <question_land>|use the <question_currency>|have (a coast|any <question_place_kinds>))"
          - "<question_which> <question_place_kinds> (are not|aren't) (in (<question_continent>|<question_land>)|capitals|next to <question_land>)"
          - "(<question_which>|how many) <question_place_kinds> (have no (neighbors|<question_place_kinds>)|border no other <question_place_kind>|(do not|don't) border <question_land>)"
          - "(<question_enumerate> <question_place_kinds> that are|<question_what_is> the <question_most> <question_place_kind> that is) not (in <question_continent>|a capital)"
          - "<question_enumerate> (<question_place_kinds> that (do not|don't) border <question_land>|<question_kinds> (without|with no|that have no) <question_kinds>)"
          - "(<question_which>|how many) <question_kinds> ((did|does) <question_person> (not|never) <question_make>|(are|were) not (in|from|made by) <question_thing>|have no <question_kinds>)"
          - "<question_which> <question_place_kinds> <question_border> [both] <question_land> (and|and|or|but not) <question_land>"
          - "<question_which> <question_place_kinds> (<question_border> <question_land>|are in <question_continent>) (and|but) (use the <question_currency>|have over <question_amount> people|<question_border> <question_land>|(do not|don't) border <question_land>)"
          - "<question_what_is> the (<question_land_fact> of <question_land> and <question_land>|<question_land_fact> and [the] <question_land_fact> of <question_land>|(total|combined) (area|population) of <question_land> and <question_land>)"
          - "(<question_which>|how many) <question_kinds> (did <question_person> and <question_person> [both] <question_make>|are in [both] <question_thing> (and|or) <question_thing>)"
          - "(who <question_made> [both] <question_thing> and <question_thing>|(do|did) <question_land> and <question_land> share a border|are <question_city> and <question_city> in the same country)"
          - "count the (<question_kinds>|<question_place_kinds>) [in (<question_thing>|<question_continent>)]"

expansion_rules:
  question_hey: "(hey|okay|so|excuse me|hey there)"
  question_what_is: "(what's|what is|what's|what is|what is|[can you|could you|please] tell me|give me|do you know|i'd like to know)"
  question_wonder: "(|||||tell me|do you know|<question_hey>)"
  question_which: "(which|what)"
  question_enumerate: "(list|name|give me|show me|tell me|find|what are|can you name|please list) (the|the|all the|all|some)"
  question_border: "(border|border|neighbor|are next to|share a border with|surround|touch)"
  question_most: "(largest|biggest|smallest|most populous|least populous|highest|longest|lowest|oldest|newest|youngest|tallest|shortest|cheapest|most expensive|best)"
  question_amount: "(two|five|ten|twenty|fifty|eighty|a hundred|three hundred|12|100) [thousand|million|million]"
  question_year: "(nineteen (fifty|eighty four|ninety)|two thousand [and ten]|twenty twenty|1969|2005)"
  question_land_fact: "(capital|population|area|size|currency|largest city|biggest city|continent|population density|highest point|official language)"
  question_place_kind: "(country|country|country|city|city|capital|state|nation|continent|river|mountain|lake|island)"
  question_place_kinds: "(countries|countries|countries|countries|cities|cities|states|nations|capitals|rivers|mountains|lakes)"
  question_continent: "(africa|asia|europe|oceania|south america|north america)"
  question_currency: "(euro|dollar|pound|peso|franc|rupee|yen|dinar)"
  question_land: >-
    (france|germany|spain|italy|portugal|poland|sweden|norway|finland|denmark|greece|turkey|hungary|austria|
    switzerland|belgium|the netherlands|ireland|iceland|the united kingdom|ukraine|russia|romania|china|japan|
    india|pakistan|nepal|thailand|vietnam|indonesia|south korea|mongolia|iran|iraq|jordan|saudi arabia|egypt|
    morocco|kenya|nigeria|ghana|chad|mali|ethiopia|tanzania|south africa|canada|mexico|the united states|cuba|
    panama|brazil|peru|chile|argentina|colombia|bolivia|australia|new zealand|fiji|georgia|texas|ohio|
    california|bavaria|{question_name:@name})
  question_city: >-
    (paris|berlin|madrid|rome|lisbon|vienna|oslo|warsaw|athens|london|dublin|moscow|tokyo|beijing|delhi|mumbai|
    bangkok|seoul|cairo|lagos|nairobi|cape town|toronto|new york|chicago|lima|santiago|buenos aires|sydney|
    {question_name:@name})
  question_person: >-
    (marie curie|isaac newton|jane austen|charles dickens|mozart|picasso|ada lovelace|napoleon|cleopatra|
    alfred hitchcock|pele|alice|john smith|maria|doctor lee|{question_name:@name}|{question_name:@name}|{question_name:@name})
  question_thing: >-
    (hamlet|moby dick|the mona lisa|casablanca|star wars|the eiffel tower|mount everest|the nile|jupiter|
    the moon|oxygen|aspirin|the telephone|the world cup|real madrid|the sales team|the red cross|harvard|
    the roman empire|the blue whale|the main warehouse|this company|{question_name:@name}|{question_name:@name}|{question_name:@name}|
    {question_name:@name}|{question_name:@name}|{question_name:@name}|the {question_name:@name}|the {question_name:@name})
  question_kind: "(book|film|movie|author|actor|player|team|club|company|planet|element|animal|painting|product|employee|department|museum|university|ship|drug|wine|composer|building)"
  question_kinds: "(books|films|movies|authors|actors|players|teams|clubs|companies|planets|moons|elements|animals|paintings|products|employees|projects|museums|students|awards|goals|ingredients|albums|languages|children)"
  question_fact: "(height|length|age|weight|price|mass|genre|nationality|birthplace|position|budget|salary|revenue|symbol|title|rating|diameter|name|number|release date|boiling point|address)"
  question_role: "(author|director|president|founder|manager|owner|captain|inventor|mayor|mother|father|wife|husband|boss|coach|leader)"
  question_made: "(wrote|directed|painted|invented|discovered|founded|built|designed|composed|won|owns|manages|makes|produced|published|leads)"
  question_make: "(write|direct|paint|invent|discover|design|compose|win|own|manage|play for|work for|appear in|belong to)"
  question_built: "(built|founded|written|released|invented|discovered|published|made)"

lists:
  question_name:
    wildcard: true

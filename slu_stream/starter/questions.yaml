# Questions of fact, which go on to the graph. Give this file to `slu-stream train` beside your own sentences.
# Subjects and verbs vary so that any graph's questions land here. Questions about the state of the home, the
# time and the weather belong to other intents. Every name has a prefix, because files share their rules and lists.
version: 1
language: en

intents:
  question:
    data:
      # Places
      - sentences:
          - "<q_what_is> (the <q_land_fact> of <q_land>|<q_land>'s <q_land_fact>)"
          - "(<q_what_is> the capital [city] of <q_land>|[the] <q_land_fact> of <q_land> [please])"
          - "<q_what_is> the population of (<q_land>|<q_city>|<q_continent>)"
          - "<q_what_is> the <q_land_fact> of the <q_greatest> (country|state) [in <q_continent>]"
          - "<q_what_is> the <q_greatest> <q_place> [in (<q_land>|<q_continent>|the world)]"
          - "<q_wonder> how many (people|inhabitants) (live in|are there in|are in) (<q_land>|<q_city>)"
          - "how many (people|neighbors|cities|borders|inhabitants) does <q_land> have"
          - "how many <q_places> (are [there] in (<q_land>|<q_continent>)|<q_border> <q_land>|are there)"
          - "how (big|large|small|populous) is (<q_land>|<q_city>|the capital of <q_land>)"
          - "<q_which> <q_places> (<q_border> <q_land>|are in (<q_continent>|<q_land>)|use the <q_currency>|does <q_land> border)"
          - "<q_which> <q_place> [in <q_continent>] (has the (most|fewest) (people|neighbors|cities)|is the <q_greatest>)"
          - "<q_which> (country|state) has (the <q_greatest> (population|area)|<q_city> as its capital)"
          - "[in|on] <q_which> (country|continent|state) is (<q_city>|<q_land>) [in|on|located [in]|part of]"
          - "<q_which> (currency|money|language) (does <q_land> use|is used in <q_land>|do they (use|have|speak) in <q_land>)"
          - "<q_which> <q_places> (have <q_over> <q_amount> (people|inhabitants)|are <q_larger> than (<q_land>|<q_city>))"
          - "(which is <q_larger> <q_land> or|who are the neighbors of|what borders|which rivers (run|flow) through) <q_land>"
          - "where is ((<q_land>|<q_city>) [located]|<q_thing> (located|based|from|made|found))"
          - "is (<q_city> (the capital of|in|a city in) <q_land>|<q_land> (in <q_continent>|<q_larger> than <q_land>))"
          - "(does <q_land> (border <q_land>|use the <q_currency>|have more people than <q_land>)|do <q_land> and <q_land> share a border)"
          - "<q_list> <q_places> (in (<q_continent>|<q_land>)|that [don't] <q_border> <q_land>|with over <q_amount> people)"
          - "<q_list> (neighbors|cities|capitals|rivers) of (<q_land>|<q_continent>|the countries that border <q_land>)"
          - "(<q_which>|how many) <q_places> [in <q_continent>] (do not|don't) (border <q_land>|use the <q_currency>|have a coast)"
          - "(<q_which>|how many) <q_places> ((are not|aren't) (in <q_continent>|capitals|next to <q_land>)|have no neighbors)"
          - "(<q_list> <q_places> that are|<q_what_is> the <q_greatest> <q_place> that is) not (in <q_continent>|a capital)"
          - "<q_which> <q_places> <q_border> [both] <q_land> (and|and|or|but not) <q_land>"
          - "<q_which> <q_places> (<q_border> <q_land>|are in <q_continent>) (and|but) (use the <q_currency>|have over <q_amount> people|[don't] border <q_land>)"
          - "<q_what_is> the (<q_land_fact> of <q_land> and <q_land>|<q_land_fact> and [the] <q_land_fact> of <q_land>|(total|combined) (area|population) of <q_land> and <q_land>)"
      # Who
      - sentences:
          - "<q_wonder> who <q_made> <q_thing>"
          - "<q_wonder> who <q_made> the (<q_most> <q_kind>|<q_kind> <q_thing>)"
          - "who (<q_made>|<q_verbs>) (the (most|fewest) [<q_kinds>]|the <q_kind> (that|which) <q_verbs> <q_thing>)"
          - "who <q_verbs> (<q_thing>|<q_person>|<q_topic>)"
          - "who (is|was|are|were) (the <q_role> of (<q_thing>|<q_land>|<q_topic>)|<q_person>'s <q_role>|<q_person>)"
          - "who (is|was) (the <q_most> <q_kind> [in <q_thing>]|<q_built> (first|last|most recently|in <q_year>))"
          - "(whose (<q_kind>|<q_fact>) (is <q_thing>|is the <q_most>|<q_made> the most <q_kinds>)|who has the <q_most> <q_fact>)"
          - "((by|for|to|with) whom (was|is) <q_thing> <q_built>|<q_thing> was <q_built> by (whom|who)|who (was|is) <q_thing> <q_built> by)"
          - "who (does|did) (<q_person>|<q_thing>) <q_verb>"
      # What and which
      - sentences:
          - "<q_what_is> the <q_fact> of (<q_thing>|<q_person>)"
          - "<q_what_is> (<q_person>|<q_thing>|the <q_most> <q_kind>)'s <q_fact>"
          - "<q_what_is> the (<q_fact> of the <q_most> <q_kind>|(average|total|highest|lowest) <q_fact> (of|in|for) ([all] [the] <q_kinds>|<q_topic>))"
          - "(<q_what_is>|which is|what was) the <q_most> <q_kind>"
          - "(<q_what_is>|which is|what are) the <q_most> (<q_kind>|<q_kinds>) ((in|of|by|from|with) <q_thing>|that <q_person> <q_made>)"
          - "<q_which> (<q_kinds>|<q_kind>) (did|does|do|has|can) (<q_person>|<q_thing>) <q_verb>"
          - "<q_which> <q_kinds> (are|were) (in|from|about|part of|made of|<q_built> (by|in)|<q_more> than) (<q_thing>|<q_person>|<q_topic>)"
          - "<q_which> <q_kinds> <q_verb> (<q_thing>|<q_topic>)"
          - "<q_which> <q_kind> (<q_made>|<q_verbs>) (<q_thing>|<q_topic>|the <q_most> <q_kind>)"
          - "<q_which> <q_kind> (has the (most <q_kinds>|<q_most> <q_fact>)|is the <q_most>|(costs|weighs|earns|sells|holds) the (most|least))"
          - "<q_which> <q_kinds> ((have|contain|cost|weigh|last|take) <q_over>|are <q_more> than) <q_amount> [<q_units>]"
          - "<q_which> <q_kinds> ((were|are) <q_built>|came out|started|opened) (in|before|after|since) <q_year>"
          - "<q_which> (<q_fact>|<q_kind>|(kind|type|sort) of <q_kind>) (is (<q_thing>|<q_person>) [in|from|on|based in]|does <q_thing> have)"
          - "what ((does|did|do) (<q_person>|<q_thing>|<q_kinds>) <q_verb>|is <q_thing> (made of|used for|known for|about|called|part of))"
          - "[the] (<q_fact>|<q_role>|<q_kinds>) of <q_thing> [please]"
      # Amounts, dates and whereabouts
      - sentences:
          - "<q_wonder> how many <q_kinds> (are there|are (in|on|from) <q_thing>|does <q_thing> (have|need|hold)|were <q_built> in <q_year>)"
          - "how many (<q_kinds>|people) ((did|does|has) <q_person> <q_verb>|<q_verb> (<q_thing>|<q_topic>))"
          - "how (much (does|did) (<q_thing>|<q_person>) (cost|weigh|earn|hold|make)|much is <q_thing> [worth])"
          - "how (long|high|tall|deep|old|heavy|wide|fast|expensive|big) (is|was) (<q_thing>|<q_person>|the <q_most> <q_kind>)"
          - "<q_when> (was|were) (<q_person> (born|hired|elected)|<q_thing> <q_built>|the <q_most> <q_kind> <q_built>)"
          - "<q_when> did (<q_person> (die|join|retire|graduate|<q_verb> <q_thing>)|<q_thing> (come out|happen|begin|end|first appear))"
          - "where (was <q_person> born|was <q_thing> <q_built>|(does|did|do) (<q_person>|<q_thing>|<q_kinds>) (live|work|study|play|grow|come from))"
          - "count the (<q_kinds>|<q_places>) [in (<q_thing>|<q_continent>)]"
      # Yes or no, lists, negation and conjunction
      - sentences:
          - "(is|was) (<q_person>|<q_thing>) (a <q_kind>|the <q_role> of <q_thing>|<q_more> than <q_thing>|<q_built> by <q_person>)"
          - "((did|does) (<q_person>|<q_thing>) <q_verb>|has <q_person> [ever] (won|written|played for|worked at)) (<q_thing>|<q_kinds>)"
          - "(are there any|is there a list of) <q_kinds> (in|by|from|without) <q_thing>"
          - "<q_list> <q_kinds> [(by|of|in|from|with) (<q_thing>|<q_person>)|that <q_person> <q_made>|<q_built> (before|after) <q_year>]"
          - "(<q_list> <q_kinds>|(list|name) (everyone|everybody|everything)) ((in|from) <q_topic>|(that|who) <q_verb> <q_thing>)"
          - "(<q_which>|how many|<q_list>) <q_kinds> ((did|does) <q_person> (not|never) <q_verb>|(are|were) not (in|from|made by) <q_thing>|(have no|without) <q_kinds>)"
          - "(<q_which>|how many) <q_kinds> (did <q_person> and <q_person> [both] <q_verb>|are in [both] <q_thing> (and|or) <q_thing>)"
          - "(who <q_made> [both] <q_thing> and <q_thing>|which is <q_more> <q_thing> or <q_thing>)"

expansion_rules:
  q_what_is: "(what's|what is|what's|what is|what is|[can you|could you|please] tell me|give me|do you know|i'd like to know)"
  q_wonder: "(||||||tell me|do you know|hey|okay)"
  q_which: "(which|what)"
  q_when: "(when|when|when|[in] (what|which) year)"
  q_list: "(list|name|give me|show me|tell me|find|what are|can you name|please list) (the|the|all the|all|some|)"
  q_over: "(more than|over|fewer than|less than|under|at least)"
  q_amount: "(two|five|ten|twenty|fifty|eighty|a hundred|three hundred|12|100) (|||thousand|million|million)"
  q_units: "(euros|pounds|kilos|grams|meters|pages|years|points|<q_kinds>)"
  q_year: "(nineteen (fifty|sixty two|eighty four)|two thousand [and six]|twenty (twelve|twenty)|1969|2005)"
  # Any words at all, which fill no slot.
  q_any: "{q_words:@name}"

  q_border: "(border|border|neighbor|are next to|share a border with|surround|touch)"
  q_greatest: "(largest|biggest|smallest|most populous|least populous|highest|longest|lowest)"
  q_larger: "(larger|bigger|smaller|more populous)"
  q_land_fact: "(capital|population|area|size|currency|largest city|biggest city|continent|population density|highest point|official language)"
  q_place: "(country|country|country|city|city|capital|state|nation|continent|river|mountain|lake|island)"
  q_places: "(countries|countries|countries|countries|cities|cities|states|nations|capitals|rivers|mountains|lakes)"
  q_continent: "(africa|asia|europe|oceania|south america|north america)"
  q_currency: "(euro|dollar|pound|peso|franc|rupee|yen|dinar)"
  q_land: >-
    (france|germany|spain|italy|portugal|poland|sweden|norway|finland|denmark|greece|turkey|hungary|austria|
    switzerland|belgium|the netherlands|ireland|iceland|the united kingdom|ukraine|russia|romania|china|japan|
    india|pakistan|nepal|thailand|vietnam|indonesia|south korea|mongolia|iran|iraq|jordan|saudi arabia|egypt|
    morocco|kenya|nigeria|ghana|chad|mali|ethiopia|tanzania|south africa|canada|mexico|the united states|cuba|
    panama|brazil|peru|chile|argentina|colombia|bolivia|australia|new zealand|fiji|georgia|texas|ohio|
    california|bavaria|<q_any>)
  q_city: >-
    (paris|berlin|madrid|rome|lisbon|vienna|oslo|warsaw|athens|london|dublin|moscow|tokyo|beijing|delhi|mumbai|
    bangkok|seoul|cairo|lagos|nairobi|cape town|toronto|new york|chicago|lima|santiago|buenos aires|sydney|
    <q_any>)

  q_person: >-
    (marie curie|isaac newton|jane austen|charles dickens|picasso|ada lovelace|napoleon|cleopatra|
    alfred hitchcock|pele|serena williams|alice|john smith|maria|doctor lee|tom|priya|omar|
    <q_any>|<q_any>|<q_any>|<q_any>|<q_any>|<q_any>)
  q_thing: >-
    (hamlet|moby dick|the mona lisa|casablanca|star wars|the eiffel tower|mount everest|the nile|jupiter|
    oxygen|aspirin|the telephone|the world cup|real madrid|the sales team|the red cross|harvard|monopoly|
    the roman empire|the blue whale|the main warehouse|this company|the leather sofa|toyota|the french revolution|
    <q_any>|<q_any>|<q_any>|<q_any>|<q_any>|<q_any>|<q_any>|<q_any>|<q_any>|<q_any>|the <q_any>|the <q_any>|the <q_any>|the <q_any>)
  q_topic: "(accounting|research|support|design|physics|history|steel|cotton|cheese|malaria|football|java|europe|<q_any>|<q_any>|<q_any>)"
  q_kind: >-
    (book|film|movie|author|actor|player|team|club|company|planet|element|animal|painting|product|employee|
    department|museum|university|ship|drug|wine|composer|building|game|car|camera|item|supplier|customer|project|
    course|recipe|dish|plant|bird|airline|series|novel|league|race|manager|model|shop|tool|bridge|poem|<q_any>|<q_any>)
  q_kinds: >-
    (books|films|movies|authors|actors|players|teams|clubs|companies|planets|moons|elements|animals|paintings|
    products|employees|projects|museums|students|awards|goals|ingredients|languages|children|games|cars|items|
    suppliers|customers|courses|dishes|trees|birds|flights|novels|matches|medals|engineers|parts|shops|tools|
    diseases|characters|members|copies|orders|<q_any>|<q_any>)
  q_fact: >-
    (height|length|age|weight|price|mass|genre|nationality|birthplace|position|budget|salary|revenue|symbol|title|
    rating|diameter|name|number|release date|boiling point|address|email address|extension|job title|brand|type|
    material|size|color|score|rank|capacity|running time|top speed|serial number|habitat|dose|<q_any>|<q_any>)
  q_role: >-
    (author|director|president|founder|manager|owner|captain|inventor|mayor|mother|father|wife|husband|boss|coach|
    leader|designer|publisher|maker|star|chair|supervisor|goalkeeper|editor)
  q_most: >-
    (largest|biggest|smallest|highest|longest|lowest|oldest|newest|youngest|tallest|shortest|cheapest|cheapest|
    most expensive|best|heaviest|lightest|fastest|latest|first|most popular|best selling|highest rated|best paid)
  q_more: "(older|newer|younger|taller|heavier|cheaper|faster|longer|shorter|bigger|more expensive|more popular)"
  q_made: >-
    (wrote|directed|painted|invented|discovered|founded|built|designed|composed|won|produced|published|created|
    made|developed|starred in|scored|sold|bought|hired|beat|translated|recorded|coached|married|played in)
  q_verbs: >-
    (owns|manages|makes|leads|runs|sells|teaches|supplies|publishes|plays for|works (in|at|for|on)|lives in|uses|
    belongs to|reports to|is married to|is in charge of|appears in|speaks|studies|contains|treats|eats|sponsors)
  q_verb: >-
    (write|direct|paint|invent|design|compose|win|own|manage|play for|work (for|in|on)|appear in|belong to|make|
    sell|publish|produce|supply|teach|use|contain|have|eat|speak|cause|support|report to|come from|star in|score)
  q_built: >-
    (built|founded|written|released|invented|discovered|published|made|directed|designed|painted|launched|
    appointed|filmed|sold|signed)

lists:
  q_words:
    wildcard: true

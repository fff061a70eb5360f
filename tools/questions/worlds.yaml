# The small graphs that the starter grammar learns from, and how people might talk about each.
# Their labels are written in many styles on purpose. All but `countries` are filled with made-up things.
#
# classes:   name: [nouns]. "who" among the nouns marks people; "text" marks plain string values.
# sorts:     class: [names]. Names that are common nouns, and so also stand for their members: "the comedies".
# flags:     adjective: class. A class within a class.
# relations: label, `x` (subject class), `a` (object class), `many` (several a for one x), and wording:
#   verbs      x VERB a            back_verbs   a VERB x        ("base:past:participle", then any preposition)
#   states     x is STATE a        back_states  a is STATE x
#   nouns      a is the NOUN of x  back_nouns   x is a NOUN of a
#   has        x has a             back_has     a has x
#   compound   "a x", as in "jazz albums"       where: "where is x" gives a
#   together   x VERB with another x that has the same a; back_together likewise for a
#   via        [class, predicate to x, predicate to a] of an unspoken junction node that stands for the link
# measures:  label, `of` (classes), and wording:
#   nouns; up, down (adjectives); units; counts (what it is a number of); dwell (what the counted do there);
#   amounts ("how much does x COST"); events ("when was x BUILT")
#   node: [predicate to the number, predicate to the unit, the unit] of a blank node that holds the value

countries:
  classes:
    Country: [country, country, country, nation]
    City: [city, city, town]
    Continent: [continent]
    Currency: [currency, currency, money]
    Language: [language]
  relations:
    capital: {x: Country, a: City, nouns: [capital, capital, capital city]}
    borders:
      {x: Country, a: Country, many: true, verbs: [border, border, neighbour, touch, surround, border on],
       states: [next to, adjacent to, bordering, around, beside], nouns: [neighbour, neighbor, border]}
    continent:
      {x: Country, a: Continent, states: [in, in, located in, part of, "on"], verbs: [belong to, lie in], nouns: [continent],
       back_has: true, back_verbs: [contain], compound: true, where: true}
    country:
      {x: City, a: Country, states: [in, in, located in, found in], verbs: [belong to], back_has: true, compound: true,
       where: true}
    continent/city: {x: City, a: Continent, states: [in, located in], compound: true}
    currency: {x: Country, a: Currency, verbs: [use, use, pay with], nouns: [currency, currency, money], has: true, locative: [use]}
    language:
      {x: Country, a: Language, many: true, verbs: ["speak::spoken"], nouns: [language, official language, main language],
       has: true, locative: ["speak::spoken"]}
  measures:
    population:
      {of: [Country, Continent, City], nouns: [population], up: [populous, populated], counts: [people, people, inhabitants, residents, citizens],
       dwell: [live in, live in, reside in]}
    population/city: {of: [City], nouns: [size], up: [big, large, large], down: [small]}
    population/town: {of: [City], up: [large, big], down: [small]}
    area:
      {of: [Country, Continent], nouns: [area, area, size, land area, surface area], up: [big, large], down: [small, tiny],
       units: [square kilometres, square kilometers]}

cinema:
  classes:
    Film: [film, movie]
    Director: [director, filmmaker, who]
    Actor: [actor, actress, who]
    Studio: [studio]
    Award: [award, prize]
    Genre: [genre, text]
  sorts: {Genre: [comedy, thriller, western, documentary, musical, drama]}
  flags: {animated: Film}
  relations:
    directed by: {x: Film, a: Director, back_verbs: ["direct:directed", "make:made"], states: [by], nouns: [director], compound: true}
    starring:
      {x: Film, a: Actor, many: true, verbs: [star, feature], back_verbs: ["act:acted in", "appear:appeared in", "star:starred in"],
       back_states: [in], nouns: [star, cast], back_together: ["work:worked", "act:acted", "star:starred"]}
    production company: {x: Film, a: Studio, back_verbs: ["produce:produced"], states: [from], nouns: [producer, production company]}
    won: {x: Film, a: Award, many: true, verbs: ["win:won", "receive:received", "get:got"], back_nouns: [winner], has: true}
    genre: {x: Film, a: Genre, nouns: [genre, kind], compound: true}
    sequel of: {x: Film, a: Film, back_nouns: [sequel], verbs: [follow]}
  measures:
    duration: {of: [Film], nouns: [duration, length, running time, runtime], up: [long], down: [short], units: [minutes], amounts: [last, take]}
    budget: {of: [Film], nouns: [budget, cost], up: [expensive, costly], down: [cheap], units: [dollars], amounts: [cost]}
    rating: {of: [Film], nouns: [rating, score], up: [good, popular], down: [bad]}
    release year: {of: [Film], nouns: [release year, release date, year], up: [new, recent, late], down: [old, early], events: ["release:released", "make:made"]}
    age: {of: [Actor, Director], nouns: [age], up: [old], down: [young], units: [years]}

office:
  classes:
    Employee: [employee, person, worker, who]
    Company: [company, firm, business]
    Department: [department, division]
    Town: [town, city]
    Project: [project]
    Job: [job, role, text]
  sorts: {Job: [engineer, accountant, lawyer, designer, analyst, clerk]}
  relations:
    works for:
      {x: Employee, a: Company, verbs: [work for, work at], back_verbs: [employ], states: [at, from, in], nouns: [employer],
       back_nouns: [employee], together: [work], back_has: true, compound: true}
    is in department: {x: Employee, a: Department, verbs: [work in, belong to], states: [in, based in], nouns: [department], back_nouns: [member], back_has: true}
    reports to: {x: Employee, a: Employee, verbs: [report to], back_verbs: [manage, supervise], nouns: [manager, boss]}
    headquarters: {x: Company, a: Town, states: [based in, headquartered in, in, located in], nouns: [headquarters], where: true}
    lives in: {x: Employee, a: Town, verbs: [live in, "come::come from"], states: [from], nouns: [home town], where: true}
    assigned to: {x: Employee, a: Project, many: true, verbs: [work on], states: [assigned to, "on"], has: true}
    has job title: {x: Employee, a: Job, nouns: [job title, job, title, role], has: true, verbs: [work as]}
    owns: {x: Company, a: Company, many: true, verbs: [own], back_nouns: [owner], nouns: [subsidiary]}
  measures:
    salary: {of: [Employee], nouns: [salary, pay, wage, income], amounts: [earn, make], units: [euros]}
    has age: {of: [Employee], nouns: [age], up: [old], down: [young], units: [years]}
    has extension number: {of: [Employee], nouns: [extension, extension number, phone number, number], plain: true}
    revenue: {of: [Company], nouns: [revenue, turnover], up: [rich, large, big], down: [poor, small], units: [euros]}
    founded: {of: [Company], nouns: [founding year], up: [new, young], down: [old], events: ["found:founded", "establish:established", "start:started"]}

music:
  classes:
    Band: [band, group]
    Musician: [musician, artist, person, who]
    Album: [album, record]
    Song: [song, track]
    Instrument: [instrument]
    Style: [style, genre]
    Nation: [nation, country]
  relations:
    member of: {x: Musician, a: Band, back_nouns: [member], verbs: ["sing::sung in", perform with, belong to], states: [in, from], back_has: true, together: [play, perform]}
    performer: {x: Album, a: Band, back_verbs: ["record:recorded", "release:released"], states: [by], back_has: true, compound: true}
    has track: {x: Album, a: Song, many: true, verbs: [contain, include], back_states: ["on", from], has: true}
    composer: {x: Song, a: Musician, back_verbs: ["write:wrote:written", "compose:composed"], nouns: [composer, writer], states: [by]}
    plays: {x: Musician, a: Instrument, many: true, verbs: [play], nouns: [instrument]}
    style: {x: Album, a: Style, nouns: [style, genre], compound: true, has: true}
    origin: {x: Band, a: Nation, states: [from, based in], verbs: ["come::come from"], nouns: [origin, home country], where: true, compound: true}
    influenced by: {x: Band, a: Band, many: true, back_verbs: ["influence:influenced", "inspire:inspired"]}
  measures:
    length: {of: [Song], nouns: [length, duration], up: [long], down: [short], units: [seconds], amounts: [last, take]}
    tempo: {of: [Song], nouns: [tempo, speed], up: [fast, quick], down: [slow]}
    copies sold: {of: [Album], nouns: [sales], counts: [copies], up: [successful]}
    year: {of: [Album], nouns: [year], up: [new, late], down: [old, early], events: ["release:released", "record:recorded"]}

library:
  classes:
    Book: [book, book, novel]
    Author: [author, writer, who]
    Publisher: [publisher]
    Place: [place, city]
    Tongue: [language, text]
    Topic: [topic, subject]
  flags: {illustrated: Book}
  relations:
    author: {x: Book, a: Author, back_verbs: ["write:wrote:written"], nouns: [author, writer], states: [by], back_has: true}
    publishes: {x: Publisher, a: Book, many: true, verbs: ["publish:published", "print:printed"], back_nouns: [publisher], back_states: [from]}
    birth place: {x: Author, a: Place, states: [born in, from], nouns: [birthplace, birth place], where: true}
    written in: {x: Book, a: Tongue, states: [written in, in], nouns: [language], compound: true}
    subject: {x: Book, a: Topic, many: true, states: [about, "on"], verbs: [cover, deal with], nouns: [subject, topic]}
    spouse: {x: Author, a: Author, symmetric: true, states: [married to], verbs: ["marry:married"], nouns: [spouse, wife, husband, partner]}
    parent: {x: Author, a: Author, nouns: [parent, father, mother], back_nouns: [child, son, daughter]}
  measures:
    number of pages: {of: [Book], nouns: [length], counts: [pages], up: [long, thick], down: [short, thin]}
    price: {of: [Book], nouns: [price, cost], up: [expensive, dear], down: [cheap], amounts: [cost], units: [pounds, dollars]}
    publication year: {of: [Book], nouns: [publication year], up: [new, recent], down: [old, early], events: ["publish:published", "write:wrote:written"]}
    birth year: {of: [Author], nouns: [birth year, birth date], up: [young], down: [old], events: ["bear:bore:born"]}

sky:
  classes:
    Planet: [planet]
    Moon: [moon, satellite]
    Star: [star]
    Astronomer: [astronomer, scientist, who]
    Probe: [probe, spacecraft, mission]
    Constellation: [constellation]
    Purpose: [purpose]
  sorts: {Purpose: [lander, rover, telescope, orbiter]}
  flags: {rocky: Planet, habitable: Planet}
  relations:
    orbits: {x: Moon, a: Planet, verbs: [orbit, circle, go around], back_nouns: [moon], back_has: true, states: [around]}
    host star: {x: Planet, a: Star, verbs: [orbit], nouns: [star, host star], back_has: true}
    discoverer: {x: Moon, a: Astronomer, back_verbs: ["discover:discovered", "find:found"], nouns: [discoverer]}
    visited: {x: Probe, a: Planet, many: true, verbs: ["visit:visited", "fly:flew:flown to", "reach:reached"]}
    purpose: {x: Probe, a: Purpose, nouns: [purpose]}
    located in: {x: Star, a: Constellation, states: [in, located in, situated in], back_verbs: [contain], back_has: true, where: true}
  measures:
    mass: {of: [Planet, Moon], nouns: [mass, weight], up: [heavy, massive], down: [light], amounts: [weigh], units: [kilograms, tonnes]}
    diameter: {of: [Planet, Moon], nouns: [diameter, size, width], up: [big, large, wide], down: [small, narrow], units: [kilometres, miles]}
    temperature: {of: [Planet, Star], nouns: [temperature], up: [hot, warm], down: [cold, cool], units: [degrees]}
    distance: {of: [Star], nouns: [distance], up: [far, distant], down: [close]}
    brightness: {of: [Star], nouns: [brightness], up: [bright], down: [dim, faint]}
    launch date: {of: [Probe], nouns: [launch date], up: [new], down: [old, early], events: ["launch:launched"]}

travel:
  classes:
    Building: [building, tower]
    Station: [station, stop]
    Line: [line, route]
    District: [district, area, neighbourhood]
    Architect: [architect, who]
    Tunnel: [tunnel]
    Hotel: [hotel]
  flags: {historic: Building, accessible: Station}
  relations:
    district: {x: Building, a: District, states: [in, located in], verbs: ["stand::stood in"], back_has: true, where: true, compound: true}
    is located in: {x: Hotel, a: District, states: [in, located in, inside, situated in, based in], back_has: true, where: true}
    stops at: {x: Line, a: Station, many: true, verbs: [stop at, serve, call at], back_states: ["on", along], has: true}
    passes through: {x: Line, a: District, many: true, verbs: [pass through, "go::gone through", "run::run through", cross], states: [in]}
    precedes: {x: Station, a: Station, verbs: [precede, lead to], back_verbs: [follow]}
    connected to: {x: Station, a: Station, many: true, symmetric: true, states: [connected to, next to], verbs: [connect to]}
    designed: {x: Architect, a: Building, many: true, verbs: ["design:designed"], back_nouns: [architect, designer]}
    uses tunnel: {x: Line, a: Tunnel, verbs: [use], has: true}
  measures:
    height: {of: [Building], nouns: [height], up: [tall, high], down: [short, low], units: [metres, feet, meters]}
    floors: {of: [Building], counts: [floors, storeys]}
    depth: {of: [Station, Tunnel], nouns: [depth], up: [deep], down: [shallow], units: [metres]}
    length: {of: [Line, Tunnel], nouns: [length], up: [long], down: [short], units: [kilometres, miles]}
    passengers per day: {of: [Station], counts: [passengers], up: [busy], down: [quiet], dwell: [use]}
    capacity: {of: [Hotel], nouns: [capacity, size], counts: [guests, people], up: [big, large], down: [small], dwell: [fit in]}
    year built: {of: [Building, Hotel], up: [new, modern], down: [old], events: ["build:built", "complete:completed", "open:opened"]}

kitchen:
  classes:
    Recipe: [recipe, dish, meal]
    Ingredient: [ingredient]
    Cuisine: [cuisine]
    Chef: [chef, cook, who]
    Restaurant: [restaurant]
    Colour: [colour, color, text]
    Category: [category, type]
  sorts: {Category: [soup, salad, cake, pie, stew, sandwich]}
  flags: {vegan: Recipe, spicy: Recipe}
  relations:
    has ingredient:
      {x: Recipe, a: Ingredient, many: true, verbs: [contain, use, need, require], states: [made with, with], back_states: [in],
       nouns: [ingredient], has: true}
    cuisine: {x: Recipe, a: Cuisine, nouns: [cuisine], verbs: [belong to], states: [from], compound: true}
    category: {x: Recipe, a: Category, nouns: [category, type]}
    creator: {x: Recipe, a: Chef, back_verbs: ["create:created", "invent:invented"], nouns: [creator, inventor]}
    serves: {x: Restaurant, a: Recipe, many: true, verbs: [serve, offer, "sell::sold"], back_states: [available at], has: true}
    head chef: {x: Restaurant, a: Chef, nouns: [head chef, chef], back_verbs: ["run::run", cook at]}
    colour: {x: Ingredient, a: Colour, nouns: [colour, color], compound: true}
    trained: {x: Chef, a: Chef, many: true, verbs: ["train:trained", "teach:taught"], back_nouns: [teacher], nouns: [student]}
  measures:
    calories: {of: [Recipe, Ingredient], counts: [calories]}
    cooking time: {of: [Recipe], nouns: [cooking time, time], up: [slow, long], down: [quick, fast], units: [minutes], amounts: [take]}
    cost: {of: [Recipe, Ingredient], nouns: [cost, price], up: [expensive, pricey], down: [cheap], amounts: [cost], units: [euros]}
    weight: {of: [Ingredient], nouns: [weight], up: [heavy], down: [light], amounts: [weigh], units: [grams, kilos]}
    seats: {of: [Restaurant], counts: [seats], up: [big, large], down: [small]}

campus:
  classes:
    Student: [student, pupil, who]
    Teacher: [teacher, professor, lecturer, who]
    Course: [course, class]
    School: [school, college, university]
    Room: [room]
    Region: [region, province]
    Car: [car, vehicle]
  relations:
    takes course: {x: Student, a: Course, many: true, verbs: ["take::taken", attend, study], states: [enrolled in, in], back_has: true, together: [study]}
    teaches: {x: Teacher, a: Course, many: true, verbs: ["teach::taught", "give::given"], back_nouns: [teacher]}
    studies at school: {x: Student, a: School, verbs: [study at, attend, "go::gone to"], states: [at, from, in], back_has: true, nouns: [school], compound: true}
    is in region: {x: School, a: Region, states: [in, based in, located in], back_has: true, where: true}
    comes from region: {x: Student, a: Region, verbs: ["come::come from"], states: [from], nouns: [home region], compound: true, where: true}
    room: {x: Course, a: Room, states: [held in, in], nouns: [room], where: true}
    prerequisite: {x: Course, a: Course, many: true, nouns: [prerequisite], verbs: [require]}
    drives: {x: Teacher, a: Car, verbs: ["drive::driven", own], has: true, back_nouns: [owner, driver]}
  measures:
    credits: {of: [Course], counts: [credits, points]}
    charges fee: {of: [School], nouns: [fee], amounts: [charge]}
    grade: {of: [Student], nouns: [grade, mark, score], up: [good], down: [bad]}
    height in centimetres: {of: [Student], nouns: [height], up: [tall], down: [short], units: [centimetres]}
    top speed: {of: [Car], nouns: [top speed, speed], up: [fast], down: [slow]}
    engine power: {of: [Car], nouns: [power, engine power], up: [powerful, strong], down: [weak]}
    has room number: {of: [Teacher], nouns: [room number, office number], plain: true}
    established in: {of: [School], up: [new], down: [old], events: ["establish:established", "found:founded"]}

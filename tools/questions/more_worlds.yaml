# More worlds, written as in worlds.yaml: some with value nodes and junctions, some with nouns for all labels.

shop:
  classes:
    Product: [product, item, article]
    Supplier: [supplier, vendor]
    Brand: [brand]
    Customer: [customer, client, who]
    Warehouse: [warehouse, depot]
    Material: [material, text]
    Category: [category, type]
    Country: [country]
  sorts: {Category: [lamp, chair, kettle, tent, jacket, drill]}
  flags: {refurbished: Product}
  relations:
    supplier: {x: Product, a: Supplier, nouns: [supplier], back_verbs: [supply, "sell::sold", deliver], states: [from]}
    brand: {x: Product, a: Brand, nouns: [brand, maker], back_verbs: ["make::made"], states: [by], compound: true, back_has: true}
    category: {x: Product, a: Category, nouns: [category, type], states: [in]}
    material: {x: Product, a: Material, nouns: [material], states: [made of, made from], compound: true}
    bought:
      {x: Customer, a: Product, many: true, via: [Purchase, buyer, item bought],
       verbs: ["buy:bought", "order:ordered", "purchase:purchased"], back_nouns: [buyer]}
    stocks:
      {x: Warehouse, a: Product, many: true, via: [Stock entry, warehouse, product], verbs: [stock, "hold::held", store],
       back_states: [stored in, available at, in], has: true}
    address country: {x: Supplier, a: Country, states: [based in, in, from], nouns: [country], where: true, back_has: true}
  measures:
    price:
      {of: [Product], node: [amount, currency, EUR], nouns: [price, price, cost], up: [expensive, pricey], down: [cheap],
       amounts: [cost], units: [euros]}
    weight: {of: [Product], node: [value, unit code, KGM], nouns: [weight], up: [heavy], down: [light], amounts: [weigh], units: [kilos]}
    floor size: {of: [Warehouse], node: [value, unit code, MTK], nouns: [size, floor size], up: [big, large], down: [small], units: [square metres]}
    credit limit: {of: [Customer], node: [amount, currency, EUR], nouns: [credit limit]}
    rating: {of: [Product, Supplier], nouns: [rating], up: [good], down: [bad], counts: [stars]}

league:
  classes:
    Player: [player, athlete, who]
    Team: [team, club]
    Coach: [coach, trainer, who]
    Stadium: [stadium, ground]
    Tournament: [tournament, competition]
    Position: [position, text]
    Town: [town, city]
  sorts: {Position: [goalkeeper, defender, striker, winger]}
  relations:
    plays for:
      {x: Player, a: Team, many: true, via: [Contract, player, team], verbs: ["play:played for", "sign:signed for"],
       nouns: [team, club], back_nouns: [player], back_has: true, together: ["play:played"]}
    entered:
      {x: Team, a: Tournament, many: true, via: [Entry, entrant, event], back_nouns: [participant],
       verbs: ["enter:entered", "compete:competed in", "play:played in"], back_has: true}
    head coach: {x: Team, a: Coach, nouns: [coach, head coach], back_verbs: [coach, train]}
    home venue: {x: Team, a: Stadium, nouns: [stadium, home ground], verbs: [play at, use]}
    position played: {x: Player, a: Position, nouns: [position], verbs: [play as], has: true}
    location: {x: Stadium, a: Town, states: [in, located in], nouns: [location], where: true, back_has: true}
  measures:
    height: {of: [Player], node: [numeric value, unit, cm], nouns: [height], up: [tall], down: [short], units: [centimetres]}
    market value: {of: [Player, Team], node: [numeric value, unit, GBP], nouns: [market value, value], up: [expensive], down: [cheap]}
    goals scored: {of: [Player], counts: [goals]}
    maximum capacity: {of: [Stadium], nouns: [capacity], counts: [seats], up: [big, large], down: [small]}
    inception: {of: [Team], up: [new, young], down: [old], events: ["found:founded", "form:formed"]}

encyclopedia:
  classes:
    Play: [play, work]
    Human: [person, who]
    Performer: [performer, actor, who]
    Theatre: [theatre, venue]
    Place: [city, place]
    Award: [award, prize]
    Genre: [genre]
    Language: [language]
  sorts: {Genre: [tragedy, farce, satire, opera]}
  relations:
    author: {x: Play, a: Human, nouns: [author, writer], back_verbs: ["write:wrote:written"], states: [by], back_has: true}
    director: {x: Play, a: Human, nouns: [director], back_verbs: ["direct:directed", "stage:staged"]}
    cast member:
      {x: Play, a: Performer, many: true, nouns: [cast member, actor], verbs: [feature, star], back_has: true,
       back_verbs: ["act:acted in", "perform:performed in", "play:played in"], back_states: [in],
       back_together: ["work:worked", "appear:appeared", "perform:performed"]}
    genre: {x: Play, a: Genre, nouns: [genre], compound: true}
    original language of work: {x: Play, a: Language, nouns: [language, original language], states: [written in, in]}
    location of first performance: {x: Play, a: Theatre, verbs: ["open:opened at", "premiere:premiered at"], states: [performed at]}
    place of birth: {x: Human, a: Place, nouns: [place of birth, birthplace], states: [born in, from], where: true}
    place of death: {x: Human, a: Place, nouns: [place of death], verbs: ["die:died in"]}
    award received: {x: Performer, a: Award, many: true, verbs: ["win:won", "receive:received"], nouns: [award], back_nouns: [winner], has: true}
  measures:
    publication date: {of: [Play], nouns: [publication date, year], up: [new, recent], down: [old, early], events: ["publish:published", "write:wrote:written"]}
    date of birth: {of: [Human, Performer], nouns: [birth date, birth year], up: [young], down: [old], events: ["bear:bore:born"]}
    number of acts: {of: [Play], counts: [acts], up: [long], down: [short]}

family:
  classes:
    Person: [person, person, relative, who]
    Village: [village, town]
    Occupation: [occupation, profession, text]
    Pet: [pet, animal]
    School: [school]
  sorts: {Occupation: [farmer, nurse, baker, tailor, sailor]}
  relations:
    parent: {x: Person, a: Person, many: true, nouns: [parent], back_nouns: [child, child, kid]}
    spouse: {x: Person, a: Person, symmetric: true, nouns: [spouse, wife, husband], states: [married to], verbs: ["marry:married"]}
    residence: {x: Person, a: Village, verbs: [live in], states: [from], nouns: [residence, home town], back_nouns: [resident], where: true}
    occupation: {x: Person, a: Occupation, nouns: [occupation, job, profession], verbs: [work as]}
    owned by: {x: Pet, a: Person, nouns: [owner], verbs: [belong to], back_verbs: [own, "keep::kept"], back_nouns: [pet], back_has: true}
    educated at:
      {x: Person, a: School, many: true, via: [Enrolment, pupil, institution], verbs: ["attend:attended", "study:studied at", "go:went:gone to"],
       states: [educated at], nouns: [school], together: ["study:studied"]}
  measures:
    age: {of: [Person, Pet], nouns: [age], up: [old], down: [young], units: [years]}
    year of birth: {of: [Person], nouns: [birth year], events: ["bear:bore:born"]}
    population: {of: [Village], nouns: [population], counts: [inhabitants, people], up: [big, large], down: [small]}

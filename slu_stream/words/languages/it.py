"""Italian."""

from slu_stream.words.languages.language import (
    Language,
    NumberWords,
    percent,
    phrases,
    roles,
    symbols,
    time_units,
    words,
)

ITALIAN = Language(
    NumberWords(
        minus=("meno",),
        points=("virgola",),
        joiners=("e",),
        articles=("un", "una"),
        of=("di",),
        percent=percent("per cento, percento"),
        fractions={"mezzo": 0.5, "mezza": 0.5, "quarto": 0.25, "quarti": 0.25},
        scales={"milione": 10**6, "milioni": 10**6},
        unit_names=time_units(
            "secondo secondi sec s", "minuto minuti min", "ora ore un'ora d'ora h", "giorno giorni",
            "settimana settimane",
        ),
        fused={"mezz'ora": ("mezza", "ora"), "mezzora": ("mezza", "ora")},
        ordinal_endings=("o", "a"),
        hour_marks=("in punto",),
        minute_marks=("e",),
    ),
    symbols(
        {
            "%": "per cento, percento", "&": "e", "+": "più, e", "-": "meno, a, trattino",
            "/": "diviso, diviso per, su, barra", "*": "per", "x": "per", "=": "uguale, uguale a, fa",
            "@": "chiocciola", "#": "cancelletto, numero", "$": "dollari, dollaro", "€": "euro",
            "£": "sterline, sterlina",
        },
        degrees="gradi, grado",
        celsius="centigradi",
    ),
    negators=words("non mai"),
    refusals=phrases("non"),
    joiners=phrases("e, e poi"),
    openers=phrases("per favore, puoi"),
    closers=phrases("per favore, grazie"),
    pronouns=words("lo la li le quello quella quelli quelle"),
    roles=roles(
        filler="il lo la i gli le l un uno una di del dello della dei degli delle a al allo alla in nel nello"
        " nella sul sulla da dal dalla con per io tu mi ti ci mio mia miei mie nostro nostra questo"
        " questa quello quella favore piacere grazie ciao ehi ok adesso subito puoi potresti può voglio"
        " vorrei metti mettere fai fare imposta impostare regola regolare",
        start="accendi accendere accenda attiva attivare avvia avviare apri aprire apra",
        stop="spegni spegnere spenga ferma fermare stop interrompi disattiva disattivare chiudi chiudere"
        " annulla annullare",
        lower="abbassa abbassare diminuisci diminuire riduci ridurre attenua",
        time="domani dopodomani oggi stasera stanotte stamattina domattina tardi mezzogiorno mezzanotte ogni"
        " fino tramonto alba lunedì martedì mercoledì giovedì venerdì sabato domenica",
        condition="se quando appena finché mentre qualora",
        exception="tranne eccetto salvo fuorché eccezione",
        negation="non mai niente nulla nessun nessuna né",
        correction="no anzi intendo cioè",
        report="detto dice disse diceva ieri aveva",
        question="cosa quale quali qual chi dove perché quanto quanta quanti quante com'è",
        relative="ulteriori",
        joiner="e ed poi anche inoltre",
        alternative="o oppure",
        raise_="alza alzare aumenta aumentare incrementa",
    ),
    delay_openers=phrases("tra, fra, dopo"),
    elisions=words("l d un all dell nell sull dall quest quell"),
)  # fmt: skip

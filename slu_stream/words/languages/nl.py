"""Dutch."""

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

DUTCH = Language(
    NumberWords(
        minus=("min",),
        points=("komma",),
        joiners=("en",),
        articles=("een",),
        percent=percent("procent"),
        fractions={"half": 0.5, "halve": 0.5, "kwart": 0.25, "anderhalf": 1.5, "anderhalve": 1.5},
        half_endings=("ënhalf", "ënhalve", "enhalf", "enhalve", "eneenhalf", "ëneenhalf"),
        scales={"miljoen": 10**6, "miljard": 10**9},
        unit_names=time_units(
            "seconde seconden sec s", "minuut minuten min", "uur uur uren u", "dag dagen", "week weken",
        ),
        fused={"kwartier": ("kwart", "uur"), "halfuur": ("half", "uur")},
        ordinal_endings=("e", "de", "ste"),
        year_in_halves=True,
        hour_marks=("uur",),
        minute_marks=("uur",),
    ),
    symbols(
        {
            "%": "procent", "&": "en", "+": "plus, en", "-": "min, tot", "/": "gedeeld door, door",
            "*": "keer, maal", "x": "keer, maal", "=": "is", "@": "at, apenstaartje", "#": "hekje, nummer",
            "$": "dollar", "€": "euro", "£": "pond",
        },
        degrees="graden, graad",
        celsius="celsius",
    ),
    negators=words("niet nooit geen"),
    refusals=phrases("niet, nooit"),
    joiners=phrases("en, en dan"),
    openers=phrases("wil je"),
    closers=phrases("alsjeblieft"),
    negates_inside=True,
    pronouns=words("het hem ze die dat deze dit"),
    roles=roles(
        filler="de het een in op naar van voor met bij te ik je jij u me mij we ons onze mijn hem ze die dat"
        " deze dit er alsjeblieft alstublieft graag bedankt dank even eens maar nu meteen hallo hé hoi"
        " oké kun kan kunt wil wilt zou zet zetten doe doen maak maken schakel schakelen stel draai",
        start="aan aanzetten aandoen inschakelen start starten activeer activeren open openen",
        stop="uit uitzetten uitdoen uitschakelen stop stoppen beëindig deactiveer deactiveren sluit sluiten"
        " dicht annuleer annuleren",
        lower="zachter donkerder kouder koeler lager omlaag verlaag verlagen dim dimmen",
        time="morgen overmorgen vandaag vanavond vannacht vanmiddag morgenochtend morgenavond straks later"
        " dagelijks totdat middernacht zonsondergang zonsopgang weekend ochtends avonds nachts maandag"
        " dinsdag woensdag donderdag vrijdag zaterdag zondag",
        condition="als indien zodra zolang tenzij nadat voordat terwijl mits",
        exception="behalve uitgezonderd uitzondering",
        negation="niet nooit geen niets niks",
        correction="nee bedoel herstel",
        report="zei zegt zeiden gezegd gisteren daarnet had",
        question="wat wie waar wanneer waarom hoe hoeveel welke welk",
        relative="extra erbij eraf",
        joiner="en daarna vervolgens",
        alternative="of ofwel",
        raise_="harder luider feller helderder warmer hoger omhoog verhoog verhogen",
    ),
    delay_openers=phrases("over, na"),
    possessives=("s",),
)  # fmt: skip

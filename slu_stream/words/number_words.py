"""The small words around numbers in each language: signs, fractions, percent and units of time."""

import re
from dataclasses import dataclass, field
from functools import cache

SECOND, MINUTE, HOUR, DAY, WEEK = 1, 60, 3600, 86_400, 604_800


@dataclass(frozen=True)
class NumberWords:
    minus: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    joiners: tuple[str, ...] = ()
    articles: tuple[str, ...] = ()
    of: tuple[str, ...] = ()
    vague: tuple[str, ...] = ()
    percent: tuple[tuple[str, ...], ...] = (("%",),)
    fractions: dict[str, float] = field(default_factory=dict)
    scales: dict[str, int] = field(default_factory=dict)
    levels: dict[tuple[str, ...], int] = field(default_factory=dict)
    # The first two names of each unit are its singular and its plural.
    unit_names: dict[int, str] = field(
        default_factory=lambda: {SECOND: "s s", MINUTE: "min min", HOUR: "h h"}
    )
    units: dict[str, int] = field(init=False)
    decimal_comma: bool = True

    def __post_init__(self) -> None:
        units = {name: seconds for seconds, names in self.unit_names.items() for name in names.split()}
        object.__setattr__(self, "units", units)


def _times(*names: str) -> dict[int, str]:
    return dict(zip((SECOND, MINUTE, HOUR, DAY, WEEK), names, strict=True))


def _percent(*marks: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(mark.split()) for mark in (*marks, "%"))


_LANGUAGES = {
    "en": NumberWords(
        minus=("minus", "negative"),
        points=("point",),
        joiners=("and",),
        articles=("a", "an"),
        of=("of",),
        vague=("hundreds", "thousands", "millions", "billions", "o", "ones"),
        percent=_percent("percent", "per cent"),
        fractions={"half": 0.5, "quarter": 0.25, "quarters": 0.25, "couple": 2},
        scales={"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12},
        levels={
            ("half",): 50,
            ("halfway",): 50,
            ("a", "quarter"): 25,
            ("three", "quarters"): 75,
            ("full",): 100,
            ("max",): 100,
            ("maximum",): 100,
        },
        unit_names=_times(
            "second seconds sec secs s",
            "minute minutes min mins m",
            "hour hours hr hrs h",
            "day days",
            "week weeks",
        ),
        decimal_comma=False,
    ),
    "de": NumberWords(
        minus=("minus",),
        points=("komma",),
        joiners=("und",),
        articles=("ein", "eine", "einer", "einen"),
        percent=_percent("prozent"),
        fractions={"halb": 0.5, "halbe": 0.5, "halben": 0.5, "viertel": 0.25, "anderthalb": 1.5},
        scales={"million": 10**6, "millionen": 10**6, "milliarde": 10**9, "milliarden": 10**9},
        unit_names=_times(
            "sekunde sekunden s", "minute minuten min", "stunde stunden h", "tag tage tagen", "woche wochen"
        ),
    ),
    "es": NumberWords(
        minus=("menos",),
        points=("coma", "punto"),
        joiners=("y",),
        articles=("un", "una"),
        of=("de",),
        percent=_percent("por ciento"),
        fractions={"media": 0.5, "medio": 0.5, "cuarto": 0.25, "cuartos": 0.25},
        scales={"millón": 10**6, "millones": 10**6},
        unit_names=_times(
            "segundo segundos s", "minuto minutos min", "hora horas h", "día días", "semana semanas"
        ),
    ),
    "fr": NumberWords(
        minus=("moins",),
        points=("virgule",),
        joiners=("et",),
        articles=("un", "une"),
        percent=_percent("pour cent", "pourcent"),
        fractions={"demi": 0.5, "demie": 0.5, "quart": 0.25, "quarts": 0.25},
        scales={"million": 10**6, "millions": 10**6, "milliard": 10**9, "milliards": 10**9},
        unit_names=_times(
            "seconde secondes s",
            "minute minutes min",
            "heure heures d'heure h",
            "jour jours",
            "semaine semaines",
        ),
    ),
    "it": NumberWords(
        minus=("meno",),
        points=("virgola",),
        joiners=("e",),
        articles=("un", "una"),
        percent=_percent("per cento", "percento"),
        fractions={"mezzo": 0.5, "mezza": 0.5, "quarto": 0.25, "quarti": 0.25},
        scales={"milione": 10**6, "milioni": 10**6},
        unit_names=_times(
            "secondo secondi s",
            "minuto minuti min",
            "ora ore un'ora d'ora h",
            "giorno giorni",
            "settimana settimane",
        ),
    ),
    "nl": NumberWords(
        minus=("min",),
        points=("komma",),
        joiners=("en",),
        articles=("een",),
        percent=_percent("procent"),
        fractions={"half": 0.5, "halve": 0.5, "kwart": 0.25, "anderhalf": 1.5, "anderhalve": 1.5},
        scales={"miljoen": 10**6, "miljard": 10**9},
        unit_names=_times(
            "seconde seconden s", "minuut minuten min", "uur uur uren", "dag dagen", "week weken"
        ),
    ),
    "pt": NumberWords(
        minus=("menos",),
        points=("vírgula",),
        joiners=("e",),
        articles=("um", "uma"),
        of=("de",),
        percent=_percent("por cento"),
        fractions={"meia": 0.5, "meio": 0.5, "quarto": 0.25, "quartos": 0.25},
        scales={"milhão": 10**6, "milhões": 10**6},
        unit_names=_times(
            "segundo segundos s", "minuto minutos min", "hora horas h", "dia dias", "semana semanas"
        ),
    ),
}
_ANY_LANGUAGE = NumberWords()


@cache
def base_language(language: str) -> str:
    """Drops the region: "en" for "en-GB" and "en_US"."""
    return re.split("[-_]", language.strip().lower())[0]


def number_words(language: str) -> NumberWords:
    return _LANGUAGES.get(base_language(language), _ANY_LANGUAGE)

"""German."""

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

GERMAN = Language(
    NumberWords(
        minus=("minus",),
        points=("komma",),
        joiners=("und",),
        articles=("ein", "eine", "einer", "einen"),
        percent=percent("prozent"),
        fractions={
            "halb": 0.5, "halbe": 0.5, "halben": 0.5, "einhalb": 0.5, "viertel": 0.25, "dreiviertel": 0.75,
            "anderthalb": 1.5,
        },
        half_endings=("undeinhalb", "einhalb"),
        scales={"million": 10**6, "millionen": 10**6, "milliarde": 10**9, "milliarden": 10**9},
        unit_names=time_units(
            "sekunde sekunden sek s", "minute minuten min", "stunde stunden std h", "tag tage tagen",
            "woche wochen",
        ),
        fused={"viertelstunde": ("viertel", "stunde"), "dreiviertelstunde": ("dreiviertel", "stunde")},
        ordinal_endings=("te", "ter", "ten", "tes"),
        hour_marks=("uhr",),
        minute_marks=("uhr",),
    ),
    symbols(
        {
            "%": "prozent", "&": "und", "+": "plus, und", "-": "minus, bis", "/": "durch, geteilt durch",
            "*": "mal", "x": "mal", "=": "gleich, ist", "@": "at", "#": "raute, nummer", "$": "dollar",
            "€": "euro", "£": "pfund",
        },
        degrees="grad",
        celsius="celsius",
    ),
    negators=words("nicht nie kein keine"),
    refusals=phrases("nicht, nicht, nie"),
    joiners=phrases("und, und dann"),
    openers=phrases("bitte"),
    closers=phrases("bitte"),
    negates_inside=True,
    pronouns=words("es sie ihn das die den dies diese"),
    roles=roles(
        filler="der die das den dem des ein eine einen einem einer im in am auf zu zum zur für von vom mit"
        " bei beim ins ich du mir mich uns wir es sie ihn mein meine meinen meinem meiner unser unsere"
        " bitte danke mal doch jetzt sofort hallo hey okay kannst könntest würdest möchte will mach"
        " mache machen schalte schalt schalten stell stelle stellen setz setze setzen dreh drehe drehen",
        start="an anmachen anschalten einschalten starte starten aktiviere aktivieren öffne öffnen aufmachen",
        stop="aus ausmachen ausschalten abschalten stopp stoppe stoppen beende beenden deaktiviere"
        " deaktivieren schließe schließ schließen zumachen abbrechen",
        lower="leiser dunkler kälter kühler niedriger runter herunter verringere verringern senke senken"
        " reduziere reduzieren",
        time="morgen übermorgen heute später nachher abends morgens mittags nachts täglich jeden uhr bis"
        " mitternacht sonnenuntergang sonnenaufgang wochenende montag dienstag mittwoch donnerstag"
        " freitag samstag sonntag",
        condition="wenn falls sobald solange sofern nachdem bevor während",
        exception="außer ausser ausgenommen ausnahme",
        negation="nicht nie niemals kein keine keinen nichts",
        correction="nein sondern quatsch stattdessen",
        report="sagte sagt gesagt meinte gestern vorhin hatte",
        question="was wer wo wann warum wieso weshalb wie welche welcher welches ob",
        relative="weitere weiteren",
        joiner="und dann danach sowie außerdem",
        alternative="oder entweder",
        raise_="lauter heller wärmer höher hoch rauf erhöhe erhöhen",
    ),
    delay_openers=phrases("in, nach"),
    possessives=("s",),
    contractions=words("geht's gibt's wie's ist's mach's"),
)  # fmt: skip

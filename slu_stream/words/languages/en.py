"""English."""

from slu_stream.words.languages.language import (
    Language,
    NumberWords,
    percent,
    phrases,
    symbols,
    time_units,
    words,
)

ENGLISH = Language(
    NumberWords(
        minus=("minus", "negative"),
        points=("point",),
        joiners=("and",),
        articles=("a", "an"),
        of=("of",),
        vague=("hundreds", "thousands", "millions", "billions", "o", "ones"),
        zeros=("oh", "o"),
        repeats={"double": 2, "triple": 3},
        percent=percent("percent, per cent"),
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
        unit_names=time_units(
            "second seconds sec secs s", "minute minutes min mins m", "hour hours hr hrs h", "day days",
            "week weeks",
        ),
        decimal_comma=False,
        ordinal_endings=("st", "nd", "rd", "th"),
        year_in_halves=True,
        hour_marks=("o'clock",),
        colloquial=(
            (r"(?<!^zero) point five$", " and a half"),
            (r"^(?!.* point )(.*\bhundred) (?=\w+( \w+)?$)(?!and |thousand|million)", r"\1 and "),
            (r"^one (?=hundred|thousand)", "a "),
        ),
        durations=(
            "a minute", "an hour", "half an hour", "a half hour", "half a minute", "an hour and a half",
            "a minute and a half", "a quarter of an hour", "three quarters of an hour", "a couple of minutes",
            "two and a half hours", "two and a half minutes",
        ),
    ),
    symbols(
        {
            "%": "percent, per cent", "&": "and", "+": "plus, and", "-": "minus, to, dash",
            "/": "slash, divided by, over, out of", "*": "times, multiplied by, star",
            "x": "times, multiplied by, by", "=": "equals, is", "@": "at", "#": "sharp, number, hash",
            "$": "dollars, dollar", "€": "euros, euro", "£": "pounds, pound",
        },
        degrees="degrees, degree",
        celsius="celsius",
    ),
    has_phonemes=True,
    negators=words("not don't dont never no didn't doesn't shouldn't mustn't won't can't nothing without"),
    refusals=phrases(
        "do not, do not, do not, don't, don't, don't, dont, never, don't ever, do not ever, no need to,"
        "there is no need to, i don't want you to, i do not want to, you should not, you shouldn't,"
        "you must not, you don't need to, you don't have to, i didn't say, i did not ask you to, let's not,"
        "make sure you don't, better not, no don't, i said don't, can you not, i'd rather you didn't"
    ),
    joiners=phrases("and, and, and, and, and then, then, and also, and after that, also, but first"),
    openers=phrases(
        "please, please, can you, could you, could you please, would you, hey, okay, now, just, go ahead and"
    ),
    closers=phrases("please, please, for me, now, thanks, thank you"),
    asking=words(
        "what what's which who who's whose where where's when why how how's is are was were does did"
    ),
    pronouns=words("it them that those this these"),
    article="the",
    delay_openers=phrases("in, after"),
    possessives=("s",),
    contractions=words("it's that's what's who's where's when's how's why's there's here's he's she's let's"),
    title_words=("of", "the", "and", "in", "my"),
)  # fmt: skip

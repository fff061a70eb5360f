"""Where learning from nothing starts, so that the first beams hold something sensible."""

# "x leads a" is `x leads a`, "a leads x" is its reverse, and so is "the leader of a".
_NATURAL_WAYS = [
    *(
        (".", style, voice)
        for style, voice in (
            ("verb", "before"),
            ("of", "noun"),
            ("by", "by"),
            ("by", "after"),
            ("noun", "whose"),
        )
    ),
    *(
        ("!", style, voice)
        for style, voice in (("verb", "after"), ("verb", "by"), ("noun", "noun"), ("by", "before"))
    ),
]
FIRST_WEIGHTS = {
    "link\tcontent": 1.5,
    "link\tfunction": 0.5,
    "drop link": -1.5,
    "drop operator": -2.0,
    "drop name": -4.0,
    "drop vital": -2.5,
    "missed": -1.0,
    "parse": -0.5,
    "usual polarity": 1.0,
    "size": -1.0,
    "restricted name": -1.0,
    "tokens\t0": 1.0,
    "round trip": -2.0,
    "unspoken joins": -2.0,
    "weak\tjoin": -1.0,
    "weak\tclass": -1.0,
    "weak over\tjoin\tDO": -2.0,
    "yes or no unasked": -4.0,
    "back-off": -0.5,
    "name rank\t0": 0.5,
    "unsaid step\tjunction": -0.5,
    "unsaid step\tnamed": -1.5,
    "focus": 1.5,
    "name could be a term\tEntity": -2.0,
    "said more often": -1.0,
    "asks\thow many\tcount of numbers": -2.0,
    "defined": 3.0,
    "unnamed answer": -2.0,
    **{f"way\t{way}\t{style}\t{voice}": 0.5 for way, style, voice in _NATURAL_WAYS},
}

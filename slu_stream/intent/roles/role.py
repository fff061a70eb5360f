"""The part that a word plays in a spoken command, whatever the domain."""

from enum import IntEnum


class Role(IntEnum):
    """The numbers are the columns of the tagger's output, and so part of its file."""

    # Words that change nothing.
    FILLER = 0  # politeness, address, articles, prepositions, pronouns, light verbs: "could you turn the"
    REMARK = 1  # a reason, or the scene: "it's too dark in here", "so I can read"

    # The command itself.
    ACTION = 2  # any verb but the four kinds below: "add", "skip", "lock"
    START = 3  # "on", "open", "play", "fire up"
    STOP = 4  # "off", "cancel", "close", "shut down"
    RAISE = 5  # "up", "brighten", "louder"
    LOWER = 6  # "down", "dim", "quieter"
    THING = 7  # nouns and their modifiers: "emma's other lamp", "blue"
    NUMBER = 8  # an absolute amount with its unit: "fifty percent", "max"
    TEXT = 9  # free text, whatever its words: play "don't stop me now"

    # Qualifiers: each is carried into the result, or is a reason to reject.
    DELAY = 10  # "in ten minutes", "half an hour from now"
    TIME = 11  # any other when, how long or how often: "at seven", "until noon", "every morning"
    CONDITION = 12  # "if it rains", "when I leave"
    EXCEPTION = 13  # "but the nursery", "leave the hall on"
    NEGATION = 14  # "don't", "no need to"
    CORRECTION = 15  # the editing words: "no wait", "I mean"
    REPORT = 16  # what makes it no request: "she said", "I already turned"
    QUESTION = 17  # what opens a wh-question: "what is", "tell me how"
    POLAR = 18  # what opens a yes/no or why question: "did you", "why is"
    RELATIVE = 19  # an amount to change by: up "by five degrees"
    JOINER = 20  # between commands or targets: "and then", "as well as"
    ALTERNATIVE = 21  # "or", "either"


ROLES = list(Role)  # by number, ten times quicker than Role(number)

"""What the parser can say of a clause and of a word. The order of each is that of the network's outputs."""

from enum import IntEnum, StrEnum, auto


class Action(StrEnum):
    ON = auto()
    OFF = auto()
    TOGGLE = auto()
    OPEN = auto()
    CLOSE = auto()
    LOCK = auto()
    UNLOCK = auto()
    STOP = auto()
    SET = auto()
    RAISE = auto()
    LOWER = auto()
    PAUSE = auto()
    RESUME = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MUTE = auto()
    UNMUTE = auto()
    PLAY = auto()  # search, and play what is found
    CLEAN = auto()
    MOW = auto()
    DOCK = auto()

    TIMER_START = auto()
    TIMER_CANCEL = auto()
    TIMER_PAUSE = auto()
    TIMER_RESUME = auto()
    TIMER_ADD = auto()
    TIMER_SUBTRACT = auto()
    TIMER_STATUS = auto()
    LIST_ADD = auto()
    LIST_REMOVE = auto()
    LIST_READ = auto()
    BROADCAST = auto()
    WEATHER = auto()
    TIME = auto()
    DATE = auto()

    ASK = auto()  # whether things are in a state
    ASK_ANY = auto()
    ASK_WHICH = auto()
    ASK_COUNT = auto()
    ASK_VALUE = auto()

    NEVERMIND = auto()
    YES = auto()
    NO = auto()
    MENTION = auto()  # only a thing or an amount: "the kitchen one"
    WISH_UP = auto()  # a complaint without a request: "it's dark in here"
    WISH_DOWN = auto()

    NEGATED = auto()
    REMARK = auto()
    SCHEDULED = auto()  # with a clock time, a length of time or a condition
    OTHER = auto()


class Aspect(StrEnum):
    """The quality that the words themselves speak of: "dim" has one, and "turn down" none."""

    NONE = auto()
    BRIGHTNESS = auto()
    COLOUR = auto()
    TEMPERATURE = auto()
    VOLUME = auto()
    SPEED = auto()
    POSITION = auto()
    HUMIDITY = auto()
    MEDIA = auto()
    SETTING = auto()  # a thermostat's target, as against its reading


class Tag(StrEnum):
    NONE = auto()
    THING = auto()  # tells which device or place
    AND = auto()  # between two things that share a verb
    EXCEPT = auto()  # a thing to leave out
    PRONOUN = auto()
    HERE = auto()
    ALL = auto()
    HOUSE = auto()
    VALUE = auto()
    STEP = auto()
    STATE = auto()  # that a question asks about
    DURATION = auto()
    DELAY = auto()
    TEXT = auto()


class Mark(IntEnum):
    """The kind of name of the home's that a word is part of. It is all that the parser knows of the home."""

    NONE = 0
    DEVICE = 1
    PLACE = 2
    ROUTINE = 3  # a scene or script, whose name may be any phrase: "good night"
    PART = 4  # a word of some name, without the rest


OPERATIONS = frozenset(list(Action)[: list(Action).index(Action.TIMER_START)])
LEVELS = frozenset({Action.SET, Action.RAISE, Action.LOWER})
QUESTIONS = frozenset(action for action in Action if action.startswith("ask"))

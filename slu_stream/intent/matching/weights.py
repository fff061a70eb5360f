"""How the evidence is weighed, in nats. Chosen on the development split of benchmarks/assistants."""

# The recogniser's costs hold a general language model, which the templates replace in part.
RECOGNISER = 0.6
# Edits cost this much more where the recogniser had no doubt at all, as in typed text.
CERTAIN_EDITS = 0.5

FREE_SOUND = 1.4  # each sound that no template explains
FREE_TEXT = 1.5  # for entering a wildcard
UNKNOWN_VALUE = 4.0  # for words that are none of a list's values
ODD_AMOUNT = 1.0  # for an amount that is not spelled out in the graph
CHOICE = 0.5  # times the log of the length of a list
POLITE_SOUND = 1.0
COMMON = -8.0  # the log frequency below which a word is rare
RARE_WORD = 0.03  # the share off its edits for each nat below that
SURE_TEXT = 0.7

NETWORK = 0.7  # times the network's log odds against an intent
MAX_NETWORK = 5.0
NO_TEMPLATE = 0.0  # for speech that follows no template
OFF_TOPIC = 1.0  # times the network's log probability that the speech is a command

TEMPERATURE = 1.0
SURE_MEANING = 0.6
SECOND = 1.0
OWN_WORDS = 6.0
LOCAL_DOUBT = 1.0
STRAIN_SOUND = 1.0
SHORTFALL = 0.7

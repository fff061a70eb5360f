"""How the evidence is weighed. Costs are in nats. Chosen on the dev split of benchmarks/assistants."""

# The recogniser's costs hold a general language model, which the templates replace in part.
RECOGNISER = 0.3
NEAR = 4.0
FAR = 0.5  # added to RECOGNISER for the part of a detour beyond NEAR, or a dense lattice would spell anything
IN_FREE_TEXT = 0.4  # added to RECOGNISER in a wildcard, where nothing replaces that model
NETWORK = 0.5  # times the network's log odds against an intent
MAX_NETWORK = 5.0
OFF_TOPIC = 1.0  # times the network's log probability that the speech is on topic
UNSURE = 2.0  # times the network's log probability of its best intent

EDITS = 0.8  # times the costs of words/sound_costs.py
CERTAINTY_POWER = 3  # of the best path's share, which says how far the recogniser had no doubt
CERTAIN_EDITS = 0.6  # added to EDITS where the recogniser had no doubt, as in typed text
COMMON = -8.0  # the log frequency below which a word is rare
RARE_WORD = 0.02  # the share off its edits for each nat below that
UNSEEN_WORD = 0.55  # times the edits of a word that a general recogniser cannot write, such as "unmute"

FREE_SOUND = 1.5  # for each sound that no template explains
POLITE_SOUND = 1.4
SHORTFALL = 0.7  # the share of FREE_SOUND for each sound by which a word is shorter than its rivals
FREE_TEXT = 0.5  # for entering a wildcard
LISTED_TEXT = 2.0  # taken off for words that are one of a wildcard's examples
UNKNOWN_VALUE = 4.0  # for words that are none of a list's values
MISFIT = 6.0  # taken off that for a value of the list that the template does not take
OWN_WORDS = 7.0  # for words in place of the template's
CERTAIN_OWN_WORDS = 1.5  # taken off that where the recogniser had no doubt
ODD_AMOUNT = 1.0  # for an amount that is not spelled out in the graph
CHOICE = 0.5  # times the log of the length of a list

OVERCONFIDENCE = 2.0  # the winner's odds are divided by this to give its confidence
LOOSE_TEXT = 0.1  # taken off the log confidence in a slot of free text for each nat of edits around it
UNKNOWN_MARGIN = 3.0  # within this of the best, a reading with an unknown value stops the network's own
SUSPECT = 0.25  # the network's probability of a negated or double command at which its signs are sought
SLIGHT_STRAIN = 1.5  # up to this, "did" may well be "dim"

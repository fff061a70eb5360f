"""Every weight that decides something at serving time. A model carries its own."""

import math
from dataclasses import dataclass, field


@dataclass(frozen=True)
class DecodingConfig:
    """Costs are in nats. A default is the value for files that lack the field, so it never changes."""

    # The recogniser's costs hold a general language model, which the templates replace in part.
    recogniser: float = 0.3
    near: float = 4.0
    far: float = 0.5  # added for the part of a detour beyond `near`, or a dense lattice would spell anything
    in_free_text: float = 0.4  # added in a wildcard, where nothing replaces that model

    # The network's own hypothesis.
    command_power: float = 0.4  # of P(command), most of whose doubt the intent's probability shows already
    excluded: float = 0.2  # the weight left to intents that a request excludes: its list is no proof
    closed_bonus: float = 4.0  # for each word of a listed phrase. This is how an edited list takes effect
    open_bonus: float = 0.5  # likewise, where other words may fill the slot too

    # The network's opinion, as a prior of the grammar's search.
    network: float = 0.5  # times its log odds against an intent
    max_network: float = 5.0
    off_topic: float = 1.0  # times its log probability that the speech is on topic
    unsure: float = 2.0  # times its log probability of its best intent

    # Changed phones.
    edits: float = 0.8  # times the costs of the table of phones
    certainty_power: float = 3.0  # of the best path's share, which says how far the recogniser had no doubt
    certain_edits: float = 0.6  # added to `edits` where the recogniser had no doubt, as in typed text
    common: float = -8.0  # the log frequency below which a word is rare
    rare_word: float = 0.02  # the share off its edits for each nat below that
    unseen_word: float = 0.55  # times the edits of a word that a general recogniser cannot write: "unmute"

    # Words that are not a template's.
    free_sound: float = 1.5  # for each phone that no template explains
    polite_sound: float = 1.4
    shortfall: float = 0.7  # the share of `free_sound` for each phone by which a word is short of its rivals
    free_text: float = 0.5  # for entering a wildcard
    listed_text: float = 2.0  # taken off for words that are one of a wildcard's examples
    unknown_value: float = 4.0  # for words that are none of a list's values
    misfit: float = 6.0  # taken off that for a value of the list that the template does not take
    own_words: float = 7.0  # for words in place of the template's
    certain_own_words: float = 1.5  # taken off that where the recogniser had no doubt
    odd_amount: float = 1.0  # for an amount that is not spelled out in the graph
    choice: float = 0.5  # times the log of the length of a list

    # Accounting for words.
    misheard: float = 0.4  # the share of a word's phones that may differ from those of the template's word
    misheard_sense: float = 0.15  # likewise, for a verb, "not", "by" or "at": "stop" is not far from "start"
    slight_strain: float = 1.5  # up to this, "of" may well be "off"
    clear: float = 0.9  # the best path's share from which its words are taken as they are
    dropped: float = 0.9  # the least probability of a best path's qualifier that another path merely lacks

    # Rejection. All are probabilities.
    threshold: float = 0.5  # the least confidence, where the user sets none
    stray: float = 0.5  # that a word was said and matters
    sure_value: float = 0.5  # of a listed value or a number
    sure_text: float = 0.1  # of required free text, which is of use even when its exact words are in doubt
    maybe_lost: float = 0.3  # of a closed slot that is not on the chosen path
    suspect: float = 0.25  # of a negated or double command, from which free text is searched for its signs

    # The confidence: a weight for each of fusion.py's named scores.
    calibration: dict[str, float] = field(default_factory=lambda: {"share": 1.0})
    tie: float = 0.65  # where the runner-up has more than this of the winner's share, it is under a half
    loose_text: float = 0.0  # off its log for each nat of edits around free text. Only format 2 has any


# Format 2 halves the odds of a model that has templates.
FORMAT_2_TEMPLATES = DecodingConfig(calibration={"share": 1.0, "bias": -math.log(2)}, loose_text=0.1)

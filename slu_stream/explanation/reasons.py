"""Every reason for a rejection, with what it means and what would mend it."""

REASONS = {
    "nothing was said": "The chosen path has no words. Check the microphone and the recogniser.",
    "not an allowed intent": "It sounds like an intent that the request's list of intents leaves out.",
    "off topic": "It is like none of the model's sentences. If it is a command, train with it.",
    "correction": "The speaker took part of it back, so it is not safe to act on.",
    "negated": "It says what not to do, or makes an exception that the intent cannot carry.",
    "question": "It asks about something, and the nearest intent would do it instead.",
    "reported speech": "It tells of a command, and does not give one.",
    "condition": "It is to happen only on a condition, which no result can carry.",
    "more than one command": "It has several commands or targets. A host that supports commands gets most.",
    "delay": "It is to happen later. A host that supports a delay gets most of these.",
    "time": "It names a time or a length of time for which the intent has no slot.",
    "relative amount": "It gives an amount to change by, for which the intent has no slot.",
    "doubtful slot": "The words are no value of that slot, or two values compete. Add the value to its list.",
    "opposite verb": "The verb does not suit the intent. If it should, train with a sentence that has it.",
    "unknown word": "A word that matters is in none of the intent's sentences. Train with one that has it.",
    "incomplete": "It lacks the subject or the verb that the intent's sentences have.",
    "low confidence": "The best reading is below the threshold. Train with the sentence, or lower that.",
    "missing slot": "A slot that the intent needs was not said. The host can ask for it.",
    # Only in a Home Assistant home.
    "unknown device": "Nothing in the home has that name. Expose the device to Assist, or give it an alias.",
    "ambiguous": "Several devices fit. Name the room, or put the satellite in an area.",
    "unable": "The device cannot do that, or its state is not known.",
    "unconfirmed": "It is only an offer until the speaker says yes.",
    "unsafe": "It would open or unlock a way in, and the reading is not sure enough for that.",
}


def advice_for(reason: str | None) -> str | None:
    """A reason may name slots after a colon."""
    return REASONS.get((reason or "").partition(":")[0])

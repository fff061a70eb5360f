"""The decoding weights of a new model. `python -m benchmarks.calibration` fits the calibrations."""

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.schema import Schema

# Fitted on PocketSphinx, Whisper and typed text together, with chatter and awkward sentences among them.
WITH_TEMPLATES = DecodingConfig(
    own_words=8.0,
    threshold=0.65,  # a wrong action is taken to cost about twice as much as having to say it again
    calibration={
        "agreed": 0.515, "bias": 1.087, "command": 0.217, "doubt": 0.0, "grammar_size": -0.082,
        "intent": 0.21, "near_share": 0.487, "network": -0.832, "network_agreed": 0.338,
        "network_command": 0.739, "network_slots": 0.457, "network_support": 0.863, "network_text": -0.569,
        "qualifier": -0.987, "second_qualifier": -0.796, "share": 0.119, "strain": -0.352, "text": -0.524,
        "text_edits": -0.099, "text_support": 0.307, "text_unseen": -0.584, "unaccounted": -2.224,
    },
)  # fmt: skip
NETWORK_ALONE = DecodingConfig(calibration={"bias": 0.106, "network_support": 3.001, "share": 0.384})


def default_config(schema: Schema) -> DecodingConfig:
    return WITH_TEMPLATES if schema.automaton else NETWORK_ALONE

"""The decoding weights of a new model. `python -m benchmarks.calibration` fits the calibrations."""

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.schema import Schema

# Fitted on PocketSphinx, Whisper and typed text together, with chatter and awkward sentences among them.
WITH_TEMPLATES = DecodingConfig(
    own_words=8.0,
    threshold=0.65,  # a wrong action is taken to cost about twice as much as having to say it again
    calibration={
        "agreed": 0.549, "bias": 0.595, "command": 0.422, "doubt": -0.032, "grammar_size": -0.0,
        "intent": 0.143, "near_share": 0.465, "network": -0.445, "network_agreed": 0.124,
        "network_command": 0.716, "network_slots": 0.469, "network_support": 0.898, "network_text": -0.356,
        "qualifier": -1.223, "rivalry": -0.096, "second_qualifier": -0.75, "share": 0.113, "strain": -0.412,
        "text": -0.587, "text_edits": -0.086, "text_support": 0.327, "text_unseen": -0.595,
        "unaccounted": -1.745, "verbatim": -0.007,
    },
)  # fmt: skip
NETWORK_ALONE = DecodingConfig(calibration={"bias": 0.106, "network_support": 3.001, "share": 0.384})


def default_config(schema: Schema) -> DecodingConfig:
    return WITH_TEMPLATES if schema.automaton else NETWORK_ALONE

"""The decoding weights of a new model. `python -m benchmarks.calibration` fits the calibrations."""

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.schema import Schema

# Fitted on PocketSphinx, Whisper and typed text together, with chatter and awkward sentences among them.
WITH_TEMPLATES = DecodingConfig(
    own_words=8.0,
    threshold=0.65,  # a wrong action is taken to cost about twice as much as having to say it again
    calibration={
        "agreed": 0.544, "bias": 1.036, "command": 0.243, "doubt": -0.023, "grammar_size": -0.081,
        "intent": 0.157, "near_share": 0.497, "network": -0.861, "network_agreed": 0.348,
        "network_command": 0.694, "network_slots": 0.395, "network_support": 0.865, "network_text": -0.55,
        "qualifier": -0.752, "rivalry": 0.18, "second_qualifier": -0.862, "share": 0.113, "strain": -0.382,
        "text": -0.597, "text_edits": -0.097, "text_support": 0.305, "text_unseen": -0.601,
        "unaccounted": -2.064, "verbatim": 0.092,
    },
)  # fmt: skip
NETWORK_ALONE = DecodingConfig(calibration={"bias": 0.106, "network_support": 3.001, "share": 0.384})


def default_config(schema: Schema) -> DecodingConfig:
    return WITH_TEMPLATES if schema.automaton else NETWORK_ALONE

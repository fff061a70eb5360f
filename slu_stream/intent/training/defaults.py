"""The decoding weights of a new model. `python -m benchmarks.calibration` fits the calibrations."""

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.schema import Schema

WITH_TEMPLATES = DecodingConfig(calibration={"share": 1.0, "bias": -0.7})
NETWORK_ALONE = DecodingConfig(calibration={"share": 1.0})


def default_config(schema: Schema) -> DecodingConfig:
    return WITH_TEMPLATES if schema.automaton else NETWORK_ALONE

"""The stage's settings: `intents.slu-stream` in mycroft.conf."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from slu_stream import InputError

STAGE = "slu-stream"

_Confidence = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    conf_high: _Confidence = 0.9
    conf_med: _Confidence = 0.7
    conf_low: _Confidence = 0.5
    timeout: Annotated[float, msgspec.Meta(gt=0)] = 3.0  # a question may take 2.5 s
    lang: str | None = None
    model: str | None = None
    train: bool | None = None
    train_options: tuple[str, ...] = ()
    config: str | None = None
    broker: str | None = None
    prefix: str | None = None


def read_settings(config: Mapping[str, Any]) -> Settings:
    try:
        return msgspec.convert(config, Settings)
    except msgspec.ValidationError as error:
        raise InputError(f"intents.{STAGE} in mycroft.conf: {error}") from error

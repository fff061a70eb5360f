"""The reply to `describe`."""

from importlib.metadata import version
from typing import Any

from home_assistant_intents import get_languages
from wyoming.info import AsrModel, AsrProgram, Attribution, Info, IntentModel, IntentProgram

_VERSION = version("slu-stream")


def describe(language: str | None, *, transcribes: bool) -> Info:
    """No language, while it is not yet known, means all."""
    about: dict[str, Any] = {
        "name": "slu-stream",
        "attribution": Attribution("slu-stream", ""),
        "installed": True,
        "description": "Intents, slots and answers from speech that may be misheard",
        "version": _VERSION,
    }
    model = IntentModel(**about, languages=[language] if language else [])
    info = Info(intent=[IntentProgram(**about, models=[model])])
    if transcribes:  # here no language means none
        spoken = [language] if language else get_languages()
        info.asr = [AsrProgram(**about, models=[AsrModel(**about, languages=spoken)])]
    return info

"""Hints in the log for an operator whose set-up is not finished."""

import logging
from collections.abc import Collection

from slu_wyoming import starter

_TRAIN = "slu-stream train --home-assistant home.yaml --out home.model"
_MAX_NOTED_SATELLITES = 100

_log = logging.getLogger(__name__)


class Advice:
    """Each hint is given once."""

    def __init__(self) -> None:
        self._intents: tuple[str, ...] = ()
        self._satellites: set[str] = set()

    def on_model(self, intents: Collection[str]) -> None:
        if not intents or tuple(intents) == self._intents:
            return
        self._intents = tuple(intents)
        if starter.is_starter(intents):
            _log.warning(
                "the starter model gives Home Assistant lights by room, timers, media and questions, but "
                "knows none of your devices. Next: set `home_assistant` and `token` under [plugin.wyoming]. "
                "Or run `%s`, and serve with `--model home.model`",
                _TRAIN,
            )
        elif not any(intent.startswith("Hass") for intent in intents):
            _log.warning(
                "the model has none of Home Assistant's intents, so each of its own needs an `intent_script` "
                "there. `%s` trains the built-in ones",
                _TRAIN,
            )

    def on_missing_room(self, satellite: str, *, is_linked: bool) -> None:
        if satellite not in self._satellites and len(self._satellites) < _MAX_NOTED_SATELLITES:
            self._satellites.add(satellite)
            where = "in Home Assistant" if is_linked else "under [plugin.wyoming.rooms]"
            _log.info("%.100r has no room; give it one %s", satellite, where)

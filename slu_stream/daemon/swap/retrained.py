"""Where the models that plugins have trained are kept. No file of the user's or the package's is replaced."""

from contextlib import suppress
from pathlib import Path

from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.delivery.journal import state_folder
from slu_stream.daemon.settings import Settings
from slu_stream.errors import InputError
from slu_stream.files import content_id, read_bytes


def place_for(plugin: str, settings: Settings) -> Path:
    """A retrained model stands in for one content of the `model` setting, on one broker.

    So a model that the operator puts into service later wins, and another assistant's is never served.
    """
    broker = str(find_broker(settings)) if settings.broker else ""
    replaced = content_id(read_bytes(settings.model)) if settings.model else "starter"
    try:
        folder = state_folder(settings.state_folder) / "retrained"
    except RuntimeError as error:
        raise InputError("this user has no home; set state_folder, to keep the retrained model") from error
    return folder / f"{plugin}-{content_id(broker.encode())[:6]}-{replaced}.model"


def latest_retrained(settings: Settings) -> Path | None:
    """The model that one of the enabled plugins trained last."""
    times = {}
    for plugin in settings.plugins:
        with suppress(OSError, InputError):
            path = place_for(plugin, settings)
            times[path] = path.stat().st_mtime_ns
    return max(times, key=times.__getitem__, default=None)

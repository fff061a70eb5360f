"""Structured logs: a fixed message for each kind of event, with its facts as fields."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime
from pathlib import Path

_BURST, _PERIOD = 20, 10.0
_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


def describe_fault(error: BaseException) -> str:
    """What was raised and where. Its message is left out, because it may quote an utterance."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__} at {places}"


class Formatter(logging.Formatter):
    def __init__(self, as_json: bool, tracebacks: bool) -> None:
        super().__init__()
        self._as_json, self._tracebacks = as_json, tracebacks

    def format(self, record: logging.LogRecord) -> str:
        facts = {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info and (error := record.exc_info[1]):
            facts["fault"] = (
                self.formatException(record.exc_info) if self._tracebacks else describe_fault(error)
            )
        moment, level = datetime.fromtimestamp(record.created, UTC), record.levelname.lower()
        if self._as_json:
            head = {"time": moment.isoformat(timespec="milliseconds"), "level": level}
            return json.dumps({**head, "event": record.getMessage(), **facts}, default=str)
        fields = "".join(f" {name}={json.dumps(value, default=str)}" for name, value in facts.items())
        return f"{moment.astimezone():%H:%M:%S} {level:<7} {record.getMessage()}{fields}"


class Throttle(logging.Filter):
    """Keeps a flood of bad messages from filling the disk. The next line let through counts the rest."""

    def __init__(self) -> None:
        super().__init__()
        self._periods: dict[tuple[str, int], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        place = record.pathname, record.lineno
        began, count = self._periods.get(place, (record.created, 0))
        if not 0 <= record.created - began < _PERIOD:
            if count > _BURST:
                record.suppressed = count - _BURST
            began, count = record.created, 0
        self._periods[place] = began, count + 1
        return count < _BURST


def start_logging(form: str, level: str) -> None:
    """Text for a person at a terminal, JSON Lines for anything else."""
    handler = logging.StreamHandler(sys.stderr)
    as_json = form == "json" or (form == "auto" and not sys.stderr.isatty())
    handler.setFormatter(Formatter(as_json, tracebacks=level == "debug"))
    handler.addFilter(Throttle())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("slu_stream").setLevel(level.upper())
    logging.captureWarnings(True)

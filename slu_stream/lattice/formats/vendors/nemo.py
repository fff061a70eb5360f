"""NVIDIA NeMo: the rows of a manifest that `transcribe_speech.py` has written."""

from msgspec import Struct

from slu_stream.errors import InputError
from slu_stream.lattice.formats.assembly import Choice
from slu_stream.lattice.formats.vendors.phrases import (
    Confidence,
    Message,
    Phrase,
    distinct,
    led_by_first,
    shaped,
    spoken_words,
    transcript,
)

_GREATEST_SCORE = 1e30  # in size. A beam that was never filled scores minus infinity.


class _Row(Struct):
    predtext: str
    beams: list[tuple[str, float]] | None = None
    wordconfidence: list[Confidence] | None = None


def recognises(message: Message) -> bool:
    return "audiofilepath" in message or bool(_predictions(message))


def read(message: Message) -> list[Phrase]:
    predictions = _predictions(message)
    if not predictions:
        raise InputError(
            "this row of a NeMo manifest has no `pred_text`, and its `text` is the reference, not what was "
            "recognised; give the manifest that transcribe_speech.py writes"
        )
    if len(predictions) > 1 and "predtext" not in message:
        raise InputError("this NeMo manifest has the predictions of several models; name one `pred_text`")
    row = shaped({"predtext": message[predictions[0]]} | message, _Row)
    return [Phrase(_choices(row), channel=object())]  # a recording of its own, never joined to another row


def _predictions(message: Message) -> list[str]:
    """`pred_text`, to which `append_pred` adds the model's name."""
    return [key for key in message if key.startswith("predtext")]


def _choices(row: _Row) -> list[Choice]:
    beams = distinct([(text, score) for text, score in row.beams or () if abs(score) < _GREATEST_SCORE])
    # Beams that do not begin with the prediction are left from another model's run.
    if len(beams) > 1 and next(iter(beams)) == spoken_words(row.predtext):
        return led_by_first(beams)
    return transcript(row.predtext, zip(row.predtext.split(), row.wordconfidence or (), strict=False))

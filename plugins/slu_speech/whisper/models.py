"""From the name of a Whisper model to a folder that CTranslate2 can load: fetched once, converted once."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import huggingface_hub as hub
from huggingface_hub import errors

from slu_stream import InputError

_CONVERTED = ("model.bin", "config.json", "vocabulary.*")
_ORIGINAL = ("model*.safetensors", "config.json", "tokenizer.json")
_UNUSED = ("*.fp32*", "*/*")  # some hub models have their weights twice
_CONVERSION = 1  # raised when conversion.py writes something else


def default_model(language: str) -> str:
    return "openai/whisper-base.en" if language == "en" else "openai/whisper-base"


def locate(name: str) -> Path:
    """`name` is a folder, a name on the Hugging Face hub, or one of OpenAI's sizes, such as `small.en`."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path's own raises for an unknown user
    try:
        is_local = path.exists() or name.startswith(("/", ".", "~"))
        folder = path if is_local else _fetch(name if "/" in name else f"openai/whisper-{name}")
        if _holds(folder, _CONVERTED):
            return folder
        if _holds(folder, _ORIGINAL):
            return _converted(folder)
    except OSError as error:
        raise InputError(f"{name}: {error}; HF_HOME chooses where models are kept") from error
    raise InputError(
        f"{name}: not a Whisper model; expected a folder with {', '.join(_CONVERTED)} (CTranslate2),"
        f" or with {', '.join(_ORIGINAL)}"
    )


def _holds(folder: Path, files: tuple[str, ...]) -> bool:
    return all(any(folder.glob(pattern)) for pattern in files)


def _fetch(name: str) -> Path:
    """The hub is not asked about a model that is already here."""

    def snapshot(*, offline: bool) -> Path:
        wanted = [*_CONVERTED, *_ORIGINAL]
        return Path(
            hub.snapshot_download(
                name, allow_patterns=wanted, ignore_patterns=list(_UNUSED), local_files_only=offline
            )
        )

    try:
        with suppress(errors.LocalEntryNotFoundError):
            if _holds(folder := snapshot(offline=True), _CONVERTED) or _holds(folder, _ORIGINAL):
                return folder
        return snapshot(offline=False)
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise InputError(f"{name}: no such folder, and no such model on the Hugging Face hub") from error
    except Exception as error:  # the hub passes on those of whichever HTTP library it uses
        raise InputError(
            f"cannot download {name} ({type(error).__name__}), and there is no copy here: connect once,"
            " or give a model's folder or `pocketsphinx` as the recogniser"
        ) from error


def _converted(source: Path) -> Path:
    files = sorted(file for pattern in _ORIGINAL for file in source.glob(pattern))
    marks = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    cache = hub.cached_assets_path("slu-stream", "whisper", str(_CONVERSION))
    target = cache / hashlib.sha256(repr(marks).encode()).hexdigest()[:16]
    if not target.exists():
        from slu_speech.whisper.conversion import convert

        with TemporaryDirectory(dir=cache) as scratch:  # so that nobody finds half a model
            (draft := Path(scratch, "model")).mkdir()
            try:
                convert(source, draft)
            except OSError:
                raise
            except Exception as error:  # the tokenizer's library has no class of its own
                raise InputError(f"{source}: not a whole Whisper model ({error!r})") from error
            with suppress(OSError):  # another process was quicker
                draft.rename(target)
    return target

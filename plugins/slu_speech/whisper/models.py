"""From the name of a Whisper model to a folder that CTranslate2 can load: fetched once, converted once."""

import hashlib
import logging
import os
import re
import sys
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

import huggingface_hub as hub
from huggingface_hub import constants, errors
from huggingface_hub.utils.tqdm import disable_progress_bars

from slu_stream import InputError

_SIZES = re.compile(r"(tiny|base|small|medium)(\.en)?|large(-v2|-v3|-v3-turbo)?")
_CONVERTED = ("model.bin", "vocabulary.*", "config.json")
_ORIGINAL = ("model*.safetensors", "tokenizer.json", "config.json")
_PATIENCE = 30.0  # seconds, for the hub's first reply
_CONVERSION = 1  # raised when conversion.py writes something else

_log = logging.getLogger(__name__)


def default_model(language: str) -> str:
    return "openai/whisper-base.en" if language == "en" else "openai/whisper-base"


def locate(name: str) -> Path:
    """`name` is a folder, a name on the Hugging Face hub, or one of OpenAI's sizes, such as `small.en`."""
    try:
        folder = _folder(name)
        if _holds(folder, _CONVERTED):
            return folder
        if _holds(folder, _ORIGINAL):
            return _converted(folder)
    except OSError as error:
        raise InputError(f"{name}: {error}; HF_HOME chooses where models are kept") from error
    raise InputError(
        f"{name}: not a Whisper model; expected a folder with {', '.join(_CONVERTED)} (CTranslate2),"
        f" or with {', '.join(_ORIGINAL)}, as files or unbroken links"
    )


def _folder(name: str) -> Path:
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path's own raises for an unknown user
    if (latest := path / "refs" / "main").is_file():  # a model's folder in the hub's cache
        return path / "snapshots" / latest.read_text().strip()
    if name and path.exists():
        return path
    if _SIZES.fullmatch(name):
        return _fetch(f"openai/whisper-{name}")
    if re.fullmatch(r"\w[\w.-]*/[\w.-]+", name):
        return _fetch(name)
    raise InputError(
        f"the recogniser `{name}` is no folder; others are `whisper`, `pocketsphinx`,"
        " a size such as `small.en`, and a hub name such as `openai/whisper-small`"
    )


def _holds(folder: Path, files: tuple[str, ...]) -> bool:
    return all(any(file.is_file() for file in folder.glob(pattern)) for pattern in files)


def _fetch(name: str) -> Path:
    """The hub is not asked about a model that is already here. Its configuration comes last, to show that."""
    try:
        config = hub.try_to_load_from_cache(name, "config.json")
        if isinstance(config, str) and any(
            _holds(Path(config).parent, form) for form in (_CONVERTED, _ORIGINAL)
        ):
            return Path(config).parent
        return _download(name)
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise InputError(f"{name}: no such folder, and no such model on the Hugging Face hub") from error
    except Exception as error:  # the hub passes on those of whichever HTTP library it uses
        if isinstance(error, InputError) or (isinstance(error, OSError) and error.errno):  # or the disk's
            raise
        cause = "HF_HUB_OFFLINE is set" if constants.HF_HUB_OFFLINE else type(error).__name__
        raise InputError(
            f"cannot download {name} ({cause}), and there is no copy here: connect once,"
            " or give a model's folder or `pocketsphinx` as the recogniser"
        ) from error


def _download(name: str) -> Path:
    """File by file on this thread, since the hub's own pool of threads would hold up an exit."""
    listed = [each.rfilename for each in hub.model_info(name, timeout=_PATIENCE).siblings or []]
    # Some models have their weights twice, or in several folders.
    offered = [file for file in listed if "/" not in file and ".fp32" not in file]
    wanted = _CONVERTED if "model.bin" in offered else _ORIGINAL
    files = [file for pattern in wanted for file in offered if fnmatch(file, pattern)]
    if not all(any(fnmatch(file, pattern) for file in files) for pattern in wanted):
        raise InputError(f"{name}: the hub has it in neither the original form nor CTranslate2's")
    _log.warning("downloading %s, once, into %s", name, constants.HF_HUB_CACHE)
    if not sys.stderr.isatty():
        disable_progress_bars()  # they would break the lines of a log
    return [Path(hub.hf_hub_download(name, file)).parent for file in files][-1]


def _converted(source: Path) -> Path:
    files = sorted(file for pattern in _ORIGINAL for file in source.glob(pattern))
    marks: object = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    if source.parent.name == "snapshots":  # named by its commit, which holds when the cache is copied
        marks = source.parent.parent.name, source.name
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

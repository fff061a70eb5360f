"""Where training finds word vectors: a model file, a GloVe file, a folder or a hub name."""

import json
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open

from slu_stream.errors import InputError
from slu_stream.files import read_lines
from slu_stream.words.vectors import WordVectors

# The input table's name in BERT-like encoders, in T5 and in static embedding models.
_TABLE_NAMES = ("word_embeddings.weight", "embed_tokens.weight", "shared.weight", "embeddings")
_HUB_FILES = ("model.safetensors", "tokenizer.json")


def read_vectors(source: str) -> WordVectors:
    path = Path(source)
    if path.is_dir():
        return _read_encoder(*(path / name for name in _HUB_FILES))
    if path.suffix.lower() == ".model":
        try:
            return WordVectors.load(path)
        except (OSError, SafetensorError, KeyError) as error:
            raise InputError(f"{path}: not a readable slu-stream model ({error})") from error
    if path.exists() or path.suffix.lower() in {".txt", ".vec", ".gz"}:
        return _read_glove(path)
    return _read_encoder(*_download(source))


def _download(name: str) -> list[Path]:
    from huggingface_hub import hf_hub_download

    try:
        return [Path(hf_hub_download(name, file)) for file in _HUB_FILES]
    except Exception as error:  # the hub's client raises its own, httpx's and the system's errors
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"{name}: no such file or folder, and the model hub did not give it: {cause}"
        ) from error


def _read_encoder(weights: Path, tokenizer: Path) -> WordVectors:
    try:
        with safe_open(weights, "pt") as file:  # numpy has no bfloat16
            names = [name for name in file.keys() if name.endswith(_TABLE_NAMES)]  # noqa: SIM118 - no dict
            if not names:
                raise InputError(f"{weights}: holds no table of word vectors")
            table = file.get_tensor(names[0]).float().numpy()
        return WordVectors.from_table(table, tokenizer.read_text(encoding="utf-8"))
    except (OSError, SafetensorError) as error:
        raise InputError(f"{weights.parent}: needs {' and '.join(_HUB_FILES)} ({error})") from error


def _read_glove(path: Path) -> WordVectors:
    """A word and its numbers on each line. fastText's first line, two counts, is passed over."""
    rows: dict[str, np.ndarray] = {}
    size = 0
    for place, line in read_lines(path):
        fields = line.split()
        if not size and len(fields) <= 2:
            continue
        size = size or len(fields) - 1
        try:
            vector = np.array(fields[-size:], np.float32)
            word = b" ".join(fields[:-size]).decode().lower()  # a few GloVe "words" hold spaces
        except ValueError as error:
            raise InputError(f"{place}: expected a word and {size} numbers ({error})") from error
        if not word or not np.isfinite(vector).all():
            raise InputError(f"{place}: expected a word and {size} finite numbers")
        rows.setdefault(word, vector)
    if not rows:
        raise InputError(f"{path}: holds no word vectors")
    return WordVectors.from_table(np.stack(list(rows.values())), json.dumps(list(rows)))

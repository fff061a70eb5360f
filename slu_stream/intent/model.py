"""A trained model and its one file. docs/models.md describes the format."""

import hashlib
import json
import math
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from slu_stream.arrays import Floats
from slu_stream.errors import InputError
from slu_stream.files import blamed_on, content_id, read_bytes, write_atomically
from slu_stream.intent.network.batch import Pooling
from slu_stream.intent.schema import Schema
from slu_stream.words.vectors import WordVectors

FORMAT_VERSION = 2  # version 1 has no automaton, contexts or implied slots, and is read as it is
_FORMAT = "slu-stream model"
_WEIGHTS = "network."
_DTYPES = {"F32": np.float32, "I8": np.int8, "U8": np.uint8}


@dataclass(frozen=True)
class Architecture:
    cell: Literal["gru", "sigmoid"]
    units: int
    pooling: Pooling
    max_arcs: int  # lattices are pruned to this budget and beam before the network sees them
    beam: float


@dataclass(frozen=True)
class Model:
    architecture: Architecture
    schema: Schema
    vectors: WordVectors
    weights: dict[str, Floats]
    temperature: float = 1.0
    probes: dict[str, str] = field(default_factory=dict)  # sentences, and the intent that each must get
    training: dict[str, Any] = field(default_factory=dict)  # for people: how the model was made


def save_model(model: Model, path: Path) -> str:
    """Write the file, and return the id of its content."""
    description = {
        "architecture": asdict(model.architecture),
        "schema": asdict(model.schema),
        "temperature": model.temperature,
        "probes": model.probes,
        "training": model.training,
    }
    tensors = model.vectors.tensors() | {"description": _json_tensor(description)}
    tensors |= {_WEIGHTS + name: np.ascontiguousarray(weight) for name, weight in model.weights.items()}
    header = {"format": _FORMAT, "version": FORMAT_VERSION, "sha256": _checksum(tensors)}
    data = safetensors.numpy.save(tensors | {"header": _json_tensor(header)})
    write_atomically(path, data)
    return content_id(data)


def load_model(path: Path) -> tuple[Model, str]:
    """The model, and the id of the very bytes that it was read from."""
    data = read_bytes(path)
    with blamed_on(path):
        try:
            return _parse(_tensors(data)), content_id(data)
        except InputError:
            raise
        except (KeyError, TypeError, ValueError, OverflowError, RecursionError) as error:
            raise InputError("not a slu-stream model, or an incomplete one") from error


def _tensors(data: bytes) -> dict[str, NDArray[Any]]:
    """safetensors' own loader copies under the GIL, which stalls a serving worker for the whole of a swap."""
    body = 8 + int.from_bytes(data[:8], "little")
    return {
        name: np.frombuffer(
            data, _DTYPES[each["dtype"]], math.prod(each["shape"]), body + each["data_offsets"][0]
        )
        .reshape(each["shape"])
        .copy()
        for name, each in dict(json.loads(data[8:body])).items()
    }


def _parse(tensors: dict[str, NDArray[Any]]) -> Model:
    header = json.loads(tensors.pop("header").tobytes())
    if header["format"] != _FORMAT:
        raise InputError("not a slu-stream model")
    if header["version"] > FORMAT_VERSION:
        raise InputError(
            f"model format {header['version']} is newer than this release reads ({FORMAT_VERSION});"
            " upgrade slu-stream"
        )
    if header["sha256"] != _checksum(tensors):
        raise InputError("the model is damaged: its checksum does not match")
    description = json.loads(tensors["description"].tobytes())
    return Model(
        architecture=Architecture(**description.pop("architecture")),
        schema=Schema.from_json(description.pop("schema")),
        vectors=WordVectors.from_tensors(tensors),
        weights={name.removeprefix(_WEIGHTS): tensors[name] for name in tensors if name.startswith(_WEIGHTS)},
        **description,
    )


def _json_tensor(value: object) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(value).encode(), np.uint8)


def _checksum(tensors: dict[str, NDArray[Any]]) -> str:
    digest = hashlib.sha256()
    for name in sorted(tensors):
        digest.update(f"{name} {tensors[name].dtype} {tensors[name].shape}".encode())
        digest.update(np.ascontiguousarray(tensors[name]).data)
    return digest.hexdigest()

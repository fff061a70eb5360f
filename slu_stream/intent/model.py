"""A trained model and its one file. docs/models.md describes the format."""

import hashlib
import json
import math
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from slu_stream.arrays import Floats
from slu_stream.errors import InputError
from slu_stream.files import blamed_on, content_id, read_bytes, write_atomically
from slu_stream.intent.config import FORMAT_2_TEMPLATES, DecodingConfig
from slu_stream.intent.grammar.automaton import PackedStates
from slu_stream.intent.grammar.graph import DecodingGraph, graph_tensors, read_graph
from slu_stream.intent.network.batch import Pooling
from slu_stream.intent.roles.tagger import Tensors, default_tensors
from slu_stream.intent.schema import Schema
from slu_stream.words.vectors import WordVectors

# Version 1 has no automaton, contexts or implied slots. Versions 1 and 2 have no config, wordings or tagger.
# Versions 1 to 3 have no compiled graph, and keep the automaton's states in the description.
FORMAT_VERSION = 4
_FORMAT = "slu-stream model"
_WEIGHTS, _TAGGER, _GRAPH, _STATES = "network.", "roles.", "graph.", "states."
_DTYPES = {"F32": np.float32, "I32": np.int32, "I8": np.int8, "U8": np.uint8}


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
    config: DecodingConfig = field(default_factory=DecodingConfig)
    tagger: Tensors = field(default_factory=dict)  # of words' roles; empty where a word list gives them

    @cached_property
    def graph(self) -> DecodingGraph | None:
        """The templates in sounds. It is no field, so a copy with other lists or weights compiles its own."""
        from slu_stream.intent.grammar.compiler import compile_graph  # the network alone needs less

        automaton = self.schema.automaton
        return None if automaton is None else compile_graph(self.schema, automaton, self.config)


def save_model(model: Model, path: Path) -> str:
    """Write the file, and return the id of its content."""
    schema, tensors = model.schema, model.vectors.tensors()
    if schema.automaton and model.graph:
        states = PackedStates.of(schema.automaton.states)
        schema = replace(schema, automaton=replace(schema.automaton, states=[]))
        tensors |= {_STATES + "first": states.first, _STATES + "arcs": states.arcs}
        tensors |= {_GRAPH + name: tensor for name, tensor in graph_tensors(model.graph).items()}
    description = {
        "architecture": asdict(model.architecture),
        "schema": asdict(schema),
        "temperature": model.temperature,
        "probes": model.probes,
        "training": model.training,
        "config": asdict(model.config),
    }
    tensors |= {"description": _json_tensor(description)}
    tensors |= {_WEIGHTS + name: np.ascontiguousarray(weight) for name, weight in model.weights.items()}
    tensors |= {_TAGGER + name: np.ascontiguousarray(tensor) for name, tensor in model.tagger.items()}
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
    if packed := _under(_STATES, tensors):
        description["schema"]["automaton"]["states"] = PackedStates(**packed)
    schema = Schema.from_json(description.pop("schema"))
    if header["version"] < 3:
        config, tagger = (
            FORMAT_2_TEMPLATES if schema.automaton else DecodingConfig(),
            default_tensors(schema.language),
        )
    else:
        config, tagger = DecodingConfig(**description.pop("config")), _under(_TAGGER, tensors)
    model = Model(
        architecture=Architecture(**description.pop("architecture")),
        schema=schema,
        vectors=WordVectors.from_tensors(tensors),
        weights=_under(_WEIGHTS, tensors),
        config=config,
        tagger=tagger,
        **description,
    )
    if stored := _under(_GRAPH, tensors):
        vars(model)["graph"] = read_graph(stored)
    return model


def _under(prefix: str, tensors: Tensors) -> dict[str, NDArray[Any]]:
    return {name.removeprefix(prefix): tensor for name, tensor in tensors.items() if name.startswith(prefix)}


def _json_tensor(value: object) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(value).encode(), np.uint8)


def _checksum(tensors: dict[str, NDArray[Any]]) -> str:
    digest = hashlib.sha256()
    for name in sorted(tensors):
        digest.update(f"{name} {tensors[name].dtype} {tensors[name].shape}".encode())
        digest.update(np.ascontiguousarray(tensors[name]).data)
    return digest.hexdigest()

"""Converts a Whisper model from its original safetensors to CTranslate2's form, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

Weights = dict[str, NDArray[Any]]


def convert(source: Path, target: Path) -> None:
    """Writes 8-bit weights and the tokenizer into the existing folder `target`."""
    config = json.loads((source / "config.json").read_bytes())
    weights = {
        name.removeprefix("model."): tensor.astype(np.float32)
        for file in sorted(source.glob("model*.safetensors"))
        for name, tensor in load_file(file).items()
    }
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    # Older tokenizers lack the timestamps, which are the last tokens.
    tokens = sorted(vocabulary := tokenizer.get_vocab(), key=vocabulary.__getitem__)
    tokens += [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = []
    spec.config.suppress_ids_begin = [vocabulary["\u0120"], vocabulary["<|endoftext|>"]]  # no blank start
    spec.config.lang_ids = []
    spec.config.alignment_heads = [(config["decoder_layers"] - 1, 0)]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _fill(encoder.conv1, weights, "encoder.conv1")
    _fill(encoder.conv2, weights, "encoder.conv2")
    _fill_stack(encoder, weights, "encoder")


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    _fill_stack(decoder, weights, "decoder")
    for number, layer in enumerate(decoder.layer):
        name = f"decoder.layers.{number}.encoder_attn"
        _fill_attention(layer.attention, weights, name, ("q", "kv"))


def _fill_stack(stack: Any, weights: Weights, side: str) -> None:
    stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, f"{side}.layer_norm")
    for number, layer in enumerate(stack.layer):
        name = f"{side}.layers.{number}"
        _fill_attention(layer.self_attention, weights, f"{name}.self_attn", ("qkv",))
        _fill_norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
        _fill(layer.ffn.linear_0, weights, f"{name}.fc1")
        _fill(layer.ffn.linear_1, weights, f"{name}.fc2")


def _fill_attention(attention: Any, weights: Weights, name: str, fused: tuple[str, ...]) -> None:
    """`fused` tells which of the query, key and value projections share a matrix. Keys have no bias."""
    no_bias = np.zeros_like(weights[f"{name}.q_proj.bias"])
    for linear, parts in zip(attention.linear, fused, strict=False):
        linear.weight = np.concatenate([weights[f"{name}.{part}_proj.weight"] for part in parts])
        linear.bias = np.concatenate([weights.get(f"{name}.{part}_proj.bias", no_bias) for part in parts])
    _fill(attention.linear[-1], weights, f"{name}.out_proj")
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")


def _fill(layer: Any, weights: Weights, name: str) -> None:
    layer.weight, layer.bias = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

import json

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import ByteLevelBPETokenizer

WIDTH = 16
SPECIAL = "endoftext startoftranscript en translate transcribe startoflm startofprev nocaptions notimestamps"


@pytest.fixture(scope="package")
def original(tmp_path_factory):
    """A Whisper model of random weights, with the files and names of OpenAI's on the hub."""
    folder, rng = tmp_path_factory.mktemp("original"), np.random.default_rng(0)
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(["turn on the kitchen lights, then the café's"] * 2, show_progress=False)
    tokenizer.add_special_tokens([f"<|{name}|>" for name in SPECIAL.split()])
    tokenizer.save(str(folder / "tokenizer.json"))
    size = tokenizer.get_vocab_size() + 1501
    counts = {
        f"{side}_{what}": 1 for side in ("encoder", "decoder") for what in ("layers", "attention_heads")
    }
    (folder / "config.json").write_text(json.dumps(counts | {"vocab_size": size}))

    shapes = {"encoder.conv1": (WIDTH, 80, 3), "encoder.conv2": (WIDTH, WIDTH, 3)}
    shapes |= {"encoder.embed_positions": (1500, WIDTH), "decoder.embed_positions": (448, WIDTH)}
    shapes["decoder.embed_tokens"] = (size, WIDTH)
    for side, attentions in (("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"])):
        layer = f"{side}.layers.0"
        matrices = [
            "fc1",
            "fc2",
            *(f"{each}.{part}_proj" for each in attentions for part in ("q", "k", "v", "out")),
        ]
        shapes |= {f"{layer}.{name}": (WIDTH, WIDTH) for name in matrices}
        shapes |= {f"{layer}.{name}_layer_norm": (WIDTH,) for name in ("final", *attentions)}
        shapes[f"{side}.layer_norm"] = (WIDTH,)
    weights = {f"model.{name}.weight": rng.normal(size=shape) for name, shape in shapes.items()}
    biased = [name for name in shapes if "embed" not in name and "k_proj" not in name]
    weights |= {f"model.{name}.bias": rng.normal(size=WIDTH) for name in biased}
    save_file({name: each.astype(np.float16) for name, each in weights.items()}, folder / "model.safetensors")
    return folder

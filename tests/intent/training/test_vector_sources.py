import gzip

import numpy as np
import pytest
import safetensors.numpy
from tokenizers import Tokenizer, models

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.intent.training.vector_sources import read_vectors

GLOVE = "lamp 1 0.1 0\nLight 0.9 0.2 0\nsong -1 0 1\ntune -0.9 0 1.1\n"


def nearest(vectors, word, others):
    rows = vectors.embed([word, *others])
    return others[np.argmax(rows[1:] @ rows[0])]


@pytest.mark.parametrize("text", [GLOVE, "4 3\n" + GLOVE, "\ufeff" + GLOVE.replace("\n", " \r\n\r\n")])
def test_glove_text(tmp_path, text):
    (tmp_path / "v.txt.gz").write_bytes(gzip.compress(text.encode()))
    vectors = read_vectors(str(tmp_path / "v.txt.gz"))
    assert nearest(vectors, "lamp", ["song", "light", "tune"]) == "light"
    assert not vectors.embed(["unheard"]).any()


@pytest.mark.parametrize("line", ["tone 1 2", "tone 1 x 2", "tone 1 nan 2"])
def test_a_faulty_glove_line_is_named(tmp_path, line):
    (tmp_path / "v.txt").write_text(GLOVE + line)
    with pytest.raises(InputError, match=r"v\.txt:5: expected a word and 3"):
        read_vectors(str(tmp_path / "v.txt"))


def test_an_encoders_folder(tmp_path):
    with pytest.raises(InputError, match=r"needs model\.safetensors"):
        read_vectors(str(tmp_path))
    pieces = {"[UNK]": 0, "lamp": 1, "##s": 2, "song": 3}
    Tokenizer(models.WordPiece(pieces, unk_token="[UNK]")).save(str(tmp_path / "tokenizer.json"))
    table = {"embeddings.word_embeddings.weight": np.eye(4, dtype=np.float32)}
    safetensors.numpy.save_file(table, tmp_path / "model.safetensors")
    assert nearest(read_vectors(str(tmp_path)), "lamps", ["song", "lamp"]) == "lamp"


def test_the_starters_vectors_know_every_word():
    vectors = read_vectors(str(starter.MODEL))
    assert nearest(vectors, "lamplights", ["timer", "light", "france"]) == "light"

"""Finding, fetching and converting models. The hub is a server on loopback, and the weights are random."""

import hashlib
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest
from tokenizers import Tokenizer

from rigs.rig import WorkerProcess, free_port
from slu_speech.whisper.models import locate
from slu_speech.whisper.recogniser import Whisper
from slu_speech.whisper.tokens import Tokens
from slu_stream import InputError, Vocabulary
from tests.sounds import music, pcm, record

SOUND = pcm(music(1))
COMMIT = "1" * 40


@pytest.fixture(autouse=True)
def assets(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("HF_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(
        huggingface_hub,
        "cached_assets_path",
        lambda *_: (tmp_path / "assets").mkdir(exist_ok=True) or tmp_path / "assets",
    )


@pytest.fixture
def hub(original):
    """Serves the model as `openai/whisper-base.en`."""
    files = {file.name: file.read_bytes() for file in original.iterdir()} | {"flax_model.msgpack": b"unused"}

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.asked.append(path := self.path.partition("?")[0])
            if "/tree/" in path:
                listed = [
                    {"type": "file", "path": name, "size": len(files[name]), "oid": COMMIT} for name in files
                ]
            else:
                listed = {"id": "whisper", "sha": COMMIT, "siblings": [{"rfilename": name} for name in files]}
            body = files[path.rpartition("/")[2]] if "/resolve/" in path else json.dumps(listed).encode()
            self.send_response(200 if "whisper-base.en" in path else 404)
            if "whisper-base.en" not in path:
                self.send_header("X-Error-Code", "RepoNotFound")
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def hub_settings(folder, port):
    return {"HF_HOME": str(folder / "hub"), "HF_ENDPOINT": f"http://127.0.0.1:{port}"}


def listen(folder, port, *options):
    environment = os.environ | hub_settings(folder, port)
    command = [sys.executable, "-m", "slu_stream", "listen", "--model", "starter", *options]
    sound = record(folder / "music.wav", music(1))
    return subprocess.run([*command, sound], env=environment, capture_output=True, text=True, check=False)


def test_the_default_model_is_fetched_once_and_then_needs_no_network(tmp_path, hub):
    first = listen(tmp_path, hub.server_port)
    assert (first.returncode, first.stdout.split()) == (0, ["rejected", "nothing", "was", "said"]), (
        first.stderr
    )
    assert "model.safetensors" in "".join(hub.asked)
    assert "flax" not in "".join(hub.asked)
    hub.asked.clear()
    again = listen(tmp_path, hub.server_port)
    assert (again.stdout, again.stderr, hub.asked) == (first.stdout, "", [])
    [told] = first.stderr.splitlines()
    assert told.startswith("downloading openai/whisper-base.en")

    copy = shutil.copytree(tmp_path / "hub", tmp_path / "elsewhere", symlinks=True)
    assert locate(str(copy / "hub/models--openai--whisper-base.en")) == locate(
        str(tmp_path / "hub/hub/models--openai--whisper-base.en")
    )


async def test_a_worker_stops_in_the_midst_of_a_download(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent_hub:
        settings = {
            "plugins": "wyoming",
            "plugin_wyoming_port": free_port(),
            "plugin_wyoming_recogniser": "base",
        }
        worker = WorkerProcess(tmp_path, embedded_broker=f"127.0.0.1:{free_port()}", **settings)
        worker.environment |= hub_settings(tmp_path, silent_hub.getsockname()[1])
        with worker:
            await worker.ready()
            silent_hub.settimeout(60)
            with silent_hub.accept()[0]:
                assert worker.stop() == 0


@pytest.mark.parametrize("name", ["pocketsphynx", "whisper-tiny.en", "./absent", "/absent/model", ""])
def test_a_slip_in_a_name_is_told_without_asking_the_hub(name):
    with pytest.raises(InputError, match="is no folder; others are"):
        locate(name)


def test_a_cache_that_cannot_be_written_is_not_blamed_on_the_network(tmp_path, hub):
    (tmp_path / "hub").write_text("a file in the way")
    assert "HF_HOME chooses" in listen(tmp_path, hub.server_port).stderr


def test_with_no_network_and_no_copy_one_line_says_what_to_do(tmp_path):
    run = listen(tmp_path, free_port())
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "cannot download openai/whisper-base.en" in run.stderr
    assert "folder or `pocketsphinx`" in run.stderr


def test_a_name_that_the_hub_lacks_is_named(tmp_path, hub):
    run = listen(tmp_path, hub.server_port, "--recogniser", "openai/whisper-huge")
    assert run.returncode == 2
    assert "openai/whisper-huge: no such folder, and no such model" in run.stderr


def test_a_folder_is_converted_once_and_again_when_it_changes(original, tmp_path):
    folder = shutil.copytree(original, tmp_path / "own")
    first = locate(str(folder))
    written = (first / "model.bin").stat().st_mtime_ns
    assert (locate(str(folder)), (first / "model.bin").stat().st_mtime_ns) == (first, written)
    os.utime(folder / "model.safetensors", (0, 0))
    assert locate(str(folder)) != first
    assert sorted(os.listdir(folder)) == sorted(os.listdir(original))  # noqa: PTH208


def test_a_converted_model_needs_no_tokenizer_and_may_list_its_tokens_as_text(original, tmp_path):
    folder = shutil.copytree(locate(str(original)), tmp_path / "converted")
    (folder / "tokenizer.json").unlink()
    tokens = json.loads((folder / "vocabulary.json").read_bytes())
    (folder / "vocabulary.json").unlink()
    (folder / "vocabulary.txt").write_text("\n".join(tokens) + "\n", "utf-8")
    vocabulary = Vocabulary("en", ("kitchen",))
    heard = Whisper(str(folder)).hypotheses(SOUND, vocabulary)
    assert heard == Whisper(str(original)).hypotheses(SOUND, vocabulary)
    assert len(heard) == 8


def test_a_vocabulary_steers_every_model_but_a_distilled_one(original, tmp_path):
    distilled = shutil.copytree(locate(str(original)), tmp_path / "faster-distil-whisper")
    for name, is_steered in ((original, True), (distilled, False)):
        whisper = Whisper(str(name))
        plain, steered = (whisper.hypotheses(SOUND, Vocabulary("en", each)) for each in ((), ("kitchen",)))
        assert (plain != steered) == is_steered


def test_text_is_cut_as_the_tokenizer_cuts_it_but_never_into_special_tokens(original):
    tokens, reference = Tokens(locate(str(original))), Tokenizer.from_file(str(original / "tokenizer.json"))
    text = " then turn the café's 12 kitten lights, 灯"
    assert tokens.encode(text) == reference.encode(text).ids
    assert tokens.decode(tokens.encode(text)) == text
    assert max(tokens.encode(" <|endoftext|> lamp")) < tokens["endoftext"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / "model.safetensors").unlink(), "not a Whisper model; expected"),
        (lambda folder: (folder / "model.safetensors").write_bytes(b"cut"), "not a whole Whisper model"),
        (lambda folder: (folder / "tokenizer.json").write_bytes(b"{"), "not a whole Whisper model"),
        (lambda folder: (folder / "config.json").write_text("{}"), "not a whole Whisper model"),
        (
            lambda folder: [(folder / name).write_text("[]") for name in ("model.bin", "vocabulary.json")],
            "cannot be loaded",
        ),
    ],
)
def test_a_broken_folder_is_named_with_the_cause(original, tmp_path, spoil, cause):
    spoil(folder := shutil.copytree(original, tmp_path / "own"))
    with pytest.raises(InputError, match=f"own: {cause}"):
        Whisper(str(folder))


def test_an_english_model_refuses_another_language(original):
    with pytest.raises(InputError, match="does not know the language `de`"):
        Whisper(str(original)).hear(SOUND, Vocabulary("de"))

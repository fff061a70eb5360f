import re
from pathlib import Path

import pytest

from rigs.rig import ROOT
from slu_stream.daemon.settings import Settings, load_settings
from slu_stream.errors import InputError

FORMATS = ROOT / "tests/formats"


def test_a_format_1_file_is_read_with_paths_relative_to_it():
    settings = load_settings(FORMATS / "settings-1.toml", {})
    assert settings == Settings(
        broker="mqtts://broker.example:8883",
        username="slu-worker",
        password_file=FORMATS / "password",
        model=FORMATS / "models/intent.model",
        kb=str(FORMATS / "graph.ttl"),
        question_intents=("ask_*",),
        store_deadline=1.5,
        queue_size=2000,
        max_age=10,
        protocol="5",
    )


def test_flags_beat_the_environment_which_beats_the_file():
    environment = {
        "SLU_CONFIG": str(FORMATS / "settings-1.toml"),
        "SLU_MAX_AGE": "20",
        "SLU_QUEUE_SIZE": "3000",
        "SLU_QUESTION_INTENTS": "a, b*",
        "SLU_USERNAME": "",
        "SLU_STREAM_PORT": "tcp://set-by-kubernetes",
    }
    settings = load_settings(None, environment, max_age=5.0, queue_size=None, model=Path("m"))
    assert (settings.max_age, settings.queue_size, settings.store_deadline) == (5, 3000, 1.5)
    assert (settings.question_intents, settings.username, settings.model) == (
        ("a", "b*"),
        "slu-worker",
        Path("m"),
    )


def test_a_file_saved_on_windows_with_keys_spelt_like_flags(tmp_path):
    (file := tmp_path / "s.toml").write_bytes(b'\xef\xbb\xbfClient-ID = "a"\r\n\r\nkb = "http://host/q"\r\n')
    assert load_settings(file, {}) == Settings(client_id="a", kb="http://host/q")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2\nfuture = 1", "format 2 needs a newer slu-stream"),
        ("brokr = 'x'", "brokr is not a setting; did you mean broker"),
        ("queue_size = 0", "queue_size: Expected `int` >= 1"),
        ("max_age = nan", "max_age: Expected"),
        ("device = 'gpu'", "device: .*choose from auto, cpu, cuda"),
        ("model = 3", "model: Expected a string"),
        ("\nbroker = mqtt://x", "not TOML: .*line 2"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, text, message):
    (file := tmp_path / "s.toml").write_text(text)
    with pytest.raises(InputError, match=f"s.toml: {message}"):
        load_settings(file, {})


def test_a_bad_variable_is_named():
    with pytest.raises(InputError, match="SLU_MAX_BATCH: Expected `int`"):
        load_settings(None, {"SLU_MAX_BATCH": "many"})


def test_a_group_needs_a_real_broker():
    with pytest.raises(InputError, match="--group needs --broker"):
        load_settings(None, {}, group="g")


def test_secrets_reach_the_store_but_no_repr(tmp_path):
    (file := tmp_path / "token").write_bytes(b"tok en\r\n")
    settings = load_settings(None, {"SLU_STORE_PASSWORD": "hunter2"}, store_token_file=file)
    options = settings.store_options()
    assert (options.password, options.token) == ("hunter2", "tok en")
    assert "hunter2" not in repr(settings) + repr(options)


def test_a_lone_worker_keeps_its_session_and_a_group_member_does_not():
    lone, member = Settings(broker="b"), Settings(broker="b", group="g")
    assert (lone.session_seconds, member.session_seconds) == (86_400, 0)
    assert member.identity.startswith(lone.identity + "-")


def test_the_manual_lists_exactly_the_settings():
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", "".join(rows))) == set(Settings.__struct_fields__) - {"plugin_file"}

import shlex
import sys
from pathlib import Path

import pytest

from slu_stream import InputError
from slu_stream.cli.main import main
from slu_stream.daemon.plugins.loading import find_plugins, load_plugin
from slu_stream.daemon.settings import load_settings

FORMATS = Path(__file__).parents[2] / "formats"
TUNABLE = """
    from dataclasses import dataclass, field
    from pathlib import Path

    @dataclass
    class Settings:
        port: int
        file: Path | None = None
        sites: tuple[str, ...] = ()
        rooms: dict[str, str] = field(default_factory=dict)

        def __post_init__(self):
            if self.port < 0:
                raise ValueError("port must not be negative")

    async def run(host): ...
"""


def own_settings(file):
    settings = load_settings(file)
    return load_plugin(find_plugins(settings)[0], settings).settings


@pytest.fixture
def command(monkeypatch, capsys):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["slu-stream", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, "".join(capsys.readouterr())

    return command


def test_a_format_1_file_sets_up_a_plugin():
    hermes = own_settings(FORMATS / "settings-1-plugins.toml")
    assert (hermes.sites, hermes.train_site, hermes.slots_folder) == (("base", "hall"), "base", FORMATS)


def test_variables_override_the_table(install, tmp_path, monkeypatch):
    install("tunable", TUNABLE)
    (file := tmp_path / "s.toml").write_text(
        'plugins = "tunable"\n[plugin.tunable]\nPort = 1\nfile = "a"\nsites = ["x"]'
    )
    monkeypatch.setenv("SLU_PLUGIN_TUNABLE_SITES", "hall, den")
    monkeypatch.setenv("SLU_PLUGIN_TUNABLE_ROOMS", "a.b = Living Room,c=Den")
    rooms = {"a.b": "Living Room", "c": "Den"}
    assert vars(own_settings(file)) == {
        "port": 1,
        "file": tmp_path / "a",
        "sites": ("hall", "den"),
        "rooms": rooms,
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "[plugin.tunable]\nprot = 1",
            r"s.toml: \[plugin.tunable\]: prot is not a setting; did you mean port",
        ),
        ("[plugin.tunable]\nport = 'x'", r"s.toml: \[plugin.tunable\]: port: Expected `int`"),
        ("[plugin.tunable]\nport = -1", r"\[plugin.tunable\]: port must not be negative"),
        ("[plugin.tunable]\nport = 1\nrooms = 'den'", "rooms: expected a table"),
        ("", "needs port; set it there or as SLU_PLUGIN_TUNABLE_PORT"),
        ("[plugin.tuneable]", r"s.toml: \[plugin.tuneable\]: no such plugin; choose from hermes, tunable"),
        ("plugin = ['tunable']", r'plugins = \["NAME"\]'),
        ("[tunable]\nport = 1", r"\[plugin.tunable\]"),
    ],
)
def test_a_slip_is_named(install, tmp_path, text, message):
    install("tunable", TUNABLE)
    (file := tmp_path / "s.toml").write_text(f'plugins = ["tunable"]\n{text}')
    with pytest.raises(InputError, match=message):
        own_settings(file)


def test_the_variable_that_the_flag_suggests_is_corrected():
    with pytest.raises(InputError, match="did you mean SLU_PLUGINS"):
        load_settings(None, {"SLU_PLUGIN": "hermes"})


def test_serve_exits_2_with_the_remedy(install, command, monkeypatch):
    monkeypatch.setattr("slu_stream.daemon.service.start_logging", lambda *_: None)
    install("needy", "import absent_library", after=" [fancy]")
    install_it = f"{shlex.quote(sys.executable)} -m pip install 'outside-needy[fancy]'"
    remedy = f"slu-stream: needy needs the module absent_library; run: {install_it}\n"
    assert command("serve", "--plugin", "hermes", "--plugin", "needy") == (2, remedy)
    status, said = command("serve", "--plugin", "hermess")
    assert (status, "no such plugin; choose from hermes," in said) == (2, True)


def test_commands_are_imported_only_when_needed_and_cannot_spoil_the_rest(install, command):
    group = "slu_stream.commands"
    install("greet", 'def main(name: str):\n    "Say hello."\n    print("hello", name)', group, ":main")
    install("early", "import absent_library", group, ":main [fancy]")
    install("late", "def main():\n    import absent_library", group, ":main [fancy]")
    install("broken", "1 / 0", group, ":main")
    install("ask", "1 / 0", group, ":main")
    assert command("ask", "--help")[0] == 0
    assert not [name for name in sys.modules if name.startswith("outside_")]
    assert command("greet", "you") == (0, "hello you\n")
    for name, arguments in (("early", ["a.wav", "--flag"]), ("late", [])):
        status, said = command(name, *arguments)
        assert (status, f"pip install 'outside-{name}[fancy]'" in said) == (2, True)
    assert command("broken")[0] == 2
    status, said = command("--help")
    assert (status, "Say hello." in said, "Unavailable" in said) == (0, True, True)

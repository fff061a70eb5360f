"""The worker's settings: defaults, then a TOML file, then SLU_* variables, then flags."""

import os
import socket
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from slu_stream.daemon.conversion import Secret, convert, from_table, from_variables
from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_text
from slu_stream.qa.store.options import StoreOptions

FORMAT = 1

Count = Annotated[int, Meta(ge=1)]
Seconds = Annotated[float, Meta(gt=0, le=1e9)]
Window = Annotated[int, Meta(ge=1, le=65_535)]  # MQTT has no more packet identifiers


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """docs/settings.md describes each field."""

    model: Path | None = None
    values: Path | None = None
    shadow: Path | None = None
    threshold: Annotated[float, Meta(ge=0, le=1)] | None = None
    device: Literal["auto", "cpu", "cuda"] = "auto"

    grammar: Path | None = None
    kb: str | None = None
    lexicon: Path | None = None
    answer_threshold: Annotated[float, Meta(ge=0, le=1)] | None = None
    question_intents: tuple[str, ...] = ("question", "qa_*")
    store_engine: Literal["oxigraph", "rdflib"] = StoreOptions.engine
    store_deadline: Seconds = StoreOptions.deadline
    store_username: str | None = None
    store_password: Secret | None = None
    store_password_file: Path | None = None
    store_token: Secret | None = None
    store_token_file: Path | None = None
    store_tls_ca: Path | None = None
    store_classes: tuple[str, ...] = ()
    store_language: str = StoreOptions.language
    store_user_agent: str = StoreOptions.user_agent
    store_cache: Path | None = None

    broker: str | None = None
    embedded_broker: str = "127.0.0.1:1883"
    client_id: str | None = None
    group: str | None = None
    prefix: str = "slu"
    response_prefix: str | None = None
    protocol: Literal["auto", "5", "3.1.1"] = "auto"
    session_expiry: Annotated[int, Meta(ge=0, le=2**32 - 1)] | None = None
    in_flight: Window | None = None
    username: str | None = None
    password: Secret | None = None
    password_file: Path | None = None
    tls_ca: Path | None = None
    tls_certificate: Path | None = None
    tls_key: Path | None = None

    queue_size: Window = 4096
    max_batch: Window = 64
    max_age: Seconds = 30.0
    state_folder: Path | None = None

    plugins: tuple[str, ...] = ()
    plugin: dict[str, dict[str, Any]] = {}
    """Each plugin's table, unchecked: its types are known only once the plugin is imported."""
    plugin_file: Path | None = None
    """The file that those tables are in. It is not a setting."""

    http: str = "127.0.0.1:9464"
    http_token: Secret | None = None
    http_token_file: Path | None = None
    http_hosts: tuple[str, ...] = ()
    keep_utterances: Annotated[int, Meta(ge=0, le=1000)] = 0
    keep_utterances_for: Seconds = 3600.0
    log_format: Literal["auto", "json", "text"] = "auto"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @property
    def identity(self) -> str:
        """The MQTT client id. Members of a group may share a host, and keep no session by default."""
        stable = f"{self.prefix.replace('/', '-')}-{socket.gethostname()}"
        return self.client_id or (f"{stable}-{os.getpid()}" if self.group else stable)

    @property
    def session_seconds(self) -> int:
        """How long the broker keeps requests for us. An absent member would keep its share of a group's."""
        if self.broker is None:
            return 0
        if self.session_expiry is not None:
            return self.session_expiry
        return 0 if self.group else 86_400

    @property
    def versions(self) -> list[bool]:
        """For each attempt to connect, whether it speaks MQTT 5."""
        return {"auto": [True, False], "5": [True], "3.1.1": [False]}[self.protocol]

    def store_options(self) -> StoreOptions:
        return StoreOptions(
            engine=self.store_engine,
            deadline=self.store_deadline,
            username=self.store_username,
            password=reveal(self.store_password, self.store_password_file),
            token=reveal(self.store_token, self.store_token_file),
            tls_ca=str(self.store_tls_ca) if self.store_tls_ca else None,
            classes=self.store_classes,
            language=self.store_language,
            user_agent=self.store_user_agent,
            cache_folder=str(self.store_cache) if self.store_cache else None,
        )


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings) if field.name != "plugin_file"}


def reveal(secret: Secret | None, file: Path | None) -> str | None:
    if file is not None:
        return read_text(file).strip("\n")
    return secret.text if secret else None


def is_url(kb: str) -> bool:
    return "://" in kb


def load_settings(
    config: Path | None = None, environment: Mapping[str, str] = os.environ, **flags: object
) -> Settings:
    """Flags that are None, and variables that are empty, were not given."""
    if config is None and environment.get("SLU_CONFIG"):
        config = Path(environment["SLU_CONFIG"])
    chosen = _read_file(config) if config else {}
    if environment.get("SLU_PLUGIN"):
        raise InputError("SLU_PLUGIN is not a setting; did you mean SLU_PLUGINS?")
    chosen |= from_variables(environment, _TYPES, "SLU")
    for name in _TYPES:
        if (value := flags.get(name)) is not None:
            chosen[name] = convert(value, _TYPES[name], "--" + name.replace("_", "-"))
    settings = Settings(**chosen, plugin_file=config if "plugin" in chosen else None)
    if settings.group and settings.broker is None:
        raise InputError("--group needs --broker: the embedded broker has no shared subscriptions")
    return settings


def _read_file(path: Path) -> dict[str, Any]:
    text = read_text(path)
    with blamed_on(path):
        try:
            table = tomllib.loads(text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise InputError(f"not TOML: {error}") from error
        if (version := convert(table.pop("format", FORMAT), Count, "format")) > FORMAT:
            raise InputError(f"format {version!r} needs a newer slu-stream; this one reads format {FORMAT}")
        if not isinstance(table.get("plugin", {}), dict):
            raise InputError('enable a plugin with plugins = ["NAME"], and set it up under [plugin.NAME]')
        for key, value in table.items():
            if isinstance(value, dict) and key.lower() not in _TYPES:
                raise InputError(f"[{key}] is not a table of settings; a plugin's is [plugin.{key}]")
        chosen = from_table(table, _TYPES, path.parent)
        if (kb := chosen.get("kb")) and not is_url(kb):
            chosen["kb"] = str(path.parent / Path(kb).expanduser())
        return chosen

"""The cases as audio, and the systems that hear it. Audio and the rival's transcripts are made only once."""

import asyncio
import hashlib
import json
import zlib
from contextlib import ExitStack, contextmanager
from functools import cache

from benchmarks.homes import agents
from benchmarks.speech.sounds import VOICES, load, mix, save, speak
from benchmarks.speech.timing import Rival, listening
from rigs.rig import ROOT
from slu_stream.cli.progress import tracked
from tests.home_assistant.pipeline import Turn

DECIBELS = 9
WORK = ROOT / "build" / "homes"


def _digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def _audio_file(text):
    return WORK / "audio" / f"{_digest(text, DECIBELS, VOICES)}.wav"


def _audio(text):
    return load(_audio_file(text)).tobytes()


def record_all(homes, data):
    texts = {text for home in homes for case in home.cases for text in case.turns}
    if not (missing := sorted(text for text in texts if not _audio_file(text).exists())):
        return
    if data is None:
        raise ValueError(f"{len(missing)} sentences have no audio yet, so --data is needed for the noise")
    noise = load(data / "barista" / "kitchen.flac")
    for text in tracked(missing, "speaking"):
        sound = mix(speak(text, zlib.crc32(text.encode())), noise, DECIBELS, text)
        save(_audio_file(text).with_suffix(".part"), sound).rename(_audio_file(text))


@contextmanager
def ours(home_assistant, folder, *, recogniser):
    with agents.ours(home_assistant, folder, recogniser) as say:
        yield lambda text, **options: say(audio=_audio(text), vad=False, **options)


@contextmanager
def rival(home_assistant, folder, *, recogniser, program):
    """wyoming-faster-whisper, which reads the names for its prompt itself, before the built-in agent."""
    with ExitStack() as stack:
        type_in = stack.enter_context(agents.built_in(home_assistant, folder))

        @cache
        def assistant():
            link = ["--hass-api", f"{home_assistant.url}/api", "--hass-token", home_assistant.token]
            patience = ["--hass-prompt-timeout", 30]  # so that it has its prompt on a busy machine too
            server = stack.enter_context(Rival(program, folder, recogniser, [*link, *patience]))
            asyncio.run(listening(server))
            return home_assistant.add_wyoming(server.port)

        def say(text, **options):
            audio = _audio(text)
            kept = WORK / "rival" / f"{_digest(audio, recogniser, home_assistant.home)}.json"
            if not kept.exists():
                turn = home_assistant.say(audio=audio, vad=False, assistant=assistant(), **options)
                if turn.heard is None and turn.error != "stt-no-text-recognized":
                    raise RuntimeError(f"the rival failed: {turn.error}")
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_text(json.dumps(turn.heard))
                return turn
            if heard := json.loads(kept.read_text()):
                return type_in(heard, **options)
            return Turn(None, "", "pipeline_error", "stt-no-text-recognized", options["conversation_id"], {})

        yield say

"""What ovos-core and skills do to a stage, through ovos-plugin-manager and its bus."""

from contextlib import contextmanager

from ovos_bus_client.message import Message
from ovos_bus_client.session import Session
from ovos_plugin_manager.pipeline import OVOSPipelineFactory
from ovos_utils.fakebus import FakeBus

MD5 = "0123456789abcdef" * 2


@contextmanager
def loaded(bus=None, **config):
    stage = OVOSPipelineFactory.load_plugin("slu-stream", bus or FakeBus(), config)
    try:
        yield stage
    finally:
        stage.shutdown()


def register(stage, name, *samples, kind="intent", lang="en-US", **more):
    data = {"name": name, "samples": list(samples), "lang": lang, **more}
    stage.bus.emit(Message(f"padatious:register_{kind}", data))


def heard(*transcriptions, **session):
    """The arguments of a match. Typed text is a plain string, and speech has scores."""
    context = {"session": Session("s1", **session).serialize()}
    utterances = [each if isinstance(each, str) else each[0] for each in transcriptions]
    if utterances != list(transcriptions):
        context["transcriptions"] = [list(each) for each in transcriptions]
    return utterances, "en-US", Message("recognizer_loop:utterance", {"utterances": utterances}, context)

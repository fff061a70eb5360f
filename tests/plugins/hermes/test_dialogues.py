"""The starter model behind Rhasspy's real dialogue manager, over Mosquitto."""

import json

import pytest
import pytest_asyncio

from rigs.rig import Mosquitto, until
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import COMMAND, QUESTION, value
from tests.plugins.hermes.rhasspy import dialogue, nlu, start_rhasspy, tts
from tests.programs import need

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    with Mosquitto(tmp_path_factory.mktemp("broker"), program=need("mosquitto")) as broker:
        yield broker


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def worker(broker, tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    settings = Settings(
        broker=broker.url, plugins=("hermes",), state_folder=state, store_deadline=60, max_age=300
    )
    async with local_worker(settings) as worker:
        yield worker


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def rhasspy(broker, worker):
    async with start_rhasspy(broker.port) as rhasspy:
        yield rhasspy


def kinds(messages):
    return [type(message).__name__ for message in messages]


async def test_a_command_is_parsed_then_published_and_its_dialogue_stays_open(rhasspy, worker):
    counted = value(worker.metrics, "slu_intents_total", intent="lights_on")
    session = await rhasspy.speak(COMMAND)
    intent = await rhasspy.hear(nlu.NluIntent, session_id=session)
    await rhasspy.recognise(COMMAND)  # whatever else was to come has come by now

    listening, parsed, _ = heard = rhasspy.about(session_id=session)
    assert kinds(heard) == ["AsrStartListening", "NluIntentParsed", "NluIntent"]
    assert intent.heard_on == "hermes/intent/lights_on"
    assert (parsed.intent, parsed.slots, parsed.input) == (intent.intent, intent.slots, intent.input)
    assert (intent.site_id, intent.custom_data, intent.asr_confidence) == (
        listening.site_id,
        "the skill's",
        0.9,
    )
    assert intent.to_rhasspy_dict()["slots"] == {"room": "kitchen"}
    assert value(worker.metrics, "slu_intents_total", intent="lights_on") == counted + 2


@pytest.mark.parametrize("text", [COMMAND, "the quarterly figures were rather disappointing", ""])
async def test_what_pairs_a_reply_with_its_query_is_echoed(rhasspy, text):
    reply = await rhasspy.recognise(text, id="7", site_id="hall", custom_data='{"a": 1}')
    assert isinstance(reply, nlu.NluIntent if text == COMMAND else nlu.NluIntentNotRecognized)
    assert (reply.id, reply.site_id, reply.custom_data, reply.input) == ("7", "hall", '{"a": 1}', text)


async def test_queries_that_share_their_ids_are_each_answered(rhasspy):
    for _ in range(50):
        rhasspy.send(nlu.NluQuery(COMMAND, id="same", session_id="same"))
    await until(lambda: len(rhasspy.about(session_id="same")) == 100)


async def test_the_filter_chooses_among_its_intents_and_may_still_reject(rhasspy):
    for everything in (None, []):
        assert (await rhasspy.recognise(COMMAND, intent_filter=everything)).intent.intent_name == "lights_on"
    among = await rhasspy.recognise(COMMAND, intent_filter=["lights_on", "NotTrainedYet"])
    assert among.intent.intent_name == "lights_on"
    for others in (["get_time"], ["NotTrainedYet"]):
        session = await rhasspy.speak(COMMAND, intent_filter=others)
        ended = await rhasspy.hear(dialogue.DialogueSessionEnded, session_id=session)
        assert ended.termination.reason == "intentNotRecognized"


async def test_an_error_also_ends_the_dialogue(rhasspy):
    session = await rhasspy.speak("on " * 3000)
    ended = await rhasspy.hear(dialogue.DialogueSessionEnded, session_id=session)
    assert ended.termination.reason == "intentNotRecognized"
    assert "too_large" in (await rhasspy.hear(nlu.NluError, session_id=session)).error


async def test_bad_messages_are_answered_and_stop_nothing(rhasspy, worker):
    for topic in ("hermes/nlu/query", "rhasspy/nlu/default/train"):
        for payload in (
            b"",
            b"\xff",
            b"[]",
            b'{"siteId": [], "sentences": 1}',
            b'{"id":' + b"[" * 100_000,
            b'{"input": "\\ud800"}',
            b'{"\\ud800": 1}',
        ):
            rhasspy.client.publish(topic, payload)
    rhasspy.client.publish("hermes/nlu/query", json.dumps({"input": 5, "sessionId": "bad", "id": "1"}))
    assert (await rhasspy.hear(nlu.NluIntentNotRecognized, session_id="bad")).id == "1"
    assert "input" in (await rhasspy.hear(nlu.NluError, session_id="bad")).error
    assert isinstance(await rhasspy.recognise(COMMAND), nlu.NluIntent)
    assert worker.status()["plugins"]["hermes"]["failures"] == 0


async def test_an_answer_is_spoken_and_ends_the_dialogue(rhasspy):
    session = await rhasspy.speak(QUESTION)
    ended = await rhasspy.hear(dialogue.DialogueSessionEnded, session_id=session)
    (said,) = [message for message in rhasspy.about(site_id=ended.site_id) if isinstance(message, tts.TtsSay)]
    assert ("Paris" in said.text, ended.termination.reason, ended.custom_data) == (
        True,
        "nominal",
        "the skill's",
    )


async def test_without_a_session_an_answer_goes_straight_to_the_speaker(rhasspy):
    rhasspy.send(nlu.NluQuery(QUESTION, site_id="porch"))
    assert "Paris" in (await rhasspy.hear(tts.TtsSay, site_id="porch")).text


async def test_custom_entities_follow_the_slots(rhasspy):
    intent = await rhasspy.recognise(COMMAND, custom_entities={"speaker": "Ada", "floor": 2})
    assert [(slot.slot_name, slot.value["value"]) for slot in intent.slots][1:] == [
        ("speaker", "Ada"),
        ("floor", 2),
    ]
    assert [slot.confidence for slot in intent.slots[1:]] == [1, 1]


async def test_word_confidences_are_passed_on_and_the_command_fires_once(rhasspy):
    words = {"<s>": 0.1, "turn": 0, "on(2)": 0.8, "the": 1, "<sil>": 0.1, "kitchen": 0.4, "lights": 1.001}
    session = await rhasspy.speak(COMMAND, [[nlu.AsrToken(*each, 0, 0) for each in words.items()]])
    intent = await rhasspy.hear(nlu.NluIntent, session_id=session)
    await rhasspy.recognise(COMMAND)
    tokens = intent.to_dict()["asrTokens"][0]
    assert ([token["confidence"] for token in tokens], intent.slots[0].confidence) == (
        [1, 0.8, 1, 0.4, 1],
        0.4,
    )
    assert kinds(rhasspy.about(session_id=session)).count("NluIntent") == 1


async def test_a_retained_query_is_ignored_and_an_outage_is_survived(rhasspy, broker, worker):
    query = nlu.NluQuery(COMMAND, session_id="retained")
    rhasspy.client.publish(query.topic(), query.payload(), retain=True)
    await rhasspy.recognise(COMMAND)
    assert not rhasspy.about(session_id="retained")

    broker.stop()
    await until(lambda: worker.status()["plugins"]["hermes"]["state"] == "disconnected")
    assert value(worker.metrics, "slu_plugin_up") == 0
    broker.start()
    async with start_rhasspy(broker.port) as again:
        await until(lambda: value(worker.metrics, "slu_plugin_up") == 1)
        assert isinstance(await again.recognise(COMMAND), nlu.NluIntent)

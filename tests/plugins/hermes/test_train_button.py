"""A real training, from a message made as Rhasspy makes it. Rhasspy's own recogniser is the oracle."""

import asyncio
import os

import paho.mqtt.client as paho
import pytest

from rigs.rig import Mosquitto
from slu_stream import starter
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import QUESTION, value
from tests.plugins.hermes.rhasspy import nlu, rhasspynlu, start_rhasspy, tts
from tests.programs import need, need_module

SENTENCES = {
    "/profiles/en/sentences.ini": "[SetLamp]\nset the ($lamps){lamp} to (0..100){level}\n"
    "turn the ($lamps){lamp} (on | off){state}\n[Yes]\nyes [please]\n[No]\nno [thanks]\n",
    "/profiles/en/intents/more.ini": "[OpenGate]\nopen the [garden] gate\n",
}
LAMPS = "(desk lamp):light.desk\nlantern\n"
SAID = ["set the desk lamp to 25", "turn the lantern off", "open the garden gate", "yes please"]


async def own_recogniser(slots_folder):
    """The message's `slots`, and what Rhasspy's recogniser makes of each sentence."""
    intents = rhasspynlu.parse_ini("\n".join(SENTENCES.values()))
    lists = rhasspynlu.get_slot_replacements(intents, slots_dirs=[slots_folder])
    slots = {name: [each.text for each in values] for name, values in lists.items()}
    sentences, rules = rhasspynlu.ini_jsgf.split_rules(intents)
    for sentence in sentences["SetLamp"]:
        rhasspynlu.jsgf.walk_expression(sentence, rhasspynlu.number_range_transform, rules)
    numbers = {"$rhasspy/number,0,100,1": [str(number) for number in range(101)]}
    lists |= {name: list(map(rhasspynlu.Sentence.parse, texts)) for name, texts in numbers.items()}
    graph = rhasspynlu.sentences_to_graph(sentences, replacements=rules | lists)
    client = paho.Client(paho.CallbackAPIVersion.VERSION2)
    recogniser = need_module("rhasspynlu_hermes").NluHermesMqtt(client, intent_graph=graph)
    replies = [[reply async for reply in recogniser.handle_query(nlu.NluQuery(text))] for text in SAID]
    return slots | numbers, [each[1][0] for each in replies]


def substance(intent):
    slots = [(s.entity, s.slot_name, s.value, s.raw_value, s.range) for s in intent.slots]
    return intent.intent.intent_name, intent.input, intent.raw_input, intent.asr_tokens, slots


@pytest.mark.slow
async def test_the_train_button_swaps_in_a_model_that_lasts(tmp_path):
    (tmp_path / "slots").mkdir()
    (tmp_path / "slots/lamps").write_text(LAMPS)
    os.mkfifo(pickle := tmp_path / "intent_graph.pickle.gz")  # whoever opens it waits for ever
    slots, expected = await own_recogniser(tmp_path / "slots")
    own = {"slots_folder": tmp_path / "slots", "train_options": ["--questions", "--samples=20", "--epochs=1"]}
    packaged = starter.MODEL.stat()

    with Mosquitto(tmp_path, program=need("mosquitto")) as broker:
        settings = Settings(
            broker=broker.url,
            plugins=("hermes",),
            plugin={"hermes": own},
            state_folder=tmp_path / "state",
            store_deadline=60,
            max_age=300,
        )
        async with start_rhasspy(broker.port) as rhasspy:
            async with local_worker(settings) as worker:
                refusal = await rhasspy.train({"../../intents/a b.ini": "[A]\n\nopen (the door\n"})
                assert refusal.error.startswith("a_b.ini:3: `(` is never closed")

                training = asyncio.create_task(rhasspy.train(SENTENCES, slots, "base", pickle))
                meanwhile = await rhasspy.recognise("turn on the kitchen light")
                assert (meanwhile.intent.intent_name, training.done()) == ("lights_on", False)
                reply = await training
                assert reply.heard_on == "rhasspy/nlu/base/trainSuccess", reply

                for text, theirs in zip(SAID, expected, strict=True):
                    assert substance(await rhasspy.recognise(text)) == substance(theirs)
                follow_up = await rhasspy.recognise("no thanks", intent_filter=["Yes", "No"])
                assert follow_up.intent.intent_name == "No"
                session = await rhasspy.speak(QUESTION)
                assert "Paris" in (await rhasspy.hear(tts.TtsSay, session_id=session)).text
                assert value(worker.metrics, "slu_retrainings_total", outcome="swapped") == 1
                model = worker.status()["model"]

            async with local_worker(settings) as worker:
                assert worker.status()["model"] == model
                assert (await rhasspy.recognise("open the gate")).intent.intent_name == "OpenGate"
    assert starter.MODEL.stat().st_mtime_ns == packaged.st_mtime_ns

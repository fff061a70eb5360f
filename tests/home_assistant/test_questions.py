"""Questions for the home's graph, through a real Home Assistant and a real worker."""

import asyncio

import pytest

from rigs.rig import free_port, until
from tests.home_assistant.rig import HomeAssistant
from tests.home_assistant.test_sync import linked_worker

pytestmark = pytest.mark.slow


def test_answers_follow_the_states_and_the_devices(installed, tmp_path_factory):
    with HomeAssistant(tmp_path_factory.mktemp("questions")) as home:

        def thermometer(area, state, **more):
            plan = {"name": f"{area} temperature", "area": area, "device_class": "temperature", "unit": "°C"}
            home.add_device(f"sensor.{area.lower()}", state=state, **plan, **more)

        def comes_to_say(room):
            asyncio.run(until(lambda: room in home.say("which room is the warmest").speech))

        thermometer("Kitchen", 21)
        thermometer("Hallway", 40, exposed=False)
        with linked_worker(tmp_path_factory.mktemp("worker"), home, port := free_port()) as worker:
            asyncio.run(worker.ready())
            home.add_wyoming(port)
            comes_to_say("Kitchen")
            thermometer("Bedroom", 23)
            comes_to_say("Bedroom")
            home.rest(
                "states/sensor.kitchen", {"state": "25", "attributes": home.attributes("sensor.kitchen")}
            )
            comes_to_say("Kitchen")
            home.reset()
            assert "Bedroom" in home.say("which is warmer, the kitchen or the bedroom").speech
            assert "Paris" in home.say("what is the capital of France").speech
            assert home.changes() == {}

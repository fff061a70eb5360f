import pytest

from slu_wyoming.learning import tutor
from slu_wyoming.link import keeper, mirror
from tests.plugins.wyoming.api import pretend_api
from tests.plugins.wyoming.home_assistant import scripted


@pytest.fixture
async def host():
    async with scripted(rooms={"assist_satellite.hob": "Kitchen", "d7": "Study"}) as host:
        yield host


@pytest.fixture
async def api(monkeypatch):
    """A pretend Home Assistant, with which the plugin's pauses are short."""
    for module, name in [
        (keeper, "SHORTEST_PAUSE"),
        (keeper, "LONGEST_PAUSE"),
        (mirror, "_SETTLE_SECONDS"),
        (tutor, "LOOK_SECONDS"),
        (tutor, "QUIET_SECONDS"),
    ]:
        monkeypatch.setattr(module, name, 0.01)
    async with pretend_api() as api:
        yield api

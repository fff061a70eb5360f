import pytest

from tests.plugins.wyoming.home_assistant import scripted


@pytest.fixture
async def host():
    async with scripted(rooms={"assist_satellite.hob": "Kitchen", "d7": "Study"}) as host:
        yield host

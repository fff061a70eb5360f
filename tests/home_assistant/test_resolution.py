"""Each way to find a device, judged by what the devices of a real Home Assistant then do."""

import pytest

from benchmarks.homes.agents import ours
from benchmarks.homes.judge import holds_raw_error, judge
from benchmarks.homes.running import run_case
from tests.home.house import HOUSE
from tests.home_assistant.rig import HomeAssistant

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def home_assistant(installed, tmp_path_factory):
    with HomeAssistant(tmp_path_factory.mktemp("resolution"), HOUSE.plan) as home_assistant:
        yield home_assistant


@pytest.fixture(scope="module")
def say(home_assistant, tmp_path_factory):
    with ours(home_assistant, tmp_path_factory.mktemp("worker")) as say:
        yield say


@pytest.mark.parametrize("case", HOUSE.cases, ids=lambda case: f"{case.kind}: {' '.join(case.turns)}")
def test_a_case(home_assistant, say, case):
    seen = run_case(home_assistant, say, case)
    assert judge(case, home_assistant.first_values(), seen) == "right", seen.turns[-1].speech
    assert not any(map(holds_raw_error, seen.turns))

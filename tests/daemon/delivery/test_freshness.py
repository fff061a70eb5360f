import pytest

from slu_stream.daemon.delivery.freshness import Freshness
from slu_stream.daemon.delivery.journal import Journal


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def freshness(clock, tmp_path):
    freshness = Freshness(30, Journal(tmp_path), clock)
    freshness.connected(resumed=False)
    return freshness


@pytest.mark.parametrize(
    ("sent_at", "expires_in", "deadline"),
    [
        (None, None, 1030),
        (990, None, 1020),
        (5000, None, 1030),
        (None, 5, 1005),
        (None, 99, 1030),
        (975, 9, 1005),
    ],
)
def test_the_earliest_limit_counts(freshness, sent_at, expires_in, deadline):
    assert freshness.deadline(sent_at, expires_in) == deadline


def test_an_undated_backlog_is_as_old_as_the_outage(freshness, clock):
    freshness.disconnected(0)
    clock.now = 1100
    freshness.connected(resumed=True)
    assert [freshness.deadline(*dates) for dates in [(None, None), (1090, None), (None, 7)]] == [
        1030,
        1120,
        1107,
    ]
    freshness.caught_up()
    assert freshness.deadline(None, None) == 1130


def test_a_connection_too_brief_to_catch_up_does_not_end_the_outage(freshness, clock):
    freshness.disconnected(20)
    for clock.now in (1010, 1020):
        freshness.connected(resumed=True)
        freshness.tick()
        freshness.disconnected(20)
    assert freshness.deadline(None, None) == 1010


def test_the_outage_is_known_after_a_restart_and_long_when_unknown(freshness, clock, tmp_path):
    clock.now = 1002
    freshness.tick()
    clock.now = 1010
    assert Freshness(30, Journal(tmp_path), clock).deadline(None, None) == 1032
    assert Freshness(30, Journal(), clock).deadline(None, None) < clock.now


def test_being_suspended_is_an_outage(freshness, clock):
    clock.now = 1100
    assert freshness.deadline(None, None) == 1030
    assert freshness.slept()
    freshness.tick()
    assert freshness.deadline(None, None) == 1030
    assert not freshness.slept()

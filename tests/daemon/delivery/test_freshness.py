import pytest

from slu_stream.daemon.delivery.freshness import Freshness, deadline
from slu_stream.daemon.delivery.journal import Journal
from tests.daemon.delivery.simulation import Simulation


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
    freshness.connected(resumed=False, began=clock.now)
    return freshness


@pytest.mark.parametrize(
    ("horizon", "sent_at", "expected"),
    [(999, None, 1029), (999, 990, 1020), (900, 990, 1020), (900, 5000, 930), (2000, None, 1030)],
)
def test_a_request_is_as_old_as_a_past_date_says_or_else_as_the_horizon(horizon, sent_at, expected):
    assert deadline(30, horizon, sent_at, now=1000) == expected


@pytest.mark.parametrize("seeds", [range(30, 60), pytest.param(range(60, 400), marks=pytest.mark.slow)])
def test_under_random_faults_no_request_is_taken_for_younger_than_it_is_and_the_worker_recovers(seeds):
    stale = 0
    for seed in seeds:
        system = Simulation(seed)
        for _ in range(6):
            system.run(20, rate=system.random.choice([0, 0.5, 5, 30]), faults_a_second=0.15)
        system.run(120, rate=0.5)
        assert all(each.dated <= each.accepted_at for each in system.datings), seed
        stale += sum(each.arrived_at - each.accepted_at > system.max_age for each in system.datings)
        system.datings.clear()
        system.run(10, rate=5)
        assert max(each.accepted_at - each.dated for each in system.datings) < 3 * system.freshness.beat, seed
    assert stale > 1000


def test_under_a_lasting_queue_at_the_broker_ages_stay_close_to_the_truth():
    system = Simulation(0)
    system.broker.window, system.broker.takes_markers = 10, True
    system.connect(resumed=True)
    system.run(30, rate=70)
    assert max(each.arrived_at - each.accepted_at for each in system.datings) > 5
    assert max(each.accepted_at - each.dated for each in system.datings) < 4 * system.freshness.beat


def test_a_calm_connection_needs_no_markers(freshness, clock):
    for clock.now in range(1001, 1100):
        freshness.probe(crowded=False)
        assert not freshness.in_doubt
        freshness.answered(crowded=False)
    assert (freshness.horizon, freshness.is_lagging) == (1099, False)


def test_a_broker_that_stood_still_vouches_only_for_the_time_before(freshness, clock):
    """What its senders wrote meanwhile may be read after our probe."""
    clock.now = 1001
    number = freshness.probe(crowded=False)
    clock.now = 1040
    freshness.answered(crowded=False)
    freshness.returned(number)
    assert (freshness.horizon, freshness.is_lagging) == (1000, True)


@pytest.mark.parametrize("resumed", [False, True])
def test_after_a_silence_the_first_probe_waits_for_the_broker_to_read_its_senders(freshness, clock, resumed):
    freshness.probe(crowded=False)
    clock.now = 1040
    freshness.disconnected()
    assert (freshness.connected(resumed, clock.now), freshness.horizon) == (freshness.beat, 1000)


def test_the_next_run_begins_from_what_was_not_acknowledged_and_without_a_journal_from_long_ago(
    freshness, clock, tmp_path
):
    owed = freshness.arrival()
    for clock.now in range(1001, 1010):
        freshness.probe(False, oldest_owed=owed)
        freshness.answered(crowded=False)
    assert (freshness.horizon, Freshness(30, Journal(tmp_path), clock).horizon) == (1009, 1000)
    freshness.probe(crowded=False)
    freshness.answered(crowded=False)
    assert Freshness(30, Journal(tmp_path), clock).horizon == 1009
    assert Freshness(30, Journal(), clock).horizon == 0

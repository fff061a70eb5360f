from contextlib import nullcontext

from slu_stream.daemon.engine.jobs import JobQueue, ServiceTime
from tests.daemon.parts import job


def ids(batch):
    return [taken.request.id for taken in batch]


def codes(results):
    return [(request_id, result and result.error.code) for request_id, result in results]


def test_the_queue_is_bounded_by_count_and_by_bytes():
    queue, results = JobQueue(2, max_bytes=1000), []
    for request_id, size in zip("abcd", (600, 600, 100, 100), strict=True):
        queue.put(job(results, request_id, size=size))
    assert codes(results) == [("b", "overloaded"), ("d", "overloaded")]
    assert ids(queue.take(9)) == ["a", "c"]
    queue.put(job(results, "e", size=1000))
    assert len(queue) == 1


def test_a_newer_partial_replaces_only_a_waiting_partial_of_its_own_utterance():
    queue, results = JobQueue(4), []
    queue.put(job(results, "a", "turn", final=False))
    queue.put(other_site := job(results, "a", final=False, site="hall"))
    queue.put(other_id := job(results, "b", final=False))
    queue.put(final := job(results, "a"))
    queue.put(newer := job(results, "a", "turn on", final=False))  # although the queue is full
    assert results == [("a", None)]
    assert queue.take(9) == [newer, other_site, other_id, final]


def test_what_grows_stale_in_the_queue_is_expired():
    queue, results = JobQueue(9), []
    for request_id, lifetime in zip("abc", (99, -1, 99), strict=True):
        queue.put(job(results, request_id, lifetime=lifetime))
    assert (ids(queue.take(2)), codes(results)) == (["a", "c"], [("b", "expired")])


def test_a_quarantined_job_goes_alone_and_keeps_its_turn():
    queue = JobQueue(9)
    for request_id in "abcde":
        queue.put(job([], request_id, quarantine=nullcontext if request_id == "c" else None))
    assert [ids(queue.take(9)) for _ in range(3)] == [["a", "b"], ["c"], ["d", "e"]]


def test_a_job_about_to_expire_gives_way_only_to_jobs_that_can_fill_its_batch():
    queue, results = JobQueue(10), []
    for request_id, lifetime in {"a": 100, "b": 100, "c": 1000}.items():
        queue.put(job(results, request_id, lifetime=lifetime))
    assert ids(queue.take(2, margin=200)) == ["b", "c"]
    assert codes(results) == [("a", "expired")]


def test_the_margin_follows_slow_turns_but_not_a_single_stall():
    service_time, margins = ServiceTime(), []
    for seconds in (40, 1, 1, 40, 3, 3):
        service_time.note(seconds)
        margins.append(service_time.margin)
    assert margins == [0, 2, 2, 2, 6, 6]

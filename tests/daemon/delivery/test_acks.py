from hypothesis import given
from hypothesis import strategies as st

from slu_stream.daemon.delivery.acks import AckWindow


def opened(size, sent, on_early=lambda: None):
    window = AckWindow(on_early)
    window.open(size, sent.append)
    return window


@given(st.permutations(range(8)))
def test_exactly_the_settled_prefix_is_acknowledged(order):
    sent = []
    window = opened(8, sent)
    receipts = [window.owe(number) for number in range(8)]
    for step, number in enumerate(order, 1):
        window.settle(receipts[number])
        assert sent == list(range(min(order[step:], default=8)))


@given(st.lists(st.booleans(), max_size=60), st.integers(1, 20))
def test_questions_that_never_end_cannot_fill_the_window(are_questions, size):
    sent = []
    window = opened(size, sent)
    for number, is_question in enumerate(are_questions):
        assert number - len(sent) < size  # or the broker would not have sent this one
        (window.mark_slow if is_question else window.settle)(window.owe(number))
    assert sent == list(range(len(sent)))


def test_a_question_is_acknowledged_early_only_when_the_window_is_crowded_and_only_once():
    sent, early = [], []
    window = opened(8, sent, lambda: early.append(len(sent)))
    window.mark_slow(question := window.owe(0))
    for number in (1, 2):
        window.settle(window.owe(number))
    assert sent == []
    window.owe(3)
    window.settle(question)
    assert (sent, early) == ([0, 1, 2], [0])


def test_the_window_is_at_least_what_the_broker_has_been_seen_to_send():
    window = opened(10, [])

    def is_crowded_by(count):
        for receipt in [window.owe(number) for number in range(count)]:
            window.settle(receipt)
        return window.was_crowded()

    assert [is_crowded_by(count) for count in (4, 5, 4, 100, 49, 50)] == [
        False,
        True,
        False,
        True,
        False,
        True,
    ]

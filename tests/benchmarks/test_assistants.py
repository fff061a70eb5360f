import pytest

from benchmarks.assistants import corpus
from benchmarks.assistants.assistant import Match
from benchmarks.assistants.home_assistant import HomeAssistant
from benchmarks.assistants.scoring import Outcome, judge
from benchmarks.assistants.systems import Peer

GOLD = {"name": "TV", "search_query": "some jazz", "volume": 50}


@pytest.fixture(scope="module")
def home():
    return HomeAssistant()


@pytest.mark.parametrize(
    ("action", "outcome"),
    [
        (Match("Play", {"name": "Television", "search_query": "some jazz ", "volume": 50.0}), Outcome.RIGHT),
        (Match("Pause", GOLD), Outcome.WRONG),
        (Match("Play", GOLD | {"volume": "50"}), Outcome.WRONG),
        (Match("Play", GOLD | {"area": "Kitchen"}), Outcome.WRONG),
        (Match("Play", {"name": "TV", "search_query": "some jazz"}), Outcome.WRONG),
        (Match("Play", GOLD | {"search_query": "some chess"}), Outcome.WRONG_TEXT),
        (Match("Play", GOLD | {"search_query": "some chess", "name": "Stereo"}), Outcome.WRONG),
        (None, Outcome.MISSED),
    ],
)
def test_a_command_is_right_only_as_a_whole(home, action, outcome):
    assert judge(home, {"intent": "Play", "slots": GOLD}, action) == outcome


def test_off_topic_speech_is_right_only_without_an_action(home):
    row = {"intent": None, "slots": {}}
    assert [judge(home, row, action) for action in (None, Match("Play", {}))] == [
        Outcome.RIGHT,
        Outcome.WRONG,
    ]


def test_commands_take_the_intents_in_turn_and_depend_on_their_series(home):
    dev, again, test = (
        [corpus.command(home, series, n) for n in range(42)] for series in ("dev", "dev", "test")
    )
    assert dev == again
    assert [row["intent"] for row in dev] == (home.intents * 2)[:42]
    assert sum(a["transcript"] == b["transcript"] for a, b in zip(dev, test, strict=True)) < 8


def test_a_peer_is_given_each_view_and_asked_only_once(tmp_path):
    matches = {"second": Match("Fair", {}, 0.5), "third": Match("Good", {}, 0.9)}
    row = {"nbest": [("first", 0), ("second", -1), ("third", -2)], "implied": {}}
    for matcher in (lambda text, _: matches.get(text), None):
        views = Peer(matcher, tmp_path / "verdicts.jsonl").views().values()
        assert [view(row).action for view in views] == [None, matches["second"], matches["third"]]

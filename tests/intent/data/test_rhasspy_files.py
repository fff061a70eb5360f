import os
from importlib import import_module

import pytest

from slu_stream.errors import InputError

SENTENCES = r"""
# The lights
[Light]
state = (on | off | (all the way):full){state}
turn <state> [the] ($rooms){room} light
\[please] switch $rooms{zone!upper} (up | on){state:on} (:){domain:light}
set level (low:1 | high:10){level!int} [(right now){when:now}]

[Fan]
fan <Light.state> [in the (attic:loft){room}]
start $devices
"""
ROOMS = "kitchen\n\n(living room | lounge):living_room\n[the] den\n"
DEVICES = "(big fan){name} (:2){size!int}\n"


@pytest.fixture
def slots(write):
    write("slots/devices", DEVICES)
    return write("slots/rooms", ROOMS).parent


def test_samples_mean_what_they_mean_to_rhasspy(read, meanings, slots):
    rhasspy = import_module("rhasspynlu") if os.environ.get("CI") else pytest.importorskip("rhasspynlu")
    intents = rhasspy.parse_ini(SENTENCES)
    sentences, replacements = rhasspy.ini_jsgf.split_rules(intents)
    replacements |= import_module("rhasspynlu.slots").get_slot_replacements(intents, [slots])
    graph = rhasspy.sentences_to_graph(sentences, replacements)
    expected = {
        (intent, each.raw_text, frozenset((entity.entity, entity.value) for entity in each.entities))
        for intent, samples in import_module("rhasspynlu.fsticuffs").sample_by_intent(graph).items()
        for each in samples
    }
    assert meanings(read("sentences.ini", SENTENCES, samples=600)) == expected


def test_values_and_unspoken_slots(read, meanings, slots):
    found = {text: dict(slots) for _, text, slots in meanings(read("sentences.ini", SENTENCES, samples=600))}
    assert found["switch lounge up"] == {"zone": "LIVING_ROOM", "state": "on", "domain": "light"}
    assert found["start big fan"] == {"name": "big fan", "size": 2}


def test_ranges_are_lists_of_numbers(read, meanings):
    corpus = read("a.ini", "[A]\nto (10..30,10 | max:99){n}\nor $rhasspy/number,1,2{m} on $rhasspy/days{day}")
    found = {text: dict(slots) for _, text, slots in meanings(corpus)}
    assert found["to twenty"] == found["to 20"] == {"n": 20}
    assert (found["to max"], found["or two on friday"]) == ({"n": "99"}, {"m": 2, "day": "Friday"})


def test_a_comment_may_follow_a_sentence(read):
    assert read("a.ini", "[A] ; first\nhello # checked", samples=1).examples[0].words == ("hello",)


def test_files_in_an_intents_folder_share_rules_and_slots(read, slots):
    corpus = read("intents/a.ini", "[A]\ngo <B.where>", "intents/b.ini", "[B]\nwhere = $rooms{room}\nhello")
    assert corpus.lists["rooms"].values["lounge"] == "living_room"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "a.ini:1: expected an intent's name"),
        ("[A]\n\nturn (on", r"a.ini:3: `\(` is never closed"),
        ("[A]\n(on]", "a.ini:2: unexpected `]`"),
        ("[A]\non {a", "a.ini:2: unexpected `{`"),
        ("[A]\n<b>", "a.ini:2: the rule <b> is not defined"),
        ("[A]\nb = x <b>\n<b>", "a.ini:3: <A.b> refers to itself"),
        ("[A]\n$things", "a.ini:2: .things needs the file .*slot programs are not run"),
        ("[A]\n$../a.ini", "a.ini:2: .* not a name within the slots folder"),
        ("[A]\n(x){n!int}", "a.ini:2: !int cannot convert 'x'"),
        ("[A]\n" + "(" * 900, "a.ini:2: .* nested"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_reported_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read("a.ini", text)


def test_a_tag_over_too_many_phrases_lists_those_with_small_numbers(read, caplog):
    corpus = read("a.ini", "[A]\nsend ((1..900000) (quid:pounds | euros)){sum}", samples=20)
    (listed,) = (corpus.lists[name] for name in corpus.slot_lists["A", "sum"])
    assert (listed.values["forty quid"], listed.closed) == ("40 pounds", False)
    assert all(each.spans == (("sum", 1, len(each.words)),) for each in corpus.examples)
    assert "a.ini:2: {sum} covers 1,800,000 phrases" in caplog.text


def test_a_tag_with_one_value_may_cover_any_number_of_phrases(read, caplog):
    corpus = read("a.ini", "[A]\n(" + "(a|b|c) " * 30 + "){x:7!int}", samples=1)
    assert (corpus.examples[0].fixed, caplog.messages) == ((("x", 7),), [])

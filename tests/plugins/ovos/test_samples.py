import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ovos_utils.bracket_expansion import expand_template

from slu_ovos.samples import read_sample
from slu_ovos.skills import Skills
from slu_stream import InputError
from slu_stream.intent.data.hassil_syntax import all_phrases, parse_template
from slu_stream.intent.data.reading import read_corpus
from tests.plugins.ovos.core import MD5

_WORDS = st.sampled_from(["on", "lamp", "it's"])
_SAMPLES = st.recursive(
    _WORDS,
    lambda inner: st.one_of(
        st.builds("{} {}".format, inner, inner),
        st.builds("({}|{})".format, inner, inner),
        st.builds("go ({}|)".format, inner),
        st.builds("{} [{}]".format, inner, _WORDS),  # OpenVoiceOS cannot nest these
    ),
    max_leaves=6,
)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@settings(max_examples=50)
@given(_SAMPLES)
def test_a_sample_stands_for_the_sentences_that_openvoiceos_gives_it(sample):
    ours = all_phrases(parse_template(read_sample(sample).text, None))
    assert set(ours) == {" ".join(each.split()) for each in expand_template(sample)}


@pytest.mark.parametrize(
    ("sample", "template"),
    [
        ("Play {{Song}} by {artist}\r", "play {song} by {artist}"),
        ("wait {count:int} or {number:other}", "wait {count} or {other}"),
        ("yes|sure thing", "(yes|sure thing)"),
        ("call :0 at 10:05", "call {_any:@_any} at 10:05"),
        ("room ##", "room (10|25|33|40|79)"),
        ("a;b \\ c > d\x00e", "a b c d e"),
    ],
)
def test_padatious_s_own_marks(sample, template):
    assert read_sample(sample).text == template


@pytest.mark.parametrize("sample", ["(a|b", "a]", "{a", "{}", "{1..9}", "say <yes>", "(" * 500, "a" * 1001])
def test_a_malformed_sample_is_refused(sample):
    with pytest.raises(InputError):
        read_sample(sample)


def corpus_of(skills, folder):
    file = folder / "skills.yaml"
    file.write_text(json.dumps({"intents": skills.as_hassil()}, ensure_ascii=False), "utf-8")
    return read_corpus([file], rng=random.Random(0), samples_per_intent=20, language="en")


def test_an_entity_gives_examples_to_its_own_skill_only(tmp_path):
    skills = Skills()
    skills.add_entity(f"cook:dish_{MD5}", ["(pea|bean) soup", "{other}", "(a|b)" * 20])
    skills.add_intent("cook:make.intent", ["make {dish}", "{dish}", "[please] {dish}"], [])
    skills.add_intent("cook:Make.intent".upper(), ["twin"], [])
    skills.add_intent("cook:fry.intent", ["fry {dish}", "{dish}"], [])
    skills.add_intent("wash:up.intent", ["wash {dish}"], [])
    skills.add_intent("broken:all.intent", ["(oops"], [])
    corpus = corpus_of(skills, tmp_path)
    assert len({example.intent for example in corpus.examples}) == 3
    values = {name: set(each.values) for name, each in corpus.lists.items()}
    assert values == {"cook:fry.intent.dish": {"pea soup", "bean soup"}, "wash:up.intent.dish": set()}
    assert skills.as_hassil()["cook:fry.intent"]["data"][0]["sentences"] == ["fry {dish}"]


def test_no_skill_can_make_the_sentence_file_unreadable(tmp_path):
    rng, skills = random.Random(0), Skills()
    pieces = [*"()[]{}<>|;:#*\\@\"'%.\t\x85\u2028\ud800é²_", ":0", "{x}", "{{x}}", "(", ")", *["go", " "] * 6]
    for number in range(40):
        samples = ["".join(rng.choices(pieces, k=rng.randint(1, 6))) for _ in range(25)]
        skills.add_intent(f"s{number}:fuzz.intent", [*samples, "go {x}"], [])
        skills.add_entity(f"s{number}:x", samples)
    assert len({example.intent for example in corpus_of(skills, tmp_path).examples}) == 40

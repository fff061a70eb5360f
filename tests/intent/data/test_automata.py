from hypothesis import given
from hypothesis import strategies as st

from slu_stream.intent.data import automata
from slu_stream.intent.data.automata import AutomatonBuilder
from slu_stream.intent.grammar.automaton import ACCEPT
from tests.intent.templates import sentences, templates


def accepted(automaton, state):
    if state == ACCEPT:
        return [()]
    return [
        (*filter(None, [automaton.labels[label]]), *rest)
        for label, target in automaton.states[state]
        for rest in accepted(automaton, target)
    ]


@given(st.dictionaries(st.sampled_from("ab"), st.lists(templates, min_size=1, max_size=2), min_size=1))
def test_the_automaton_has_each_sentence_once_and_no_state_twice(intents):
    builder = AutomatonBuilder()
    for intent, own in intents.items():
        builder.add(intent, own)
    automaton = builder.finish([], [])
    for intent, own in intents.items():
        found = accepted(automaton, automaton.starts[intent])
        assert set(found) == set().union(*map(sentences, own))
        assert len(found) == len(set(found))
    futures = {frozenset(accepted(automaton, state)) for state in range(1, len(automaton.states))}
    assert len(futures) == len(automaton.states) - 1


def test_templates_are_not_spelled_out(read):
    automaton = read("a.ini", "[A]\n" + "(on | off | up) " * 100, samples=1).automaton
    assert len(automaton.states) == 102


def test_an_intent_with_too_many_orders_is_left_to_the_network(read, caplog, monkeypatch):
    monkeypatch.setattr(automata, "MAX_STEPS", 10_000)
    anyhow = ";".join(f"word{number}" for number in range(30))
    text = f"intents: {{A: {{data: [{{sentences: ['({anyhow})']}}]}}, B: {{data: [{{sentences: [stop]}}]}}}}"
    corpus = read("a.yaml", text, samples=1)
    assert list(corpus.automaton.starts) == ["B"]
    assert {example.intent for example in corpus.examples} == {"A", "B"}
    assert "`A` is left to the network alone" in caplog.text

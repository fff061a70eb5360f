"""Fills the templates of questions.yaml, which explains their notation, with the things of some homes."""

import re
from pathlib import Path

import yaml

from slu_stream.errors import InputError
from slu_stream.home.graph.live import HomeGraph
from slu_stream.home.graph.ontology import CLASSES, MEASURES, NAMESPACE, STATES, iri_of
from slu_stream.home.graph.triples import names_of
from slu_stream.qa import forms
from slu_stream.qa.corpus import Example, read_known_form
from slu_stream.words.normalise import plain_words
from tools.home_questions.homes import read_homes

SOURCE = Path(__file__).with_name("questions.yaml")
EXAMPLES = 700
TRIES = 40

_SLOT = re.compile(r"\{(\w+)\}")
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_TERM = re.compile(r"(?<=[ (!])[A-Za-z]\w*(?=[ )])")
_SMALL = ("zero", "one", "two", "three", "four")


def examples(shuffler):
    """Each home's graph, with its examples. Every template is used two or three times."""
    source = yaml.safe_load(SOURCE.read_text("utf-8"))
    graphs = [HomeGraph(home) for home in read_homes(shuffler)]
    found = {graph: {} for graph in graphs}
    templates = [(text, form) for form, texts in source["questions"].items() for text in texts]
    shuffler.shuffle(templates)
    for number in range(max(EXAMPLES, 2 * len(templates))):
        text, form = templates[number % len(templates)]
        for attempt in range(TRIES):
            graph = shuffler.choice(graphs)
            example = _example(text, form, graph, source, shuffler)
            # Mostly questions that have something for an answer, as people's are.
            is_dull = example and attempt < TRIES // 4 and example.answers in ([], [0])
            if example and example.words not in found[graph] and not (is_dull and shuffler.random() < 0.8):
                found[graph][example.words] = example
                break
    return [(graph, list(own.values())) for graph, own in found.items()]


def unanswerable(shuffler):
    """Each home's graph, with the words of questions that it cannot answer."""
    source = yaml.safe_load(SOURCE.read_text("utf-8"))
    found = [(HomeGraph(home), []) for home in read_homes(shuffler)]
    for number, text in enumerate(source["unanswerable"]):
        graph, own = found[number % len(found)]
        own.append(_words(text, _slots(text, graph, source, shuffler), shuffler))
    return found


def _example(text, form, graph, source, shuffler):
    """None if this home lacks something that the question needs."""
    try:
        slots = _slots(f"{text} {form}", graph, source, shuffler)
        written = _TERM.sub(_term, _SLOT.sub(lambda slot: slots[slot[1]][1], form))
        meaning = forms.canonical(read_known_form(written, graph))
    except (IndexError, InputError):
        return None
    if not graph.schema.types(meaning):
        return None
    return Example(_words(text, slots, shuffler), meaning, graph.values(meaning))


def _term(match):
    name = match[0]
    if name in CLASSES or name in STATES:
        return f"(rdf:type home:{name})"
    return f"home:{name}" if name in (*MEASURES, "in", "location", "house", "outside") else name


def _words(text, slots, shuffler):
    text = _SLOT.sub(lambda slot: slots[slot[1]][0], text)
    return tuple(plain_words(_CHOICE.sub(lambda choice: shuffler.choice(choice[1].split("|")), text)))


def _slots(template, graph, source, shuffler):
    """For each slot, its words and its meaning. Raises IndexError."""
    wanted, home = set(_SLOT.findall(template)), graph.home
    slots = {}
    kinds = [kind for kind in source["kinds"] if graph.schema.members(NAMESPACE + kind["class"])]
    kind = shuffler.choice(kinds)
    noun = shuffler.choice(kind["nouns"])
    slots["kind"], slots["kinds"] = (noun, kind["class"]), (_plural(noun), kind["class"])
    for slot, state in zip(("state", "other"), shuffler.sample(kind["states"], 2), strict=True):
        slots[slot] = shuffler.choice(source["states"].get(state, [state])), state

    def members(name):
        iris = graph.schema.members(NAMESPACE + name)
        everything = (*home.entities.values(), *home.areas.values())
        return [each for each in everything if graph.schema.types(forms.Entity(iri_of(each))) & iris]

    def named(name, count=2):
        sayable = [each for each in members(name) if re.fullmatch(r"[A-Za-z' ]+", each.name)]
        return shuffler.sample(sayable, min(count, len(sayable)))

    for slot, name in {"device": kind["class"], **source["named"]}.items():
        if wanted & {slot, slot + "2"}:
            things = named(name)
            for own, at in ((slot, 0), (slot + "2", 1)):
                if own in wanted:
                    slots[own] = _said(things[at], home, shuffler), f"<{iri_of(things[at])}>"
    floors = shuffler.sample(list(home.floors.values()), 2)
    for suffix, floor in zip(("", "2"), floors, strict=True):
        names = [name.lower() for name in graph.catalogue.names(iri_of(floor))]
        storeys = [name for name in names if name in ("upstairs", "downstairs")]
        is_storey = storeys and (names[0] in storeys or shuffler.random() < 0.7)
        name = storeys[0] if is_storey else f"the {names[0]}"
        where = name if is_storey else f"{'in' if name == 'the attic' else 'on'} {name}"
        slots["floor" + suffix] = name, f"<{iri_of(floor)}>"
        slots["onfloor" + suffix] = where, f"<{iri_of(floor)}>"
    for slot, (low, high, step) in source["numbers"].items():
        value = shuffler.randrange(low, high + 1, step)
        slots[slot] = _SMALL[value] if value < len(_SMALL) else str(value), str(value)
    return slots


def _said(thing, home, shuffler):
    if getattr(thing, "domain", "") == "person":
        return thing.name
    name = names_of(thing, home)[0] if thing.id in home.entities else shuffler.choice(thing.names)
    return name if "'" in name.split()[0] or name.startswith("Our") else f"the {name}"


def _plural(noun):
    return noun + ("es" if noun.endswith("ch") else "s")

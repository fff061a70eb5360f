"""Folders as Rasa, Home Assistant and Rhasspy keep them."""

import random

import pytest
import yaml
from hassil import Intents, RangeSlotList
from hassil.util import merge_dict

from slu_stream.errors import InputError
from slu_stream.intent.data.documents import Node, read_document
from slu_stream.intent.data.flaws import Flaws
from slu_stream.intent.data.hassil_lists import PACKAGE, merged_lists
from slu_stream.intent.data.reading import read_corpus

FEED = "language: %s\nintents:\n  Feed:\n    data: [{sentences: ['%s']}]\n"


@pytest.fixture
def read_folder(write, tmp_path):
    def read_folder(files, folder=".", **options):
        for name, text in files.items():
            write(name, text)
        corpus = read_corpus([tmp_path / folder], rng=random.Random(0), samples_per_intent=20, **options)
        return {" ".join(example.words) for example in corpus.examples}

    return read_folder


@pytest.mark.parametrize("folder", [".", "data"])
def test_a_rasa_project(read_folder, caplog, folder):
    nlu = "version: '3.1'\nnlu:\n- intent: feed\n  metadata: {a: b}\n  examples: |\n    - %s\n"
    files = {
        "config.yml": "recipe: default.v1",
        "tests/nlu.yml": nlu % "held out",
        "data/pets/nlu.yml": nlu % "feed the [cat](pet)" + "responses: {utter_done: [{text: Done}]}",
        "data/lookups.yml": "nlu:\n- lookup: pet\n  examples: |\n    - dog",
        "data/stories.yml": "version: '3.1'\nstories:\n- story: lunch\n  steps: [{intent: feed}]",
        "data/responses.yml": "version: '3.1'\nresponses: {utter_done: [{text: Done}]}",
        "data/domain.yml": "intents:\n- feed\n- play: {use_entities: []}\nentities: [pet]",
        "data/todo.yml": "# nothing yet\n",
        "data/._stories.yml": "\0",
    }
    assert read_folder(files, folder) == {"feed the cat", "feed the dog"}
    assert ["todo.yml:1: " in message for message in caplog.messages] == [True]


def test_custom_sentences_are_those_of_one_language(read_folder, caplog):
    files = {
        "configuration.yaml": "automation: !include automations.yaml",
        "custom_sentences/en/pets/feed.yaml": FEED % ("English", "<give> lunch"),
        "custom_sentences/en/_common.yaml": "expansion_rules: {give: serve}",
        "custom_sentences/en/responses.yaml": "language: en\nresponses: {intents: {Feed: {default: Done}}}",
        "custom_sentences/de/feed.yaml": FEED % ("de", "futter geben"),
    }
    assert read_folder(files, language="en-GB") == {"serve lunch"}
    assert ["feed.yaml:1: the language is `English`" in message for message in caplog.messages] == [True]
    assert read_folder({}, "custom_sentences/de") == {"futter geben"}
    with pytest.raises(InputError, match="has the languages de, en"):
        read_folder({}, "custom_sentences")


def test_a_rhasspy_profile(read_folder):
    files = {
        "sentences.ini": "[DEFAULT]\nverb = feed |\n    water\n[Feed]\n<verb> it",
        "intents/more/play.ini": "[Play]\nthrow the $toys/soft{toy}",
        "slots/toys/soft": "ball",
        "custom_words.txt": "ball B AO L",
        "profile.json": "{}",
        "docker-compose.yml": "services: {}",
    }
    assert read_folder(files) == {"feed it", "water it", "throw the ball"}


def test_other_folders(read_folder, caplog):
    with pytest.raises(InputError, match="has no file whose name ends in"):
        read_folder({"notes.md": "hello"})
    assert read_folder({"a.csv": "text,intent\nfeed it,feed"}) == {"feed it"}
    assert read_folder({"b.yaml": FEED % ("en", "lunch")}) == {"lunch"}
    assert "a.csv: only YAML is read" in caplog.text


KINDS = [
    "{values: [low]}",
    "{values: [high]}",
    "{range: {type: percentage, from: 0, to: 100, multiplier: 2}}",
    "{range: {from: 1, to: 11}}",
    "{wildcard: true}",
]


@pytest.mark.parametrize("built_in", KINDS[::2])
@pytest.mark.parametrize("custom", KINDS[1:])
def test_a_built_in_list_is_redefined_as_in_hassil(write, built_in, custom):
    first, second = (f"lists: {{level: {each}}}" for each in (built_in, custom))
    documents = [Node.of(yaml.safe_load(first), PACKAGE), read_document(write("a.yaml", second))]
    ours = merged_lists(documents, {}, "en", Flaws())["level"].value_list()
    merge_dict(merged := yaml.safe_load(first), yaml.safe_load(second))
    theirs = Intents.from_dict({"language": "en", "intents": {}, **merged}).slot_lists["level"]
    if isinstance(theirs, RangeSlotList):
        assert (ours.kind, ours.low, ours.high) == (theirs.type.value, theirs.start, theirs.stop)
        assert ours.multiplier == (theirs.multiplier or 1)
    else:
        assert ours.closed == hasattr(theirs, "values")
        assert list(ours.values) == [value.value_out for value in getattr(theirs, "values", [])]

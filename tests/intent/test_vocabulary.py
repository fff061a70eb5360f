import msgspec

from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.schema import Schema
from slu_stream.intent.vocabulary import MAX_BYTES, vocabulary_of


def test_names_keep_their_spelling_and_free_text_is_left_out():
    lists = {
        "name": ValueList("values", {"hue go": "Hue Go", "big light": "Ceiling light", "tv 2": "tv_2"}),
        "level": ValueList("values", {"half": 50, "big light": 1}),
        "song": ValueList("text", {"let it be": "let it be"}),
    }
    vocabulary = vocabulary_of(Schema([], lists, language="de-CH"))
    assert (vocabulary.language, vocabulary.phrases) == ("de", ("half", "big light", "Hue Go", "tv 2"))


def test_a_huge_list_is_cut_and_costs_the_others_nothing():
    songs = ValueList("values", {f"song {number}": number for number in range(20_000)})
    vocabulary = vocabulary_of(Schema([], {"song": songs, "room": ValueList("values", {"attic": "attic"})}))
    assert vocabulary.phrases[:2] == ("attic", "song 0")
    assert 0.99 * MAX_BYTES < len(msgspec.json.encode(vocabulary.phrases)) <= MAX_BYTES + 1

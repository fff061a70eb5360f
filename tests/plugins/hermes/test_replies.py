import pytest

from slu_hermes.hearing import Confidences
from slu_hermes.messages import Query
from slu_hermes.replies import to_query
from slu_stream import Result, Slot


@pytest.mark.parametrize(
    ("lists", "entity"),
    [
        ([], "song"),
        (["Play.song"], "song"),
        (["songs", "albums"], "song"),
        (["music/songs"], "music/songs"),
        (["songs,rock,2"], "songs"),
        (["songs.2"], "songs"),
        (["-5..5"], "rhasspy/number"),
    ],
)
def test_a_slots_entity_is_its_list_or_else_its_name(lists, entity):
    result = Result(id="", status="ok", intent="Play", text="play it", slots=[Slot("song", "x", "it", 1.0)])
    (_, parsed), _ = to_query(Query(input="play it"), result, Confidences(), {"song": lists})
    assert (parsed["slots"][0]["entity"], parsed["slots"][0]["slotName"]) == (entity, "song")

import pytest

from slu_stream.daemon.bus.topics import Topics
from slu_stream.errors import InputError


def test_a_prefix_may_have_levels():
    topics = Topics("home/voice/")
    assert topics.subscription("g") == "$share/g/home/voice/request/+"
    assert (topics.site("home/voice/request/hall"), topics.site("slu/request/hall")) == ("hall", None)


@pytest.mark.parametrize(
    "topic",
    [
        "",
        "lights/set",
        "slush/x",
        "slu/#",
        "slu/+/x",
        "slu/request/x",
        "slu/status/x",
        "slu/\0",
        "slu/" + "/" * 300,
    ],
)
def test_response_topics_that_are_refused(topic):
    assert not Topics("slu").allows_response(topic)


def test_response_topics_are_confined_to_their_prefix():
    assert Topics("slu").allows_response("slu/result/me")
    narrow = Topics("slu", "replies")
    assert narrow.allows_response("replies/me")
    assert not narrow.allows_response("slu/result/me")


@pytest.mark.parametrize("prefix", ["", "/", "a/+", "$SYS"])
def test_bad_prefixes(prefix):
    with pytest.raises(InputError, match="prefix"):
        Topics(prefix)

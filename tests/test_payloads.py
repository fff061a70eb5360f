import msgpack
import pytest

from slu_stream.messages import decode, encode
from slu_stream.results import Result


@pytest.mark.parametrize(
    ("tail", "cause"),
    [(b"\xdd\x00\x00\x0f\xff" * 900, "truncated"), (b"\xc1", "malformed"), (b"\x01\x01", "trailing")],
)
def test_broken_messagepack_is_named(tail, cause):
    result, _ = decode(b"\x82\xa2id\xa1a\xa7lattice" + tail)
    assert result.error.code == "bad_request"
    assert cause in result.error.message


def test_a_context_comes_back_with_all_that_messagepack_can_hold():
    context = {
        (1, (2, 3)): b"\xff",
        4: msgpack.ExtType(7, b"x"),
        "at": msgpack.Timestamp(1_700_000_000, 5000),
    }
    request, _ = decode(msgpack.packb({"id": "a", "text": "on", "context": context, "unknown": {(1,): 2}}))
    reply = encode(Result(id="a", status="ok", context=request.context), "msgpack")
    assert msgpack.unpackb(reply, use_list=False, strict_map_key=False)["context"] == context

import gzip

import pytest

from slu_stream.errors import InputError
from slu_stream.files import check_writable, read_rows, read_text, write_atomically


@pytest.mark.parametrize(
    "data", [b'{"a":1}\n\n{"a":2}', b'\xef\xbb\xbf{"a":1}\r\n \r\n{"a":2}\r\n', b'{"a":1}\r\r{"a":2}']
)
def test_rows_keep_their_line_numbers_however_the_file_was_saved(tmp_path, data):
    path = tmp_path / "rows.jsonl.gz"
    path.write_bytes(gzip.compress(data))
    assert list(read_rows(path, dict)) == [(f"{path}:1", {"a": 1}), (f"{path}:3", {"a": 2})]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", "ok\nküche".encode("latin-1"), r"a\.txt:2: not UTF-8"),
        ("a.gz", b"plain", r"a\.gz: Not a gzipped file"),
        ("a.gz", gzip.compress(b"cut short", mtime=0)[:-9], r"a\.gz: Compressed file ended"),
    ],
)
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / name)


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "folder").mkdir()
    for attempt in (check_writable, lambda path: write_atomically(path, b"data")):
        with pytest.raises(InputError, match="folder"):
            attempt(tmp_path / "folder")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]

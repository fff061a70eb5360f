"""The lines of HTK's Standard Lattice Format, sorted into header, nodes and links."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from slu_stream.files import LineError
from slu_stream.lattice.formats.parsing import integer, number, numbered_lines, quoted

_SHORT_NAMES = {
    "NODES": "N", "LINKS": "L", "WORD": "W", "START": "S", "END": "E", "time": "t",
    "acoustic": "a", "language": "l", "ngram": "n", "posterior": "p",
}  # fmt: skip
# Only double quotes count, since SRILM writes words such as 'em as they are.
_FIELD = re.compile(r'([^\s=]++)=("(?:[^"\\]|\\.)*+"(?!\S)|\S*+)|(\S++)')
_LINK_OR_NODE = re.compile(r"(?<!\S)[IJ]=")
_KEY = re.compile(r'(?<!\S)U(?:TTERANCE)?=(?:"([^"]*+)"|(\S++))')
_ESCAPE = re.compile(rb"\\([0-3][0-7][0-7]|.)")

Lines = list[tuple[int, str]]
Row = tuple[int, dict[str, str]]  # a line's number and its fields


@dataclass(slots=True)
class Sections:
    header: dict[str, tuple[str, int]] = field(default_factory=dict)  # each value with its line
    nodes: dict[int, Row] = field(default_factory=dict)
    links: list[Row] = field(default_factory=list)

    def setting(self, name: str, default: float) -> float:
        return number(*self.header[name]) if name in self.header else default

    def scores(self, name: str, default: float = 0.0) -> list[float]:
        """One field of every link."""
        return [number(fields[name], line) if name in fields else default for line, fields in self.links]

    def has(self, name: str) -> bool:
        """Whether any link has this score, and not as 0."""
        return any(name in fields and number(fields[name], line) for line, fields in self.links)


def lattices(text: str) -> Iterator[tuple[str | None, Lines]]:
    """The name and the lines of each lattice. They may follow one another, each with its header."""
    lines: Lines = []
    key, in_body = None, False
    for line, content in numbered_lines(text):
        if (row := content.strip()) and row[0] != "#" and row != ".":
            if _LINK_OR_NODE.search(row):
                in_body = True
            else:
                if in_body and row.startswith(("VERSION=", "V=", "UTTERANCE=", "U=")):
                    yield key, lines
                    lines, key, in_body = [], None, False
                key = name[1] or name[2] if (name := _KEY.search(row)) else key
            lines.append((line, row))
    if lines:
        yield key, lines


def parse(lines: Lines) -> Sections:
    sections = Sections()
    for line, row in lines:
        fields = _fields(row, line)
        if "J" in fields:
            sections.links.append((line, fields))
        elif "SUBLAT" in fields or ("I" in fields and "L" in fields):
            raise LineError(line, "sub-lattices are not read; expand them into one lattice first")
        elif "I" in fields:
            sections.nodes[integer(fields["I"], line, "a node number")] = line, fields
        else:
            sections.header |= {name: (value, line) for name, value in fields.items()}
    promised = integer(*sections.header["L"], "the number of links") if "L" in sections.header else 1
    if (found := len(sections.links)) < promised:
        raise LineError(lines[-1][0], f"the lattice ends after only {found:,} links; is the file cut short?")
    return sections


def _fields(row: str, line: int) -> dict[str, str]:
    fields = {}
    for name, value, stray in _FIELD.findall(row):
        if stray:
            if stray[0] == "#":
                break
            raise LineError(line, f"expected name=value, not {quoted(stray)}")
        fields[_SHORT_NAMES.get(name, name)] = value
    return fields


def unescaped(word: str) -> str:
    """HTK writes a backslash before a quote, and each byte outside ASCII in octal."""
    data = word.strip('"').encode(errors="replace")
    plain = _ESCAPE.sub(lambda found: bytes([int(found[1], 8)]) if len(found[1]) == 3 else found[1], data)
    return plain.decode(errors="replace")

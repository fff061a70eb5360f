"""The template language of Rhasspy's sentences.ini and slot files."""

import re
from dataclasses import dataclass, replace

from slu_stream.errors import InputError
from slu_stream.intent.data.flaws import MalformedError
from slu_stream.intent.data.templates import check_depth, check_length


@dataclass(frozen=True, eq=False)
class Item:
    """A word, `$list`, `<rule>`, range or group, with the substitution, converters and tag that follow it."""

    kind: str  # "word", "list", "rule", "range", "sequence" or "choice"
    text: str = ""
    parts: tuple["Item", ...] = ()
    output: str | None = None  # replaces what was heard in the slot's value
    converters: tuple[str, ...] = ()
    tag: str | None = None


_WORD = r"[^\s()\[\]{}<>|:!]"
_TOKEN = re.compile(
    rf"\s*(?:(?P<open>[(\[])|(?P<close>[)\]])|(?P<bar>\|)|<(?P<rule>[^<>]+)>|(?P<word>{_WORD}+|(?=[:!]))|(?P<end>$))"
)
_SUFFIX = re.compile(
    rf"(?::(?:\((?P<words>[^()]*)\)|(?P<word>[^\s()\[\]{{}}<>|!]*)))?(?P<converters>(?:!{_WORD}*)*)"
)
_TAG = re.compile(r"\s*\{(?P<name>[^{}:!]+)(?::(?P<value>[^{}!]*))?(?P<converters>(?:![^{}!]+)*)\}")
_RANGE = re.compile(r"(-?\d{1,15})\.\.(-?\d{1,15})(?:,(\d{1,15}))?")
_NUMBER_PROGRAM = re.compile(r"\$rhasspy/number,(-?\d+),(-?\d+)(,\d+)?")
_NOTHING = Item("sequence")


def parse_template(text: str) -> Item:
    check_length(text)
    return _Parser(text.replace("\\[", "[")).group("", 0)


def bounds(item: Item) -> tuple[int, int, int]:
    """The first number, last number and step of a range."""
    found = _RANGE.fullmatch(item.text)
    assert found
    return int(found[1]), int(found[2]), int(found[3] or 1)


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._place = text, 0

    def group(self, opener: str, depth: int) -> Item:
        check_depth(depth)
        options: list[list[Item]] = [[]]
        while True:
            token = _TOKEN.match(self._text, self._place)
            if token is None:
                rest = self._text[self._place :].strip()
                unclosed = {"{": "}", "<": ">"}.get(rest[0], rest[0]) not in rest
                raise self._fault(f"unexpected `{rest[0]}`", unclosed=unclosed)
            self._place = token.end()
            if token.lastgroup in ("close", "end"):
                break
            if token["bar"]:
                options.append([])
            else:
                options[-1].append(self._decorate(self._item(token, depth)))
        closer = token["close"] or ""
        if opener + closer not in ("()", "[]", ""):
            cause = f"unexpected `{closer}`" if closer else f"`{opener}` is never closed"
            raise self._fault(cause, unclosed=bool(opener))
        parts = [each[0] if len(each) == 1 else Item("sequence", parts=tuple(each)) for each in options]
        return Item("choice", parts=(*parts, _NOTHING) if opener == "[" else tuple(parts))

    def _item(self, token: re.Match[str], depth: int) -> Item:
        if token["open"]:
            return self.group(token["open"], depth + 1)
        if token["rule"]:
            return Item("rule", token["rule"].strip())
        word = _NUMBER_PROGRAM.sub(r"\1..\2\3", token["word"])
        if word.startswith("$") and len(word) > 1:
            return Item("list", word[1:])
        if not _RANGE.fullmatch(word):
            return Item("word", word)
        low, high, step = bounds(Item("range", word))
        if low > high or not step:
            raise self._fault(f"the range {word} is empty")
        return Item("range", word)

    def _decorate(self, item: Item) -> Item:
        suffix = _SUFFIX.match(self._text, self._place)
        assert suffix  # it matches the empty string too
        self._place = suffix.end()
        output = suffix["word"] if suffix["words"] is None else suffix["words"]
        item = replace(item, output=output, converters=_names(suffix["converters"]))
        if tag := _TAG.match(self._text, self._place):
            self._place = tag.end()
            value = tag["value"] and tag["value"].strip().removeprefix("(").removesuffix(")")
            return Item("choice", "", (item,), value, _names(tag["converters"]), tag["name"].strip())
        return item

    def _fault(self, cause: str, *, unclosed: bool = False) -> InputError:
        """Rhasspy takes a stray closing bracket for a letter, but stops at one that stays open."""
        return (MalformedError if unclosed else InputError)(f"{cause} in {self._text[:80]!r}")


def _names(converters: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in converters.split("!") if name.strip())

"""Tells a recogniser's format from its content, and hands it to the parser."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from slu_stream.errors import InputError
from slu_stream.files import as_text
from slu_stream.lattice.formats import fst_text, plf, recordings, sausages, slf
from slu_stream.lattice.formats.parsing import Options, Utterance, quoted
from slu_stream.lattice.formats.vendors import dispatch

_Parser = Callable[[str, Options], Iterator[Utterance]]

PARSERS: dict[str, _Parser] = {
    "kaldi": partial(fst_text.read, kaldi=True),
    "sausage": sausages.read_kaldi,
    "slf": slf.read,
    "openfst": partial(fst_text.read, kaldi=False),
    "openfst-acceptor": partial(fst_text.read, kaldi=False, word_column=2),
    "openfst-transducer": partial(fst_text.read, kaldi=False, word_column=3),
    "plf": plf.read,
    "plf-log": partial(plf.read, logs=True),
    "plf-linear": partial(plf.read, logs=False),
    "mesh": sausages.read_mesh,
    **{name: partial(recordings.read, vendor=name) for name in dispatch.NAMES},
}
_OTHER_NAMES = {
    "htk": "slf", "htk-slf": "slf", "pocketsphinx": "slf", "fst": "openfst", "kaldi-sausage": "sausage",
    "aws-transcribe": "aws", "google-stt": "google", "ibm-watson": "watson", "sherpa": "sherpa-onnx",
    "whisper-live": "whisperlive",
}  # fmt: skip

_HEAD_CHARACTERS = 64 * 1024
_JSON = re.compile(r'\s*+(?:\{|\[\s*+[\[{\]"])')
_SPHINX = re.compile(r"^Nodes \d++ \(NODEID", re.MULTILINE)
# The first that any line begins with. A Kaldi weight has commas, and so may a decimal typed in an FST.
_SIGNS = {
    name: re.compile(rf"^[ \t]*+(?:{sign})", re.MULTILINE)
    for name, sign in {
        "slf": r"(?:VERSION|UTTERANCE|NODES|LINKS|[IJNL])=",
        "plf": r"\([ \t]*+[()]",
        "mesh": r"numaligns[ \t]++\d|align[ \t]++\d++[ \t]",
        "sausage": r"(?:\S++[ \t]++)?\[[ \t]++\S++[ \t]++[\d.]",
        "kaldi": r"\d++(?:[ \t]++[^\s,]++){0,3}[ \t]++[-+.\de]++,[-+.\de]++,"
        r"|(?:\d++[ \t]++){3}\S++[ \t]++[-+.\de]++,[-+.\d]"
        r"|\d++(?:[ \t]++[^\s,]++){0,3}[ \t]++-?\d*+\.[-+\de]*+,[-+.\d]",
        "openfst": r"\d++[ \t]++\d++[ \t]++\S|\S++ \n\n|0[ \t]*+\n?\Z",
    }.items()
}
_FST_HEADER = re.compile(rb"\x06\0\0\0vector|\x05\0\0\0const")
_SOUND = re.compile(
    rb"(?:RIFF|RF64)....WAVE|fLaC[\0\x80]|OggS\0|ID3[\2-\4]\0|\0...ftyp|\xff[\xf2\xf3\xfa\xfb]", re.DOTALL
)
_WHISPER_CPP = re.compile(rb'"transcription"\s*+:\s*+\[')
_GZIP = b"\x1f\x8b\x08"


def _refuse_binary(head: bytes) -> None:
    """What "save it as UTF-8" would not mend. Kaldi and OpenFst write binary files unless told otherwise."""
    if head.startswith(_GZIP):
        raise InputError(
            "packed with gzip; unpack it with `gunzip -c`, or give a file whose name ends in .gz"
        )
    if _SOUND.match(head):
        raise InputError("sound, not a recogniser's output; `slu-stream listen` recognises speech")
    if found := _FST_HEADER.search(head[:2048]):
        if b" " in head[: found.start()]:
            command = 'lattice-copy "ark:gunzip -c lat.1.gz|" ark,t:-'
            raise InputError(f"a binary Kaldi archive; turn it into text with `{command}`")
        raise InputError("a binary FST; turn it into text with `fstprint`")


def decoded(data: bytes, warn: Callable[[str], None] = lambda message: None) -> str:
    """A recogniser's output as text. whisper.cpp writes its tokens' bytes, which may be half a character."""
    _refuse_binary(data)
    if not _WHISPER_CPP.search(data, 0, _HEAD_CHARACTERS):
        return as_text(data)
    text = as_text(data, errors="replace")
    if "\ufffd" in text:
        warn("bytes that are not UTF-8 are left out; whisper.cpp can cut a character in two")
    return text


def utterances(text: str, options: Options) -> Iterator[Utterance]:
    """Those of a text whose lines end in `\\n`."""
    head = text[:_HEAD_CHARACTERS]
    _refuse_binary(head.encode(errors="replace"))
    if _SPHINX.search(head):
        remedy = f"write SLF instead: {slf.POCKETSPHINX_REMEDY}"
        raise InputError(f"a Sphinx lattice has no usable scores, only acoustic ones; {remedy}")
    return _parser(head, options)(text, options)


def _parser(head: str, options: Options) -> _Parser:
    name = (options.format or "auto").lower()
    name = _OTHER_NAMES.get(name, name)
    if name not in (*PARSERS, "auto"):
        raise InputError(f"{options.flag('format')} is one of {', '.join(PARSERS)}, not {quoted(name)}")
    if name in ("auto", "kaldi"):  # Kaldi writes sausages too
        if name == "auto" and _JSON.match(head):
            return recordings.read
        found = next((each for each, sign in _SIGNS.items() if sign.search(head)), None)
        if name == "auto" and found is None:
            flag = options.flag("format")
            raise InputError(f"cannot tell the format; pass {flag} with one of {', '.join(PARSERS)}")
        name = found if found and (name == "auto" or found == "sausage") else name
    return PARSERS[name]

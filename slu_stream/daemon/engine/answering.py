"""The question process. Decoding holds the GIL, and only a process can be stopped in mid-query."""

import gc
import os
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from slu_stream.daemon.engine.frames import HEADER, Loaded, QuestionReply, Setup, Turn, frame
from slu_stream.daemon.monitor.logs import describe_fault
from slu_stream.errors import InputError
from slu_stream.home.graph.choice import Answerers
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.store.base import StoreUnavailableError

Message = TypeVar("Message")


def main() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not become a frame
    with suppress(EOFError, BrokenPipeError), replies:
        setup = _read(Setup)
        try:
            _serve(setup, replies)
        except (EOFError, BrokenPipeError):  # the worker died; otherwise it would have killed us
            shutil.rmtree(setup.copies, ignore_errors=True)


def _serve(setup: Setup, replies: BinaryIO) -> None:
    grammar, lexicon = (Path(path) if path else None for path in (setup.grammar, setup.lexicon))
    gc.disable()  # nearly all that loading makes is kept, so collecting meanwhile only delays the start
    try:
        answerer = Answerer(grammar, setup.kb, lexicon=lexicon, store=setup.store, threshold=setup.threshold)
    except Exception as error:
        reason = str(error) if isinstance(error, InputError) else f"loading failed: {describe_fault(error)}"
        _write(replies, Loaded(error=reason, passing=isinstance(error, StoreUnavailableError)))
        return
    gc.collect()
    gc.enable()
    gc.freeze()  # or a full collection walks the grammar and the lexicon in the midst of a question
    os.nice(5)  # where cores are short, commands go first
    _write(replies, Loaded(answerer.grammar_id))
    # The starter's grammar reads the home: the user's own may know only their graph.
    answerers = Answerers(answerer, lambda graph: Answerer(kb=graph, threshold=setup.threshold))
    while True:
        turn = _read(Turn)
        if turn.question and turn.question.resume:
            answerer.graph.resume()
        signal.setitimer(signal.ITIMER_REAL, setup.seconds_to_live)  # a runaway must not outlive the worker
        try:
            answerers.follow(turn.news)
            found = answerers.answer(turn.question.lattice()) if turn.question else None
            reply = QuestionReply(found.answer, found.text, found.timing_ms) if found else QuestionReply()
        except Exception as error:
            reply = QuestionReply(fault=describe_fault(error))
        signal.setitimer(signal.ITIMER_REAL, 0)
        reply.store_problem = answerer.graph.problem
        _write(replies, reply)


def _read(kind: type[Message]) -> Message:
    header = sys.stdin.buffer.read(HEADER.size)
    if len(header) < HEADER.size:
        raise EOFError
    return msgspec.msgpack.decode(sys.stdin.buffer.read(HEADER.unpack(header)[0]), type=kind)


def _write(replies: BinaryIO, message: msgspec.Struct) -> None:
    replies.write(frame(message))
    replies.flush()


if __name__ == "__main__":
    main()

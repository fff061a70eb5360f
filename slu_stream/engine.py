"""The whole pipeline in one process, with no bus: what `predict` and Python programs use."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slu_stream.errors import InputError
from slu_stream.explanation.explain import add_explanation
from slu_stream.messages import Request, decode
from slu_stream.payloads import pack
from slu_stream.pipeline import QUESTION_INTENTS, Interpreter
from slu_stream.qa.store.options import StoreOptions
from slu_stream.results import Result, Vocabulary

if TYPE_CHECKING:
    from slu_stream.qa.answerer import Answerer

File = str | PathLike[str]


class Engine:
    """Understands utterances and answers questions. Each file left out is the starter's.

    Raises InputError if a file cannot be used. An engine is for one thread at a time.
    """

    def __init__(
        self,
        *,
        model: File | None = None,
        values: File | None = None,
        grammar: File | None = None,
        kb: File | None = None,
        lexicon: File | None = None,
        device: str = "auto",
        threshold: float | None = None,
        answer_threshold: float | None = None,
        question_intents: Iterable[str] = QUESTION_INTENTS,
        store_deadline: float = StoreOptions.deadline,
        store_token: str | None = None,
        store_tls_ca: File | None = None,
        store_classes: Iterable[str] = (),
    ) -> None:
        if not 0 < store_deadline < math.inf:
            raise InputError(f"store_deadline: expected a number of seconds above 0, not {store_deadline}")
        store = StoreOptions(
            deadline=store_deadline,
            token=store_token,
            tls_ca=fspath(store_tls_ca) if store_tls_ca else None,
            classes=(store_classes,) if isinstance(store_classes, str) else tuple(store_classes),
        )
        if answer_threshold is not None and not 0 <= answer_threshold <= 1:
            raise InputError(f"answer_threshold: expected a number from 0 to 1, not {answer_threshold}")
        self._interpreter = Interpreter(
            _path(model),
            values=_path(values),
            device=device,
            threshold=threshold,
            question_intents=question_intents,
        )

        @cache
        def answerer() -> "Answerer":
            from slu_stream.qa.answerer import Answerer

            return Answerer(
                _path(grammar),
                fspath(kb) if kb else None,
                lexicon=_path(lexicon),
                store=store,
                threshold=answer_threshold,
            )

        self._answerer = answerer
        if grammar or kb or lexicon:  # the user's files fail now; the starter's can wait for a question
            answerer()

    @property
    def vocabulary(self) -> Vocabulary:
        return self._interpreter.vocabulary

    def understand(self, request: Mapping[str, Any] | bytes) -> Result:
        """The result for one request, given as a mapping (whose `id` may be left out) or as a payload."""
        return self.understand_all([request])[0]

    def understand_all(self, requests: Sequence[Mapping[str, Any] | bytes]) -> list[Result]:
        """The results for many requests, in order, as one batch. A bad request gets an `error` result."""
        decoded = [_decode(each) for each in requests]
        valid = [each for each in decoded if isinstance(each, Request)]
        understood = map(self._answer, valid, self._interpreter.interpret(valid))
        results = [next(understood) if isinstance(each, Request) else each for each in decoded]
        for result in results:
            result.model = self._interpreter.model_id
        return results

    def _answer(self, request: Request, result: Result) -> Result:
        if request.explain:
            add_explanation(self._interpreter, request, result)
        if self._interpreter.needs_answer(request, result):
            reply = self._answerer().answer(request.lattice)
            result.answer, result.text = reply.answer, reply.text or result.text
            result.timing_ms |= reply.timing_ms
        return result


def _decode(request: Mapping[str, Any] | bytes) -> Request | Result:
    payload = request if isinstance(request, bytes) else pack(request)
    return payload if isinstance(payload, Result) else decode(payload)[0]


def _path(file: File | None) -> Path | None:
    return None if file is None else Path(file)

"""Questions put to two graphs: the user's, and the home's if there is one."""

from collections import Counter
from collections.abc import Callable

from slu_stream.home.graph.following import News
from slu_stream.home.graph.live import HomeGraph
from slu_stream.home.home import Home
from slu_stream.home.tense import is_not_about_now
from slu_stream.lattice import Lattice
from slu_stream.qa.answerer import Answerer, Reply
from slu_stream.qa.graph.graph import Graph


class Answerers:
    """For one thread at a time."""

    def __init__(self, own: Answerer, answerer_for: Callable[[Graph], Answerer]) -> None:
        self._own, self._answerer_for = own, answerer_for
        self._opened: tuple[HomeGraph, Answerer] | None = None

    def follow(self, news: News) -> None:
        # If this fails the home is dropped, so that nothing is answered from old states.
        home, opened, self._opened = None, self._opened, None
        if news.layout:
            home, opened = news.layout.home(), None
        elif news.has_home and opened:
            home = opened[0].home
        if home is None:
            return
        for entity_id, (state, attributes) in news.states.items():
            home.set_state(entity_id, state, attributes)
        if not (opened and opened[0].refresh(news.states)):
            graph = HomeGraph(home)
            opened = graph, self._answerer_for(graph)
        self._opened = opened

    def answer(self, lattice: Lattice) -> Reply:
        if self._opened is None or _is_out_of_reach(self._opened[0].home):
            return self._own.answer(lattice)
        replies = [self._opened[1].answer(lattice), self._own.answer(lattice)]
        if is_not_about_now(replies[0].text):
            return replies[1]
        timing: Counter[str] = Counter()
        for reply in replies:
            timing.update(reply.timing_ms)
        return max(replies, key=_merit)._replace(
            timing_ms={stage: round(ms, 3) for stage, ms in timing.items()}
        )


def _is_out_of_reach(home: Home) -> bool:
    """While the link is down every state is unknown, and "none are open" would be a guess."""
    return all(entity.state == "unknown" for entity in home.entities.values())


def _merit(reply: Reply) -> tuple[bool, bool, float]:
    """A store that is down might have had the answer, so that is said rather than "I don't know"."""
    return reply.answer.status == "answered", reply.answer.status == "unavailable", reply.answer.confidence

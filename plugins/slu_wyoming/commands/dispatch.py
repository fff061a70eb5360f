"""The events that carry out a sentence's commands.

The Wyoming port has no login, so whatever operates a device goes back to Home Assistant as an `intent`
event. The token only serves to look, and to run plain timers.
"""

from wyoming.handle import Handled, NotHandled
from wyoming.intent import Entity, Intent

from slu_wyoming.commands import lists, timers
from slu_wyoming.commands.checks import Checks
from slu_wyoming.commands.delays import Delays
from slu_wyoming.commands.orders import Order, RefusalError, Speaker
from slu_wyoming.link.connection import Connection, LinkError
from slu_wyoming.link.house import House
from slu_wyoming.phrasebook import Phrasebook

AWAY = "Sorry, I can't reach Home Assistant to look that up."


class Dispatch:
    """For one sentence."""

    def __init__(
        self, house: House, connection: Connection | None, speaker: Speaker, phrasebook: Phrasebook
    ) -> None:
        self._house, self._connection, self._speaker = house, connection, speaker
        self._phrasebook = phrasebook

    async def events(self, orders: list[Order], speech: str | None) -> list[Intent] | Handled | NotHandled:
        """`speech` is plain text. Raises RefusalError, and then nothing has been done."""
        said, sent, run = [speech or ""], [], []
        for order in orders:
            if order.intent == lists.READ:
                said.append(await self._read_list(order))
            elif order.delay:
                sent += await Delays(self._house, self._connection, self._speaker).timers(order)
            elif self._connection is None:
                sent.append(order)
            elif timers.is_plain_timer(order):
                run.append(order)
            else:
                sent.append(await Checks(self._house, self._connection, self._speaker).passed(order))
        done, failed = await self._run_timers(run)
        if failed:  # `speech` may claim what has failed
            rest = "I've done the rest." if sent and self._phrasebook.language == "en" else ""
            said = [*said[1:], *done, *failed, rest]
        else:
            said += done
        if sent:
            return as_intents(sent, _joined(said))
        return (NotHandled if failed and not done else Handled)(_joined(said))

    async def _run_timers(self, orders: list[Order]) -> tuple[list[str], list[str]]:
        """What to say of those that worked, and of the others."""
        done, failed = [], []
        for order in orders:
            assert self._connection
            try:
                done.append(await timers.run_timer(order, self._speaker, self._connection))
            except RefusalError as refusal:
                failed.append(worded(refusal, self._phrasebook))
        return done, failed

    async def _read_list(self, order: Order) -> str:
        found = self._house.targets({"name": order.slots.get("name"), "domain": "todo"})
        if not found:
            raise RefusalError("Sorry, I can't find that list.")
        if self._connection is None:
            raise RefusalError(AWAY)
        try:
            return await lists.read_aloud(found[0], self._connection)
        except LinkError as error:
            raise RefusalError("Sorry, I can't open that list right now.") from error


def as_intents(orders: list[Order], speech: str = "") -> list[Intent]:
    """`speech` goes with the first that has no reply of its own. Home Assistant says them all in order."""
    intents = [
        Intent(order.intent, [Entity(name, value) for name, value in order.slots.items()], order.reply)
        for order in orders
    ]
    if speech:
        carrier = next((intent for intent in intents if not intent.text), intents[0])
        own = f" {carrier.text}" if carrier.text else ""
        if "{" in speech:  # names and items are the user's, and the text of an intent is a template
            carrier.entities.append(Entity("speech", speech))
            speech = "{{ slots.speech }}"
        carrier.text = speech + own
    return intents


def worded(refusal: RefusalError, phrasebook: Phrasebook) -> str:
    return str(refusal) if phrasebook.language == "en" else phrasebook.apology(refusal.key)


def _joined(sentences: list[str]) -> str:
    """Home Assistant's own replies have no full stop."""
    *first, last = [each for each in sentences if each] or [""]
    return " ".join([*(each if each[-1] in ".!?" else f"{each}." for each in first), last])

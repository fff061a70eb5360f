"""What the skills have registered, and the sentence file that teaches it to a model."""

import re
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ovos_utils.log import LOG

from slu_ovos.samples import Template, read_sample
from slu_stream import InputError

MAX_PHRASES = 1_000  # that one line of an entity may stand for
_MAX_REPORTED = 20


@dataclass
class _Intent:
    samples: list[str]
    forbidden_words: list[str]
    held: bool = True


def skill_of(name: str) -> str:
    return name.partition(":")[0]


class Skills:
    """In one language. The bus calls from many threads; samples are only read when it is time to train."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._intents: dict[str, _Intent] = {}
        self._entities: dict[tuple[str, str], list[str]] = {}  # by skill and slot
        self._reported: list[str] = []

    def add_intent(self, name: str, samples: list[str], forbidden_words: list[str]) -> None:
        with self._lock:
            self._intents[name] = _Intent(samples, forbidden_words)

    def add_entity(self, name: str, samples: list[str]) -> None:
        """Skills name one `skill:slot_MD5`. One that names no skill is for all of them."""
        skill, _, slot = re.sub(r"_[0-9a-f]{32}$", "", name).rpartition(":")
        with self._lock:
            self._entities[skill, slot.lower()] = samples

    def detach_intent(self, name: str) -> None:
        """Skills switch intents off and on as they run, so the samples are kept for the model."""
        with self._lock:
            if intent := self._intents.get(name):
                intent.held = False

    def detach_skill(self, skill_id: str) -> None:
        skill = skill_of(skill_id)  # old skills add a colon
        with self._lock:
            self._intents = {name: each for name, each in self._intents.items() if skill_of(name) != skill}
            self._entities = {key: each for key, each in self._entities.items() if key[0] != skill}

    def held(self) -> set[str]:
        """The intents that a skill is listening for."""
        with self._lock:
            return {name for name, intent in self._intents.items() if intent.held}

    def forbids(self, name: str, text: str) -> bool:
        with self._lock:
            words = self._intents[name].forbidden_words if name in self._intents else []
        return any(
            re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE) for word in words if word
        )

    def as_hassil(self) -> dict[str, Any]:
        """The `intents` of a sentence file, the same in whatever order the skills were loaded."""
        with self._lock:
            intents, entities = sorted(self._intents.items()), dict(self._entities)
        faults: list[str] = []
        values = {
            key: _usable(":".join(key), samples, _check_value, faults) for key, samples in entities.items()
        }
        document: dict[str, Any] = {}
        spellings: dict[str, str] = {}
        for name, intent in intents:
            if (twin := spellings.setdefault(name.casefold(), name)) != name:
                faults.append(f"{name}: differs from {twin} by letter case alone")
            elif templates := _usable(name, intent.samples, _check_sentence, faults):
                lists = {
                    slot: _wildcard(values.get((skill_of(name), slot)) or values.get(("", slot), []))
                    for slot in sorted({slot for template in templates for slot in template.slots})
                }
                document[name] = {"data": [{"sentences": [each.text for each in templates], "lists": lists}]}
        if faults and faults != self._reported:
            LOG.warning(f"{len(faults)} left out of training:\n" + "\n".join(faults[:_MAX_REPORTED]))
        self._reported = faults
        return document


def _wildcard(examples: list[Template]) -> dict[str, Any]:
    """As in Padatious, an entity gives examples: the slot takes other words too."""
    return {"wildcard": True} | ({"values": [each.text for each in examples]} if examples else {})


def _usable(
    owner: str, samples: Iterable[str], check: Callable[[Template], None], faults: list[str]
) -> list[Template]:
    templates = set()
    for sample in samples:
        if sample.strip():
            try:
                check(template := read_sample(sample))
                templates.add(template)
            except InputError as error:
                faults.append(f"{owner}: {sample[:80]!r}: {error}")
    return sorted(templates, key=lambda template: template.text)


def _check_sentence(template: Template) -> None:
    if not template.anchored:
        raise InputError("it needs a word of its own, or it would match anything")


def _check_value(template: Template) -> None:
    if template.slots or not template.anchored or template.sentences > MAX_PHRASES:
        raise InputError(f"a value must be words, standing for at most {MAX_PHRASES:,} phrases")

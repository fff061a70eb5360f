"""Home Assistant's own sentences and replies in one language, from the home-assistant-intents package.

Home Assistant's handlers say nothing by themselves. It evaluates the `text` of an intent as a Jinja
template, so that is only ever made of the package's text: never of a transcript or a slot's value.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from hassil import Intents, SlotList, TextSlotList, recognize
from home_assistant_intents import get_intents, get_languages

from slu_stream import Result
from slu_wyoming.combinations import TARGETS, Slots, combinations, is_whole_house

Block = dict[str, Any]  # sentences that share their slots and their reply

_MAX_MATCHED_CHARACTERS = 200  # bounds the time that matching takes
_TIME_UNITS = ("hours", "minutes", "seconds")


def open_phrasebook(model_language: str, asked_language: str | None) -> "Phrasebook":
    """In the model's language, and in the asker's variant of it if there is one."""
    known = {code.lower(): code for code in get_languages()}
    model, asked = (code.lower().replace("_", "-") for code in (model_language, asked_language or ""))
    base = model.partition("-")[0]
    wishes = [asked, model, base] if asked.startswith(f"{base}-") else [model, base]
    return _load(next((known[code] for code in wishes if code in known), "en"))


@cache
def _load(language: str) -> "Phrasebook":
    return Phrasebook(get_intents(language) or {})


class Phrasebook:
    def __init__(self, content: dict[str, Any]) -> None:
        self._content = content
        self._shared = Intents.from_dict({**content, "intents": {}})  # the rules and lists
        self.language: str = content["language"]
        self.not_understood: str = content["responses"]["errors"]["no_intent"]
        self.failed: str = content["responses"]["errors"]["handle_error"]

    def apology(self, key: str) -> str:
        """One of the errors' replies. They are said as they are, so one with blanks will not do."""
        text: str = self._content["responses"]["errors"].get(key, "")
        return text if text and "{" not in text else self.not_understood

    def means_whole_house(self, intent: str, text: str) -> bool:
        """Whether the text is, word for word, one of the sentences that act on the whole house."""
        names = {each.name for each in combinations(intent) if is_whole_house(intent, each)}
        return any(self._matches(block, text, {}) for block in self._blocks(intent, names))

    def reply(self, intent: str, slots: Slots, heard: Result, *, templates: bool) -> str | None:
        """What to say once the intent is handled. Without `templates`, only if that is plain text."""
        replies = self._content["responses"]["intents"].get(intent, {})
        blocks = self._fitting(intent, slots)
        if not blocks:
            return None
        if len({block["response"] for block in blocks}) > 1:
            blocks.sort(key=lambda block: self._likeness(block, heard), reverse=True)
        likeliest: str = replies[blocks[0]["response"]]
        if not templates:
            return None if "{" in likeliest else likeliest.strip() or None

        # "Locking", or "Opening"? Only Home Assistant knows what kind of thing has the name.
        keys: dict[str, str] = {}
        for block in blocks:
            for domain in block.get("requires_context", {}).get("domain", []):
                keys.setdefault(domain, block["response"])
        others: dict[str, list[str]] = defaultdict(list)
        for domain, key in keys.items():
            if replies[key] != likeliest:
                others[key].append(domain)
        template = likeliest
        for key, domains in others.items():
            test = f"state and state.domain in {domains!r}"
            template = f"{{% if {test} %}}{replies[key]}{{% else %}}{template}{{% endif %}}"
        return _with_counts_as_text(template, slots).strip() or None

    def _blocks(self, intent: str, combination_names: set[str]) -> list[Block]:
        blocks = self._content["intents"].get(intent, {}).get("data", [])
        return [block for block in blocks if block["metadata"]["slot_combination"] in combination_names]

    def _fitting(self, intent: str, slots: Slots) -> list[Block]:
        """The sentences that give most of these slots, and no others."""
        filled = [each for each in combinations(intent) if not each.lacks(slots)]
        for size in sorted({len(each.slots) for each in filled}, reverse=True):
            blocks = self._blocks(intent, {each.name for each in filled if len(each.slots) == size})
            if same := [block for block in blocks if block.get("slots", {}).items() <= slots.items()]:
                return same
        return []

    def _likeness(self, block: Block, heard: Result) -> tuple[bool, int, bool]:
        """Tells "are any lights on" from "are all lights on", which have the same slots."""
        return (
            self._matches(block, heard.text, {slot.name: slot.raw for slot in heard.slots}),
            len(self._vocabulary(block["sentences"], set()).intersection(_words(heard.text))),
            block["response"] == "which",  # in doubt, a list of names is true where a yes may not be
        )

    def _matches(self, block: Block, text: str, spoken: Mapping[str, str]) -> bool:
        if len(text) > _MAX_MATCHED_CHARACTERS:
            return False
        data = {"language": self.language, "intents": {"": {"data": [{"sentences": block["sentences"]}]}}}
        sentences = replace(self._shared, intents=Intents.from_dict(data).intents)
        lists: dict[str, SlotList] = {
            name: TextSlotList.from_strings(filter(None, [spoken.get(name)]), allow_template=False)
            for name in TARGETS
        }
        return recognize(text, sentences, lists) is not None

    def _vocabulary(self, templates: Iterable[str], seen_rules: set[str]) -> set[str]:
        words: set[str] = set()
        for template in templates:
            rules = set(re.findall(r"<(.*?)>", template)) - seen_rules
            seen_rules |= rules
            words |= self._vocabulary(
                [self._content["expansion_rules"].get(rule, "") for rule in rules], seen_rules
            )
            words.update(_words(re.sub(r"<.*?>|\{.*?\}", " ", template)))
        return words


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _with_counts_as_text(template: str, slots: Slots) -> str:
    """The replies compare counts with "1", as heard. Given the number, they would say "1 minutes"."""
    units = [unit for unit in _TIME_UNITS if slots.get(unit) == 1 and f"slots.{unit}" in template]
    return "".join(f'{{% set slots = dict(slots, {unit}="1") %}}' for unit in units) + template

"""Home Assistant's English templates over an invented home, matched by hassil and by gazetteer-matcher."""

from functools import cached_property
from pathlib import Path
from random import Random

import yaml
from hassil import Intents, RangeSlotList, TextSlotList, WildcardSlotList, recognize_best
from hassil.expression import Alternative, Expression, ListReference, Permutation, RuleReference, TextChunk
from hassil.trie import Trie
from home_assistant_intents import get_intents
from unicode_rbnf import RbnfEngine

from benchmarks.assistants.assistant import Match

HOME = Path(__file__).with_name("home.yaml")
FREE_TEXT = Path(__file__).with_name("free_text.yaml")
OWN_WORDS = Path(__file__).with_name("own_words.yaml")
SEVERAL = "several"  # the intent of a sentence that is read as more than one command
POLITE_SHARE = 0.1  # of sentences, which get words that Home Assistant skips
POLITE = ("please {}", "{} please", "can you {}", "could you {} for me")
QUESTION_WORDS = ("is", "are", "what", "what's", "which", "how", "who", "where", "do", "does")


class HomeAssistant:
    def __init__(self) -> None:
        home = yaml.safe_load(HOME.read_text())
        self._templates = Intents.from_dict(get_intents("en"))
        self._free_text = yaml.safe_load(FREE_TEXT.read_text())
        self._numbers = RbnfEngine.for_language("en")
        self._areas = home["areas"]
        self._names = []
        self._home = {
            "areas": {area: {"name": area} for area in home["areas"]},
            "floors": {floor: {"name": floor} for floor in home["floors"]},
            "entities": {},
        }
        self.aliases = {}
        for domain, entries in home["names"].items():
            for entry in ({"name": each} if isinstance(each, str) else each for each in entries):
                context = {"domain": domain} | {key: entry[key] for key in {"device_class"} & entry.keys()}
                self._names += [(name, name, context) for name in (entry["name"], *entry.get("aliases", ()))]
                self._home["entities"][f"{domain}.{len(self._names)}"] = entry | context
                self.aliases |= {alias.lower(): entry["name"].lower() for alias in entry.get("aliases", ())}
        self._lists = {
            "name": TextSlotList.from_tuples(self._names, allow_template=False),
            "area": TextSlotList.from_strings(home["areas"], allow_template=False),
            "floor": TextSlotList.from_strings(home["floors"], allow_template=False),
        }
        self._trie = Trie()
        for value in self._lists["name"].values:
            self._trie.insert(value.text_in.text.lower(), value)
        self.intents = sorted(self._templates.intents)
        self.peers = {"hassil": self._match, "hassil and gazetteer": self._match_as_the_agent}
        self.free_text = {text for texts in self._free_text.values() for text in texts}
        self.own_words = yaml.safe_load(OWN_WORDS.read_text())
        self.training = ["--home-assistant", HOME]
        self.commands = {"dev": 500, "test": 400}

    def _match(self, text: str, implied: dict[str, str]) -> Match | None:
        """As in Home Assistant, hassil is given only the names that occur in the text."""
        names = TextSlotList("name", [value for _, _, value in self._trie.find(text.lower())])
        found = recognize_best(
            text,
            self._templates,
            slot_lists=self._lists | {"name": names},
            intent_context={slot: {"value": value, "text": value} for slot, value in implied.items()},
            language="en",
            best_metadata_key="hass_custom_sentence",
            best_slot_name="name",
        )
        return found and Match(found.intent.name, {slot.name: slot.value for slot in found.entities_list})

    @cached_property
    def _gazetteer(self):
        from gazetteer_matcher import GazetteerMatcher  # in the `bench` extra, which the tests lack

        return GazetteerMatcher(home=self._home)

    def _match_as_the_agent(self, text: str, implied: dict[str, str]) -> Match | None:
        """Home Assistant's built-in agent: the gazetteer gets what hassil cannot match."""
        if found := self._match(text, implied):
            return found
        reading = self._gazetteer.interpret(text, context_area=implied.get("area"))
        frames = reading.frames if reading.accepted else []
        if not frames or any(frame.response_key is None for frame in frames):  # it never acts mutely
            return None
        if len(frames) > 1:
            return Match(SEVERAL, {})
        slots = dict(frames[0].slots)
        if "name" in slots:
            slots["name"] = self._gazetteer.display_name("name", slots["name"])
        return Match(frames[0].intent, slots)

    def draw(self, intent: str, rng: Random) -> tuple[str, dict[str, str]]:
        block = rng.choice(self._templates.intents[intent].data)
        domains = block.requires_context.get("domain")
        name = rng.choice(
            [name for name, _, about in self._names if not domains or about["domain"] in domains]
        )
        text = self._say(rng.choice(block.sentences).expression, name, rng)
        words = text.lower().replace("-", " ").replace(",", " ").split()
        polite = words[0] not in QUESTION_WORDS and rng.random() < POLITE_SHARE
        return (rng.choice(POLITE) if polite else "{}").format(" ".join(words)), {
            "area": rng.choice(self._areas)
        }

    def _say(self, part: Expression, name: str, rng: Random) -> str:
        match part:
            case TextChunk():
                return part.text
            case RuleReference():
                return self._say(self._templates.expansion_rules[part.rule_name].expression, name, rng)
            case ListReference():
                return f" {name if part.list_name == 'name' else self._value(part.list_name, rng)} "
            case Alternative():
                return self._say(rng.choice(part.items), name, rng)
            case Permutation():
                return " ".join(
                    self._say(item, name, rng) for item in rng.sample(part.items, len(part.items))
                )
            case _:
                return "".join(self._say(item, name, rng) for item in part.items)

    def _value(self, list_name: str, rng: Random) -> str:
        match values := (self._templates.slot_lists | self._lists)[list_name]:
            case WildcardSlotList():
                return rng.choice(self._free_text[list_name])
            case RangeSlotList():
                return self._numbers.format_number(
                    rng.randrange(values.start, values.stop + 1, values.step)
                ).text
            case _:
                return self._say(rng.choice(values.values).text_in, "", rng)

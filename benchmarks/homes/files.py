"""Reads the homes' files, whose format README.md describes."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.homes.checks import faults

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    turns: tuple[str, ...]
    room: str | None = None
    outcomes: tuple[dict, ...] = ({},)  # any one is right
    may: tuple[str, ...] = ()
    after: int | None = None
    answer: str | None = None
    kind: str = "other"

    @classmethod
    def from_entry(cls, entry):
        say = entry["say"]
        return cls(
            turns=(say,) if isinstance(say, str) else tuple(say),
            outcomes=tuple(entry.get("either") or [entry.get("expect", {})]),
            may=tuple(entry.get("may", ())),
            **{key: entry[key] for key in ("room", "after", "answer", "kind") if key in entry},
        )


@dataclass(frozen=True)
class Home:
    name: str
    plan: dict  # the file without its cases
    cases: list[Case]


def read_home(path):
    """Raises a ValueError that lists the faults. They cite cases by number, as these may be held out."""
    try:
        plan = yaml.load(path.read_text("utf-8"), _StrictLoader)
    except yaml.YAMLError as error:
        raise ValueError(f"{path}: {error}") from None
    if found := list(faults(plan)):
        raise ValueError("\n".join(f"{path}: {fault}" for fault in found))
    cases = [Case.from_entry(entry) for entry in plan.pop("cases", [])]
    return Home(path.stem, plan, cases)


def read_homes(split, names=None):
    paths = {path.stem: path for path in sorted((FOLDER / split).glob("*.yaml"))}
    if unknown := [name for name in names or [] if name not in paths]:
        raise ValueError(f"no home {', '.join(unknown)} in {split}, which has: {', '.join(paths)}")
    homes, errors = [], []
    for name in names or paths:
        try:
            homes.append(read_home(paths[name]))
        except ValueError as error:
            errors.append(str(error))
    if errors or not homes:
        raise ValueError("\n".join(errors) or f"no homes in {FOLDER / split}")
    return homes


class _StrictLoader(yaml.CSafeLoader):
    def construct_mapping(self, node, deep=False):
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    raise yaml.YAMLError(f"line {key.start_mark.line + 1}: {key.value} is there twice")
                seen.add(key.value)
        return super().construct_mapping(node, deep)

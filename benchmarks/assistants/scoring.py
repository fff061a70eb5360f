"""What counts as right, and the table."""

from collections import Counter
from enum import StrEnum
from statistics import median

from rapidfuzz.distance import Levenshtein

from benchmarks.assistants.assistant import Assistant, Match
from benchmarks.assistants.systems import Verdict
from slu_stream.intent.evaluation import calibration_error

HEADER = (
    "| System | Input | Wholly right | Wrong action | of which free text alone | No action | False accepts"
    " | Clean sentences | Own words: right | wrong | Calibration error | ms |\n|---|---|" + 10 * "--:|"
)


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    WRONG_TEXT = "wrong free text"  # still a wrong action
    MISSED = "no action"


def judge(assistant: Assistant, row: dict, action: Match | None) -> Outcome:
    """Names match in any letter case and by alias, as in the hosts. A number in a string is not a number."""
    if action is None:
        return Outcome.MISSED if row["intent"] else Outcome.RIGHT
    if action.intent != row["intent"] or action.slots.keys() != row["slots"].keys():
        return Outcome.WRONG

    def meaning(value: object) -> object:
        text = value.strip().lower() if isinstance(value, str) else value
        return assistant.aliases.get(text, text)

    lost = {
        meaning(gold) for name, gold in row["slots"].items() if meaning(gold) != meaning(action.slots[name])
    }
    if not lost:
        return Outcome.RIGHT
    return Outcome.WRONG_TEXT if lost <= assistant.free_text else Outcome.WRONG


def calibration(assistant: Assistant, rows: list[dict], judged: list[tuple[Outcome, Verdict]]) -> str:
    """Of the confidence that the whole command is right, rejected or not. The peers give none."""
    guesses = [verdict.guess for _, verdict in judged]
    if None in guesses:
        return ""
    right = [judge(assistant, row, guess) == Outcome.RIGHT for row, guess in zip(rows, guesses, strict=True)]
    return f"{calibration_error([guess.score for guess in guesses], right):.3f}"


def table_row(name: str, view: str, judged: dict[str, list[tuple[Outcome, Verdict]]], calibrated: str) -> str:
    """`judged` has spoken commands, off-topic speech and, for the 1-best alone, the parts that are text."""
    counts = {part: Counter(outcome for outcome, _ in pairs) for part, pairs in judged.items()}

    def share(part: str, *outcomes: Outcome) -> str:
        return (
            f"{sum(counts[part][each] for each in outcomes) / counts[part].total():.1%}"
            if part in counts
            else ""
        )

    cells = (
        share("spoken", Outcome.RIGHT),
        share("spoken", Outcome.WRONG, Outcome.WRONG_TEXT),
        share("spoken", Outcome.WRONG_TEXT),
        share("spoken", Outcome.MISSED),
        share("off-topic", Outcome.WRONG),
        share("clean", Outcome.RIGHT),
        share("own-words", Outcome.RIGHT),
        share("own-words", Outcome.WRONG, Outcome.WRONG_TEXT),
        calibrated,
        f"{1000 * median(verdict.seconds for _, verdict in judged['spoken']):.1f}",
    )
    return f"| {' | '.join((name, view, *cells))} |"


def word_error_rate(pairs: list[tuple[str, str]]) -> float:
    """Of (said, heard) pairs."""
    errors = sum(Levenshtein.distance(said.split(), heard.split()) for said, heard in pairs)
    return errors / sum(len(said.split()) for said, _ in pairs)

"""A lattice as an SVG picture, with its posteriors and two marked paths."""

import math
import unicodedata
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from slu_stream.lattice.layout import GUTTER, Layout, find_path, lay_out
from slu_stream.lattice.structure import Lattice
from slu_stream.lattice.weights import posteriors

EXTRA_ARCS = 12  # drawn beside the marked paths
NO_WORD = "\N{GREEK SMALL LETTER EPSILON}"
LANE, MARGIN, LINE, PILL = 36, 28, 26, 24

# The picture brings its own background, so it reads on any page; it follows the page's scheme where it can.
_STYLE = """
svg { --paper: #ffffff; --edge: #d5dae1; --ink: #1c2430; --soft: #5b6675; --line: #9aa5b3;
  --chosen: #0b63ce; --chosen-fill: #e3effe; --guess: #c2570a; --guess-fill: #fff0e0; }
@media (prefers-color-scheme: dark) {
  svg { --paper: #11161d; --edge: #303946; --ink: #e7ecf2; --soft: #9ba7b6; --line: #5d6a7a;
    --chosen: #62aaff; --chosen-fill: #132c4d; --guess: #ffa657; --guess-fill: #40260e; }
}
text { font: 14px system-ui, -apple-system, "Segoe UI", Arial, sans-serif; fill: var(--ink, #000); }
rect { fill: var(--paper, #fff); stroke: var(--edge, #ccc); }
path { fill: none; stroke: var(--line, #999); }
circle { fill: var(--paper, #fff); stroke: var(--soft, #666); stroke-width: 1.5; }
.title { font-size: 17px; font-weight: 600; }
.soft { fill: var(--soft, #666); }
.small { font-size: 11px; fill: var(--soft, #666); }
path.chosen { stroke: var(--chosen, #0b63ce); }
path.guess { stroke: var(--guess, #c2570a); stroke-dasharray: 5 4; }
rect.chosen { stroke: var(--chosen, #0b63ce); fill: var(--chosen-fill, #e3effe); stroke-width: 1.5; }
rect.guess { stroke: var(--guess, #c2570a); fill: var(--guess-fill, #fff0e0); stroke-width: 1.5; }
tspan.chosen { fill: var(--chosen, #0b63ce); font-weight: 600; }
tspan.guess { fill: var(--guess, #c2570a); font-weight: 600; }
"""


class Reading(NamedTuple):
    """A path to mark, and what it was taken to mean."""

    words: Sequence[str]
    meaning: str


def draw(lattice: Lattice, title: str, guess: Reading, chosen: Reading) -> str:
    """`guess` is the recogniser's best path and `chosen` the model's."""
    shares = posteriors(lattice)
    paths = {"chosen": find_path(lattice, chosen.words), "guess": find_path(lattice, guess.words)}

    def label(arc: int) -> tuple[str, str]:
        share = f"{shares[arc]:.0%}" if shares[arc] >= 0.01 else "<1%"
        return lattice.words[arc] or NO_WORD, share

    def label_width(arc: int) -> float:
        word, share = label(arc)
        return _width(word, 14) + _width(share, 11) + 22

    layout = lay_out(lattice, shares, list(paths.values()), EXTRA_ARCS, label_width)
    lanes = layout.arc_lane.values()
    top = MARGIN + 3 * LINE + 24 - min(lanes) * LANE
    lines, labels = [], []
    marked = {name: set(path) for name, path in paths.items()}
    for arc in sorted(layout.arc_lane, key=lambda arc: (any(arc in path for path in marked.values()), arc)):
        names = [name for name, path in marked.items() if arc in path]
        curve, x, y = _curve(lattice, layout, arc, top)
        thickness = 1 + 3 * math.sqrt(shares[arc])
        lines += [_path(curve, name, max(thickness, 2.5) if name else thickness) for name in names or [""]]
        labels.append(_pill(x, y, label_width(arc), *label(arc), names[0] if names else ""))
    states = [
        f'<circle cx="{MARGIN + x:.0f}" cy="{top + layout.state_lane[state] * LANE}" r="3.5"/>'
        for state, x in layout.state_x.items()
    ]

    shown = len(layout.arc_lane)
    count = f"The likeliest {shown} of {len(lattice):,} arcs." if shown < len(lattice) else "All arcs."
    note = f"{count} Percentages are the recogniser's posteriors."
    if not all(lattice.words[arc] for arc in layout.arc_lane):
        note += f" {NO_WORD} is no word."
    height = top + max(lanes) * LANE + 2 * MARGIN + 8
    legend = [
        _legend("guess", "Top guess", guess, MARGIN + LINE + 8),
        _legend("chosen", "Chosen path", chosen, MARGIN + 2 * LINE + 6),
    ]
    widths = (max(layout.state_x.values()), _width(title, 18), _width(note, 11), *(w for _, w in legend))
    width = round(max(widths)) + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img">',
            f"<title>{_text(title)}</title><style>{_STYLE}</style>",
            f'<rect x="0.5" y="0.5" width="{width - 1}" height="{height - 1}" rx="10"/>',
            f'<text class="title" x="{MARGIN}" y="{MARGIN + 6}">{_text(title)}</text>',
            *(markup for markup, _ in legend),
            *lines,
            *states,
            *labels,
            f'<text class="small" x="{MARGIN}" y="{height - 16}">{_text(note)}</text>',
            "</svg>\n",
        ]
    )


def _curve(lattice: Lattice, layout: Layout, arc: int, top: int) -> tuple[str, float, int]:
    """The outline of an arc, and the middle of its level stretch."""
    ends = int(lattice.sources[arc]), int(lattice.targets[arc])
    left, right = (round(MARGIN + layout.state_x[state]) for state in ends)
    start, end = (top + layout.state_lane[state] * LANE for state in ends)
    y = top + layout.arc_lane[arc] * LANE
    half = GUTTER / 2
    leave = f"C{left + half:g} {start} {left + half - 6:g} {y} {left + GUTTER:g} {y}"
    arrive = f"C{right - half + 6:g} {y} {right - half:g} {end} {right} {end}"
    return f"M{left} {start}{leave}H{right - GUTTER:g}{arrive}", (left + right) / 2, y


def _path(curve: str, kind: str, thickness: float) -> str:
    return f'<path class="{kind}" stroke-width="{thickness:.1f}" d="{curve}"/>'


def _pill(x: float, y: int, width: float, word: str, share: str, kind: str) -> str:
    return (
        f'<rect class="{kind}" x="{x - width / 2:.0f}" y="{y - PILL // 2}" width="{width:.0f}" '
        f'height="{PILL}" rx="{PILL // 2}"/><text x="{x:.0f}" y="{y + 4.5}" text-anchor="middle">'
        f'{_text(word)} <tspan class="small">{_text(share)}</tspan></text>'
    )


def _legend(kind: str, name: str, reading: Reading, y: int) -> tuple[str, float]:
    """A row of the legend, and its width."""
    words = f"\u201c{' '.join(reading.words)}\u201d \N{RIGHTWARDS ARROW} "
    markup = (
        _path(f"M{MARGIN} {y - 5}h23", kind, 3)
        + f'<text class="soft" x="{MARGIN + 32}" y="{y}">{name}</text><text x="{MARGIN + 136}" y="{y}">'
        + f'{_text(words)}<tspan class="{kind}">{_text(reading.meaning)}</tspan></text>'
    )
    return markup, 136 + _width(words, 14) + _width(reading.meaning, 15.5)


def _width(text: str, size: float) -> float:
    """An estimate on the wide side: the reader's font is not known."""

    def ems(letter: str) -> float:
        if letter in "mwMW%" or unicodedata.east_asian_width(letter) in "WF":
            return 0.98
        return 0.36 if letter in " 'ijlftr.," else 0.63

    return size * sum(map(ems, text))


def _text(text: str) -> str:
    """XML has no way to write most control characters."""
    return escape("".join(letter if letter.isprintable() else " " for letter in text), quote=False)

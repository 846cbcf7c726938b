"""Plots as plain HTML, so that they fit a phone, follow the theme and can be read aloud."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Point:
    label: str
    colour: int
    value: float
    margin: float
    text: str


def interval_plot(
    points: Sequence[Point], *, from_zero: bool = False, guides: Sequence[float] = ()
) -> str:
    """A row for each point, with a bar across its margin. `guides` are drawn as lines."""
    ends = [point.value + side * point.margin for point in points for side in (-1, 1)]
    ticks = _ticks(min(0, *ends) if from_zero else min(ends), max(ends))

    def at(value: float) -> float:
        return round(100 * (value - ticks[0]) / (ticks[-1] - ticks[0]), 2)

    lines = "".join(f'<i class="grid" style="left:{at(tick)}%"></i>' for tick in ticks)
    lines += "".join(f'<i class="guide" style="left:{at(guide)}%"></i>' for guide in guides)
    rows = []
    for point in points:
        low, high = at(point.value - point.margin), at(point.value + point.margin)
        rows.append(
            f'<div class="row c{point.colour}"><span class="who">{escape(point.label)}</span>'
            f'<span class="track">{lines}'
            f'<i class="span" style="left:{low}%;width:{high - low:.2f}%"></i>'
            f'<i class="dot" style="left:{at(point.value)}%"></i></span>'
            f"<b>{escape(point.text)}</b></div>"
        )
    labels = "".join(f'<span style="left:{at(tick)}%">{tick:,g}</span>' for tick in ticks)
    axis = f'<div class="row axis" aria-hidden="true"><span class="track">{labels}</span></div>'
    return f'<div class="plot">{"".join(rows)}{axis}</div>'


def _ticks(low: float, high: float) -> list[float]:
    """A few round numbers that span the range."""
    high = high if high > low else low + 1
    rough = (high - low) / 4
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    return [round(n * step, 9) for n in range(math.floor(low / step), math.ceil(high / step) + 1)]

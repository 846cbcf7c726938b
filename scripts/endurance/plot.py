"""Draws memory and rooms over time as an SVG, in two panels that share the time axis."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scripts.endurance.memory import Sample

_WIDTH, _HEIGHT = 800, 520
_LEFT, _RIGHT = 60, 775
_BLUE, _GREEN, _RED, _GRID, _INK = "#1f63b5", "#2b7d4b", "#c0392b", "#e3e3e3", "#333"


@dataclass(frozen=True)
class _Panel:
    top: int
    bottom: int
    minutes: float
    most: float

    def x(self, minutes: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * minutes / self.minutes

    def y(self, value: float) -> float:
        return self.bottom - (self.bottom - self.top) * value / self.most

    def axes(self, title: str) -> Iterator[str]:
        yield _text(_LEFT, self.top - 12, title, "start")
        for value in _ticks(self.most, smallest_step=1):
            yield _line(_LEFT, self.y(value), _RIGHT, self.y(value), _GRID)
            yield _text(_LEFT - 8, self.y(value) + 4, f"{value:g}", "end")
        for minutes in _ticks(self.minutes, smallest_step=0.01):
            yield _line(self.x(minutes), self.bottom, self.x(minutes), self.bottom + 5, _INK)
            yield _text(self.x(minutes), self.bottom + 19, f"{minutes:g}", "middle")
        yield _line(_LEFT, self.top, _LEFT, self.bottom, _INK)
        yield _line(_LEFT, self.bottom, _RIGHT, self.bottom, _INK)

    def curve(self, name: str, times: Sequence[float], values: Sequence[float], colour: str) -> str:
        pairs = zip(times, values, strict=True)
        points = " ".join(f"{self.x(at):.1f},{self.y(value):.1f}" for at, value in pairs)
        style = f'fill="none" stroke="{colour}" stroke-width="1.5"'
        return f'<polyline id="{name}" {style} points="{points}"/>'


def svg(samples: Sequence[Sample], cap_mb: float) -> str:
    times = [each.seconds / 60 for each in samples]
    resident = [each.resident_mb for each in samples]
    rooms = [each.rooms for each in samples]
    minutes = max([0.1, *times])
    upper = _Panel(35, 300, minutes, 1.08 * max([cap_mb, *resident]))
    lower = _Panel(360, 470, minutes, 1.08 * max([1, *rooms]))
    cap_y = upper.y(cap_mb)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" '
            f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="sans-serif" font-size="13">',
            "<title>The server's memory and rooms over time</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            *upper.axes("Resident memory (MB)"),
            f'<g id="cap" stroke-dasharray="6 4">{_line(_LEFT, cap_y, _RIGHT, cap_y, _RED)}</g>',
            _text(_RIGHT, cap_y - 6, f"Cap: {cap_mb:g} MB", "end", _RED),
            upper.curve("memory", times, resident, _BLUE),
            *lower.axes("Rooms in memory"),
            lower.curve("rooms", times, rooms, _GREEN),
            _text((_LEFT + _RIGHT) / 2, _HEIGHT - 10, "Minutes", "middle"),
            "</svg>\n",
        ]
    )


def _ticks(most: float, smallest_step: float) -> list[float]:
    """From 0, in at most six steps of 1, 2 or 5 times a power of ten."""
    least = max(most / 6, smallest_step)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return [step * count for count in range(int(most / step) + 1)]


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" stroke="{colour}"/>'


def _text(x: float, y: float, words: str, anchor: str, colour: str = _INK) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'

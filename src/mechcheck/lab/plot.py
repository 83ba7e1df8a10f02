"""Error against run time for one fixture, as SVG text."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple
from xml.sax.saxutils import escape

# Okabe and Ito's colours, which people with colour blindness can tell apart.
COLOURS = {"mechcheck": "#0072b2", "mujoco": "#d55e00", "warp": "#009e73", "drake": "#cc79a7"}
WIDTH, HEIGHT = 720, 380
LEFT, RIGHT, TOP, BOTTOM = 84, 600, 74, 326
FAILED_ROW = TOP - 22
LEAST_ERROR, MOST_ERROR = 1e-5, 10.0


class Point(NamedTuple):
    """`cost` is wall time over simulated time. An `error` of None has no bound."""

    cost: float
    error: float | None
    label: str


def _text(x: float, y: float, words: str, anchor: str = "middle", more: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {more}>{escape(words)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" stroke="{colour}"/>'


def error_plot(title: str, series: Mapping[str, Sequence[Point]]) -> str:
    """Both axes are logarithmic. Runs without a bound on their error stand in a row above the rest."""
    costs = [math.log10(point.cost) for points in series.values() for point in points]
    first, last = math.floor(min(costs) - 0.1), math.ceil(max(costs) + 0.1)
    low, high = round(math.log10(LEAST_ERROR)), round(math.log10(MOST_ERROR))

    def x_of(cost: float) -> float:
        return LEFT + (RIGHT - LEFT) * (math.log10(cost) - first) / (last - first)

    def y_of(error: float | None) -> float:
        if error is None or error > MOST_ERROR:
            return FAILED_ROW
        return BOTTOM - (BOTTOM - TOP) * (math.log10(max(error, LEAST_ERROR)) - low) / (high - low)

    parts = [_text(LEFT, 24, title, "start", 'font-size="15" font-weight="bold"')]
    for power in range(first, last + 1):
        x = x_of(10.0**power)
        parts += [_line(x, TOP, x, BOTTOM, "#e3e3e3"), _text(x, BOTTOM + 18, f"{10.0**power:g}")]
    for power in range(low, high + 1):
        y, label = y_of(10.0**power), f"{'≤ ' * (power == low)}{100 * 10.0**power:g}%"
        parts += [_line(LEFT, y, RIGHT, y, "#e3e3e3"), _text(LEFT - 8, y + 4, label, "end")]
    parts += [_line(LEFT, FAILED_ROW, RIGHT, FAILED_ROW, "#f2c9c9"), _text(LEFT - 8, FAILED_ROW + 4, "beyond", "end")]
    parts.append(
        _text(
            (LEFT + RIGHT) / 2,
            BOTTOM + 42,
            "seconds of stepping for each simulated second (points are marked with their step in ms)",
        )
    )
    parts.append(_text(-(TOP + BOTTOM) / 2, 16, "error", more='transform="rotate(-90)"'))

    for index, (name, points) in enumerate(series.items()):
        colour, placed = COLOURS[name], [(x_of(point.cost), y_of(point.error), point.label) for point in points]
        parts += [_line(*a[:2], *b[:2], colour) for a, b in pairwise(placed) if a[2] != b[2]]
        labelled: list[tuple[float, float]] = []
        for x, y, label in placed:
            parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{colour}"/>')
            if all(abs(x - other[0]) > 22 or abs(y - other[1]) > 10 for other in labelled):
                labelled.append((x, y))
                parts.append(_text(x, y - 7, label, more=f'font-size="10" fill="{colour}"'))
        y = TOP + 20 * index
        parts += [
            f'<circle cx="{RIGHT + 24}" cy="{y}" r="4" fill="{colour}"/>',
            _text(RIGHT + 34, y + 4, name, "start"),
        ]
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
    head += ' font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>', *parts, "</svg>\n"])

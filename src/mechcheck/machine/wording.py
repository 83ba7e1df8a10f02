"""Numbers as people read them."""

from __future__ import annotations


def figure(value: float, digits: int = 3) -> str:
    """Rounded to `digits` significant digits, but never in the whole part, and to four decimals at most."""
    if abs(value) >= 10 ** (digits - 1):
        return f"{value:.0f}"
    return f"{round(value, 4) + 0.0:.{digits}g}"


def amount(value: float, unit: str, digits: int = 3) -> str:
    return figure(value, digits) + ("°" if unit == "deg" else f" {unit}" if unit else "")


def seconds(time: float) -> str:
    return f"{time:.2f} s" if time >= 0.1 else f"{time:.3f} s"

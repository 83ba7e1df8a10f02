"""The runs of a margin, in stretches with one verdict."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple


class Stretch(NamedTuple):
    verdict: str
    span: str
    causes: str


def stretches(samples: Sequence[Mapping[str, Any]]) -> Iterator[Stretch]:
    for verdict, group in groupby(samples, key=lambda sample: sample["verdict"]):
        own = list(group)
        span = " to ".join(dict.fromkeys(f"{own[k]['value']:.6g}" for k in (0, -1)))
        yield Stretch(verdict, span, ", ".join(dict.fromkeys(sample["cause"] for sample in own if sample["cause"])))

"""The moment that a report opens at."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from mechcheck.machine.wording import figure
from mechcheck.report.depth import Insertion
from mechcheck.report.limits import Limit, expectations_of, limits_by_signal
from mechcheck.report.story import Story
from mechcheck.report.thinning import with_peaks_within
from mechcheck.scene import program

WORTH_SHOWING = 0.05  # of a limit
SINKING = 0.2  # [s] at the start, in which a servo's error is only that it has not sagged yet
WORDS = {
    "FrictionUse": "its friction",
    "PartSlip": "its slip limit",
    "PartTwist": "its twist limit",
    "IsTorque": "its force limit",
    "FollowingError": "its following-error limit",
}


class Moment(NamedTuple):
    """`signal` is the one that came nearest to its limit, in a run where nothing gave way."""

    time: float
    caption: str
    signal: str | None = None


class Call(NamedTuple):
    """`signal` used this `share` of its limit at `time` [s]."""

    share: float
    time: float
    signal: str


def closest_call(story: Story) -> Call | None:
    return max(_shares(story, limits_by_signal(story)), default=None)


def moment_of(story: Story, verdict: str, inserted: Sequence[Insertion]) -> Moment:
    if story.decided_at is not None:
        return Moment(story.decided_at, "the moment that decided it" if verdict == "fails" else "the first doubt")
    if (call := closest_call(story)) and call.share >= WORTH_SHOWING:
        share, time, signal = call
        node, _, field = signal.rpartition(".")
        return Moment(time, f"the closest call: {node} used {figure(100 * share, 2)}% of {WORDS[field]}", signal)
    if inserted:
        return Moment(float(inserted[0].times[inserted[0].force.argmax()]), "the highest force of the insertion")
    return Moment(story.duration, "the end of the run")


def blamed(story: Story, document: Mapping[str, Any]) -> list[str] | None:
    """The nodes of the problems and unmet expectations that decided the run, if any did."""
    if (time := story.decided_at) is None:
        return None
    names = [found["node"] for found in document["problems"] if found["time"] == time and found["severity"] != "note"]
    for expected, outcome in zip(expectations_of(story), document["expectations"], strict=True):
        if outcome["met"] is False and outcome["time"] == time:
            if isinstance(expected, program.Held):
                names.append(expected.grip)
            elif isinstance(expected, program.ContactStays | program.NoContact):
                names += expected.between
            elif isinstance(expected, program.Ends | program.Stays | program.Reaches):
                names.append(story.scene.signals[expected.signal].node)
    return [name for name in dict.fromkeys(names) if name in story.scene.nodes]


def _shares(story: Story, limits: Mapping[str, list[Limit]]) -> Iterator[Call]:
    """Of each limit of the machine, the largest share that was used, and when."""
    grips = [node.grip for node in story.scene.nodes.values() if node.grip]
    # A jaw's drive is meant to run at its limit.
    gripping = {f"{name}.IsTorque" for grip in grips for name in (*grip.jaws, *grip.linkage)}
    for signal, column in story.columns.items():
        own = [limit for limit in limits.get(signal, ()) if not limit.is_expected]
        if own and signal.rpartition(".")[2] in WORDS and signal not in gripping:
            times, values = with_peaks_within(story.rows, story.within, [column]).T
            bounds = np.where(values < 0, own[0].values[0], own[0].values[-1])
            shares = np.abs(np.divide(values, bounds, out=np.zeros(len(values)), where=bounds != 0))
            if signal.endswith(".FollowingError"):
                shares[times < SINKING] = 0.0
            at = int(shares.round(3).argmax())
            yield Call(float(shares[at]), float(times[at]), signal)

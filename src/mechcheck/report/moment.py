"""The moment that a report opens at."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mechcheck.machine.wording import figure
from mechcheck.report.depth import Insertion
from mechcheck.report.limits import expectations_of
from mechcheck.report.story import Story
from mechcheck.scene import program

WORTH_SHOWING = 0.05  # of a limit
# By the kind of a limit: its signal, and what it is called.
WORDS = {
    "grip": ("FrictionUse", "its friction"),
    "slip": ("PartSlip", "its slip limit"),
    "twist": ("PartTwist", "its twist limit"),
    "force": ("IsTorque", "its force limit"),
    "following_error": ("FollowingError", "its following-error limit"),
}


class Moment(NamedTuple):
    """`signal` is the one that came nearest to its limit, in a run where nothing gave way."""

    time: float
    caption: str
    signal: str | None = None


def closest_call(limits: Sequence[Mapping[str, Any]]) -> Mapping[str, Any] | None:
    """Of a result's `limits`, the one of a grip or a drive that was used most."""
    return max((each for each in limits if each["kind"] in WORDS), key=lambda each: each["share"], default=None)


def moment_of(story: Story, document: Mapping[str, Any], inserted: Sequence[Insertion]) -> Moment:
    if story.decided_at is not None:
        caption = "the moment that decided it" if document["verdict"] == "fails" else "the first doubt"
        return Moment(story.decided_at, caption)
    if (call := closest_call(document["limits"])) and call["share"] >= WORTH_SHOWING:
        node, (field, words) = call["node"], WORDS[call["kind"]]
        caption = f"the closest call: {node} used {figure(100 * call['share'], 2)}% of {words}"
        return Moment(call["time"], caption, f"{node}.{field}")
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

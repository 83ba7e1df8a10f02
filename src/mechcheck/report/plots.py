"""A report's plots: those that explain the verdict, then all the others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from mechcheck.machine.wording import amount
from mechcheck.poses import Floats
from mechcheck.report.blob import Blob
from mechcheck.report.depth import Insertion
from mechcheck.report.limits import Limit, expectations_of, limit_of
from mechcheck.report.story import Story
from mechcheck.report.thinning import BUCKETS, kept_points, with_peaks_within
from mechcheck.scene import program

MOST_LEADING, MOST_INSERTIONS = 8, 2
ALL_BUCKETS = 250_000  # for all signals together
OF_GRIP, OF_AXIS = ("PartSlip", "PartTwist", "FrictionUse", "GripForce"), ("FollowingError", "IsTorque", "Position")
EXPLAINING = {
    "grip-slip": OF_GRIP,
    "part-dropped": (*OF_GRIP, "Holding"),
    "grip-empty": ("GripForce", "Close"),
    "axis-overload": OF_AXIS,
    "move-timeout": ("Position", "IsTorque"),
    "servo-chatter": ("IsTorque",),
}
MEANINGS = {
    "PartSlip": "of the part in the jaws",
    "PartTwist": "of the part in the jaws",
    "FrictionUse": "share of the jaws' friction",
    "GripForce": "of each jaw",
    "IsTorque": "what the drive gives",
    "FollowingError": "the net error",
    "ContactForce": "the sum of all contacts",
}
Subject = str | program.ContactStays | program.NoContact
Plot = dict[str, Any]


class Plotter:
    def __init__(
        self, story: Story, document: Mapping[str, Any], limits: Mapping[str, list[Limit]], blob: Blob
    ) -> None:
        self._story, self._document, self._limits, self._blob = story, document, limits, blob
        self._ranges = {name: figures for name, figures in document["signals"].items() if figures["min"] is not None}
        self._buckets = min(BUCKETS, max(ALL_BUCKETS // max(len(self._ranges), 1), 200))
        self._plots: dict[str, Plot] = {}
        self.is_thinned = False

    def leading(self, inserted: Sequence[Insertion], closest: str | None) -> list[Plot]:
        """Force against depth, what gave way, what was expected, and what came closest to a limit."""
        plots = [self._depth(each) for each in inserted[:MOST_INSERTIONS]]
        for subject in dict.fromkeys(self._subjects(closest)):
            if len(plots) < MOST_LEADING and (not isinstance(subject, str) or subject in self._ranges):
                plots.append(self._signal(subject) if isinstance(subject, str) else self._contact(subject))
        return plots

    def by_node(self) -> list[dict[str, Any]]:
        """A signal that never changed gets a line and no plot."""
        groups: dict[str, dict[str, Any]] = {}
        for name, figures in self._document["signals"].items():
            node = self._story.scene.signals[name].node or "the scene's own"
            group = groups.setdefault(node, {"name": node, "plots": [], "steady": []})
            if name not in self._ranges:
                group["steady"].append(f"{name}: not measured")
            elif figures["min"] == figures["max"]:
                group["steady"].append(f"{name} stayed at {amount(figures['min'], figures['unit'], 5)}")
            else:
                group["plots"].append(self._signal(name))
        return list(groups.values())

    def _subjects(self, closest: str | None) -> Iterator[Subject]:
        story, problems = self._story, self._document["problems"]
        for found in sorted(problems, key=lambda found: bool(found.get("allowed"))):
            signals = filter(self._matters, (f"{found['node']}.{field}" for field in EXPLAINING.get(found["code"], ())))
            yield from sorted(signals, key=lambda signal: not self._passed_its_limit(signal))
            if found["code"] == "wait-timeout":
                waits = [step for step in program.walk(story.scene.program) if isinstance(step, program.WaitFor)]
                yield from (step.condition.signal for step in waits if step.where.path == found["path"])
        judged = list(zip(expectations_of(story), self._document["expectations"], strict=True))
        yield from (each for expected, outcome in judged if outcome["met"] is False for each in self._of(expected))
        if closest:
            yield closest
        yield from (each for expected, _ in judged for each in self._of(expected))
        for field in ("FrictionUse", "IsTorque"):
            yield from (name for name in self._ranges if name.endswith(f".{field}") and self._matters(name))

    def _of(self, expectation: program.Expectation) -> Iterator[Subject]:
        if isinstance(expectation, program.Held):
            yield from filter(self._matters, (f"{expectation.grip}.{field}" for field in OF_GRIP[:3]))
        elif isinstance(expectation, program.ContactStays | program.NoContact):
            yield expectation
        elif isinstance(expectation, program.Ends | program.Stays | program.Reaches):
            yield expectation.signal

    def _passed_its_limit(self, signal: str) -> bool:
        return any(
            self._ranges[signal]["max"] > 1.001 * each.values[-1] > 0
            for each in self._limits.get(signal, ())
            if each.values
        )

    def _matters(self, signal: str) -> bool:
        """A slip or a twist that stayed far from its limit explains nothing."""
        if signal not in self._ranges:
            return False
        figures, limits = self._ranges[signal], self._limits.get(signal)
        if signal.endswith((".PartSlip", ".PartTwist")):
            return bool(figures["max"] > 0.1 * (limits[0].values[-1] if limits else 1.0))
        return bool(figures["min"] != figures["max"])

    def _signal(self, name: str) -> Plot:
        if name not in self._plots:
            story, signal = self._story, self._story.scene.signals[name]
            node, _, field = name.rpartition(".")
            setpoint = story.scene.signals.get(f"{node}.Setpoint") if field == "Position" else None
            names = [name, setpoint.name] if setpoint and setpoint.writable and setpoint.unit == signal.unit else [name]
            table = with_peaks_within(story.rows, story.within, [story.columns[each] for each in names])
            plot = self._plot(name, signal.unit, table[:, 0], list(table.T[1:]), self._limits.get(name, []))
            note = "dashed: its setpoint" if len(names) > 1 else MEANINGS.get(field, "") if node else ""
            self._plots[name] = plot | {"note": note, "stepped": signal.type != "float"}
        return self._plots[name]

    def _contact(self, expectation: program.ContactStays | program.NoContact) -> Plot:
        story, (one, other) = self._story, expectation.between
        times, loads = story.rows[:, 0], np.zeros(len(story.rows))
        for footage in story.footage:
            a, b = (np.array([story.is_under(node, side) for node in footage.nodes]) for side in (one, other))
            if a.any():
                on, by = footage.touches["on"], footage.touches["by"]
                between = footage.touches["load"] * ((a[on] & b[by]) | (a[by] & b[on]))
                times, loads = footage.times, np.bincount(footage.frame_of, between, len(footage.times)).astype(float)
        plot = self._plot(f"{one} on {other}", "N", times, [loads], [limit_of(story, expectation)])
        return plot | {"note": f"the normal force{self._gaps(one)}"}

    def _depth(self, each: Insertion) -> Plot:
        title = "Force against depth"
        plot = self._plot(title, "N", each.times, [each.force, 1e3 * each.depth], [])
        return plot | {"note": f"{each.part} into {each.into}{self._gaps(each.part)}", "depth": plot["series"].pop()}

    def _gaps(self, node: str) -> str:
        """A plot that is made from a region's footage lacks the frames that a very long run did not keep."""
        thinned = [name for footage in self._story.footage if footage.is_thinned for name in footage.nodes]
        is_thinned = any(self._story.is_under(name, node) for name in thinned)
        return "; from some steps only, so a peak may be missing" if is_thinned else ""

    def _plot(self, title: str, unit: str, times: Floats, columns: list[Floats], limits: list[Limit]) -> Plot:
        kept = kept_points(columns, self._buckets)
        self.is_thinned |= len(kept) < len(times)
        return {
            "title": title,
            "unit": unit,
            "stepped": False,
            "times": self._blob.add(times[kept], "f8"),
            "series": [self._blob.add(column[kept]) for column in columns],
            "depth": None,
            "limits": [_limit(each, unit) for each in limits if each.values],
        }


def _limit(limit: Limit, unit: str) -> dict[str, Any]:
    """A force limit or a stop that is far off would only flatten the plot, and so is not `always` in view."""
    drawn = {key: getattr(limit, key) for key in ("values", "kind", "windows")}
    return drawn | {"text": limit.text(unit), "always": limit.is_expected or len(limit.values) == 1}

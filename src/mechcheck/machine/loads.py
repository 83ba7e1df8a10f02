"""Forces and torques that the program puts on bodies."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from mechcheck.engine.kernels.records import LOAD
from mechcheck.geometry import mass_properties
from mechcheck.machine.context import Context
from mechcheck.poses import Floats, Vec3, vec3
from mechcheck.scene.program import Load


@dataclass
class _Term:
    """A load whose share goes in a straight line from `first` at `start` to `last` at `end`."""

    load: Load
    body: int
    point: Vec3
    start: float
    end: float
    first: float
    last: float

    def share(self, time: float) -> float:
        if time >= self.end:
            return self.last
        return self.first + (self.last - self.first) * (time - self.start) / (self.end - self.start)


class Loads:
    def __init__(self, context: Context) -> None:
        self._context, self._assembly = context, context.world.assembly
        self._terms: list[_Term] = []
        self._steady_from, self._written_for = 0.0, 0.0

    def apply(self, load: Load) -> None:
        """The body's earlier load fades out as this one comes in."""
        now = self._context.journal.time
        self._terms = [term for term in self._terms if term.last or term.end > now]
        for term in self._terms:
            if term.load.body == load.body:
                term.first, term.last, term.start, term.end = term.share(now), 0.0, now, now + load.ramp
        self._terms.append(_Term(load, *self._place(load), now, now + load.ramp, 0.0, 1.0))
        self._assembly.loads = np.zeros(len(self._terms), LOAD)
        self._steady_from, self._written_for = max(term.end for term in self._terms), -1.0

    def command(self, start: float, h: float) -> None:
        if min(start, self._written_for) >= self._steady_from:
            return
        self._written_for = start + h
        for index, term in enumerate(self._terms):
            share, load = term.share(start + h), term.load
            self._assembly.loads[index] = (
                term.body,
                term.point,
                [share * f for f in load.force],
                [share * t for t in load.torque],
            )

    def coming(self, time: float) -> list[str]:
        """The bodies whose load has not had a whole step at its full size by `time`."""
        return [term.load.body for term in self._terms if term.last and (term.end > time + 1e-9 or term.start >= time)]

    @property
    def bodies(self) -> list[int]:
        """Those that a load acts on."""
        return [term.body for term in self._terms if term.last and any((*term.load.force, *term.load.torque))]

    def wrench_on(self, link: int, about: Floats) -> tuple[Floats, Floats]:
        """The present force on a link, and its torque about a world point."""
        force, torque = np.zeros(3), np.zeros(3)
        for load in self._assembly.loads:
            if self._context.world.link_of[load["body"]] == link:
                pose = self._assembly.poses[load["body"]]
                arm = pose[:9].reshape(3, 3) @ load["point"] + pose[9:] - about
                force, torque = force + load["force"], torque + load["torque"] + np.cross(arm, load["force"])
        return force, torque

    def _place(self, load: Load) -> tuple[int, Vec3]:
        node, body = self._context.scene.nodes[load.body], self._assembly.body_of[load.body]
        if load.at is not None:
            return body, load.at
        if node.moves:
            link = self._context.world.link_of[body]
            return link, vec3(self._assembly.model.body_ipos[link])
        return body, node.center_of_mass or (mass_properties(node.shapes).center if node.shapes else (0.0, 0.0, 0.0))

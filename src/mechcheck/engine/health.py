"""Watches the numerics of a region, and raises the doubts that make a verdict inconclusive."""

from __future__ import annotations

import math
from typing import Any

import mujoco

from mechcheck.engine.assembly import Assembly
from mechcheck.engine.kernels import present
from mechcheck.engine.kernels.records import COARSE, IMPACT, OVERLAP, SQUEEZE, TOUCH
from mechcheck.problems import Problem, problem

FAST_IMPACT = 0.2  # [m/s] a real part would bounce up to 2 mm
ENERGY_SHARE = 0.1  # a tumbling part with high friction gains a few per cent of its energy
STANDARD_GRAVITY = 9.81


class Health:
    """Appends each kind of problem once to `problems`. `states` are those of the engine, which count its warnings."""

    def __init__(self, assembly: Assembly, problems: list[Problem], states: tuple[Any, ...]) -> None:
        self._assembly, self._problems = assembly, problems
        self._region = assembly.built.region
        self._raised: set[tuple[object, ...]] = set()
        self._warnings = [(data, data.warning.number) for data in states]
        self.max_overlap, self.max_departure, self.max_contacts = 0.0, 0.0, 0
        self.impact_speed = 0.0  # [m/s] the highest at which rigid shapes met in the last step
        # Pushing overlaps out may lift everything by the tolerance.
        self._energy_floor = float(assembly.model.body_mass.sum()) * STANDARD_GRAVITY * self._region.tolerance
        self.restart()

    def restart(self) -> None:
        self._peak_kinetic = 0.0
        self.rebase()

    def rebase(self) -> None:
        """Counts energy from the present state on, since a hand has lifted or stopped something."""
        self._work = 0.0
        self._least_balance = self._total_energy(*present.energies(self._assembly.state))
        self._stored: float | None = None

    def check(self, time: float, findings: Any, contacts: int, miss: float) -> None:
        """`findings` and `miss` are those of the step that ended at `time`."""
        worst, tolerance = findings.tolist(), self._region.tolerance
        self.impact_speed = worst[IMPACT][0]
        if worst[OVERLAP][0] > self.max_overlap:
            self.max_overlap = worst[OVERLAP][0]
        if worst[COARSE][0] > self.max_departure:
            self.max_departure = worst[COARSE][0]
        if contacts > self.max_contacts:
            self.max_contacts = contacts
        if worst[OVERLAP][0] > tolerance:
            text = f"overlap by {worst[OVERLAP][0] * 1e3:.3g} mm (tolerance {tolerance * 1e3:g} mm)."
            self._raise_for_pair("overlap-exceeded", time, worst[OVERLAP], text)
        if worst[SQUEEZE][0] > 0.0:
            text = f"fit only by overlapping on opposite sides, by {worst[SQUEEZE][0] * 1e6:.2g} µm each."
            remedy = "Check the sizes. Press fits are not modelled, unless one surface has a `stiffness`."
            self._raise_for_pair("overlap-exceeded", time, worst[SQUEEZE], text, remedy)
        if worst[COARSE][0] > tolerance:
            text = f"touch where facets are up to {worst[COARSE][0] * 1e3:.2g} mm off the true surface, which is "
            text += f"more than the tolerance of {tolerance * 1e3:g} mm."
            remedy = "Use uncut solids or a simpler mesh there, or raise `tolerance` if that error is harmless."
            self._raise_for_pair("geometry-too-coarse", time, worst[COARSE], text, remedy)
        if worst[IMPACT][0] > FAST_IMPACT:
            text = f"met at {worst[IMPACT][0] * 1e3:.0f} mm/s. They do not bounce, and the peak force is not known."
            self._raise_for_pair("impact-inelastic", time, worst[IMPACT], text)
        if miss > TOUCH:
            self.fault(time, "The contact forces of a step were not found, even at 1/32 of the step")

    def check_energy(self, time: float, work: float, stored: float, kinetic: float, potential: float) -> None:
        """`work` [J] is what drives, loads and springs put in during the step; `stored` bounds what overlaps hold."""
        self._work += work
        balance = self._total_energy(kinetic, potential) - self._work
        if self._stored is None:
            self._least_balance += stored
        self._stored = stored
        gain = balance - self._least_balance
        if gain > ENERGY_SHARE * self._peak_kinetic + self._energy_floor:
            message = (
                f"The bodies gained {gain:.2g} J that no drive, load or fall accounts for; "
                f"their kinetic energy had been {self._peak_kinetic:.2g} J at most."
            )
            self._raise(("energy",), problem("energy-gained", message, node=self._region.node, time=time))
        self._least_balance = min(self._least_balance, balance + stored)

    def check_engine(self, time: float) -> None:
        for data, numbers in self._warnings:
            if not any(counts := numbers.tolist()):
                continue
            for kind, count in enumerate(counts):
                if count:
                    self.fault(time, mujoco.mju_warningText(kind, int(data.warning[kind].lastinfo)).rstrip("."))

    def too_coarse(self, time: float, geom: int, message: str, remedy: str) -> None:
        node = self._assembly.node_of_geom(geom)
        self._raise(("coarse", node), problem("geometry-too-coarse", message, remedy=remedy, node=node, time=time))

    def fault(self, time: float, cause: str, remedy: str | None = None) -> None:
        self._raise((cause,), problem("engine-warning", f"{cause}.", remedy=remedy, node=self._region.node, time=time))

    def _total_energy(self, kinetic: float, potential: float) -> float:
        self._peak_kinetic = max(self._peak_kinetic, kinetic) if math.isfinite(kinetic) else math.inf
        return kinetic + potential

    def _raise_for_pair(
        self, code: str, time: float, finding: tuple[float, int, int], text: str, remedy: str | None = None
    ) -> None:
        # The one that moves comes first.
        geoms = sorted(finding[1:], key=lambda geom: -self._assembly.geoms[geom]["link"])
        a, b = (self._assembly.node_of_geom(geom) for geom in geoms)
        if (code, a, b) not in self._raised:
            self._raise((code, a, b), problem(code, f"{a} and {b} {text}", remedy=remedy, node=a, time=time))

    def _raise(self, key: tuple[object, ...], found: Problem) -> None:
        if key not in self._raised:
            self._raised.add(key)
            self._problems.append(found)

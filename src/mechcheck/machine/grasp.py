"""One grasp of one part: how far it slips and twists in the jaws, and what made it."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mechcheck.engine.kernels.gripping import PAD
from mechcheck.engine.slip_gauge import SlipGauge
from mechcheck.machine.contacts import ContactLog, Obstacle
from mechcheck.machine.context import Context
from mechcheck.machine.grip_peaks import GripPeaks
from mechcheck.machine.jaws import Jaws
from mechcheck.machine.wording import amount, figure, seconds
from mechcheck.poses import Floats

SLIDING = 0.995  # of the friction in use
AT_ONCE = 0.05  # [s]
FIXED = "fixed"
CREEP = 1e-4  # [m/s] at the jaws, and so a hundred times as many rad/s


def _wrench(force: float, torque: float) -> str:
    """Leaves out a force that would need an arm of 10 m to matter beside the torque."""
    return amount(torque, "N·m") if force < torque / 10 else f"{amount(force, 'N')} with {amount(torque, 'N·m')}"


@dataclass(frozen=True)
class Strain:
    """The load on a sliding part at one moment. Forces in N; torques in N·m about the point between the jaws."""

    time: float
    obstacle: Obstacle | None
    source: str  # of `force` and `torque`, which leave the obstacle out
    force: float
    torque: float
    held_force: float
    held_torque: float
    jaw_forces: tuple[float, ...]
    friction: float

    @property
    def blocked(self) -> Obstacle | None:
        return self.obstacle if self.obstacle and self.obstacle.force > self.force else None

    def capacity(self) -> str:
        """Such as "2 × 0.5 × 50 N"."""
        mean = sum(self.jaw_forces) / len(self.jaw_forces)
        return f"{len(self.jaw_forces)} × {figure(self.friction)} × {amount(mean, 'N')}"

    def _meeting(self, found: Obstacle) -> str:
        met, force = f"It met {found.against} at {seconds(found.since)}", amount(found.force, "N")
        if self.time - found.since <= AT_ONCE:
            return f"{met} with {force}"
        return f"{met}, and by {seconds(self.time)} pressed on it with {force}"

    def explain(self, *, twisted: bool) -> str:
        whole = self.friction * sum(self.jaw_forces)
        if self.source == FIXED:
            return f"It is fixed to the world, and the jaws ({self.capacity()}) were moved along it."
        if twisted or self.held_force < 0.9 * whole:
            held = f"the jaws ({self.capacity()}) gave way at {_wrench(self.held_force, self.held_torque)}"
            if found := self.blocked:
                return f"{self._meeting(found)}; {held}."
            return f"{self.source} came to {_wrench(self.force, self.torque)}; {held}."
        if found := self.blocked:
            return f"{self._meeting(found)}; {self.capacity()} can hold {amount(whole, 'N')}."
        return f"{self.source} came to {amount(self.force, 'N')}; {self.capacity()} can hold {amount(whole, 'N')}."


class Hold:
    """`part` is a link. Of one that is attached, nothing is measured."""

    def __init__(self, part: int, name: str) -> None:
        self.part, self.name = part, name
        self.slip = self.twist = self.friction_use = 0.0
        self.has_slid = False
        self.is_sliding = False
        self.onset: float | None = None  # of the sliding now under way, or of the last one
        self.strain: Strain | None = None


class Grasp(Hold):
    """`slip` [m] and `twist` [rad] are means over the jaws, so that jaws which close further add nothing."""

    def __init__(
        self,
        context: Context,
        log: ContactLog,
        jaws: Jaws,
        peaks: GripPeaks,
        part: int,
        name: str,
        applied: Callable[[int, Floats], tuple[Floats, Floats]],
    ) -> None:
        super().__init__(part, name)
        self._world, self._log, self._applied, self._jaw_bodies = context.world, log, applied, jaws.mask
        self._part_bodies = np.array(self._world.link_of) == part
        self._gauge, self._peaks = SlipGauge(self._world, jaws.bodies, jaws.mask, part, peaks.levels), peaks
        self._slid_at = -math.inf

    def measure(self, time: float, h: float, jaw_forces: list[float], *, explained: bool) -> None:
        """Once `explained`, the cause is settled and is not looked for again."""
        gauge = self._gauge
        before = self.slip, self.twist
        self.slip, self.twist, self.friction_use = gauge.read(h)
        self.is_sliding = self.friction_use >= SLIDING and (
            self.slip > before[0] + CREEP * h or self.twist > before[1] + 100 * CREEP * h
        )
        self.has_slid |= self.is_sliding
        # Contact points are where the bodies were when the step began.
        if gauge.new_peaks and not self.has_slid:
            self._peaks.keep(gauge.new_peaks, time, self.part, gauge.center() - h * gauge.jaw_velocity)
        if explained or self.friction_use < SLIDING:
            return
        if time - self._slid_at > 0.05:
            self.onset, self.strain = time - h, None
        self._slid_at = time
        strain, needed = self._strain(time, jaw_forces)
        if self.is_sliding:
            # What an obstacle would have taken is not known, only that the jaws could not give it.
            is_known = strain.obstacle is None or strain.force > max(strain.obstacle.force, strain.held_force)
            excess = math.hypot(strain.force, strain.torque / PAD) / max(gauge.capacity, 1e-12) if is_known else 1e-9
            center = gauge.center() - h * gauge.jaw_velocity
            self._peaks.keep_slide(time, self.part, center, needed if is_known and self.part else None, excess)
        # The latest of a collision, since its first step is a blow; the hardest of a swing, since it passes.
        if self.strain is None or strain.blocked or (not self.strain.blocked and strain.force >= self.strain.force):
            self.strain = strain

    def _strain(self, time: float, jaw_forces: list[float]) -> tuple[Strain, Floats]:
        """With the wrench that would balance its load, weight and inertia."""
        assembly, gauge = self._world.assembly, self._gauge
        mass, center = float(assembly.model.body_subtreemass[self.part]), gauge.center()
        weight, inertia = mass * assembly.gravity, -mass * gauge.jaw_acceleration
        load, load_torque = self._applied(self.part, center)
        terms = {"the load": np.hypot(np.linalg.norm(load), np.linalg.norm(load_torque))}
        terms |= {"its weight": np.linalg.norm(weight), "its inertia": np.linalg.norm(inertia)}
        source = " and ".join(name for name, size in terms.items() if size > 0.005 * max(terms.values()))
        torque = load_torque + np.cross(assembly.mass_centers[self.part] - center, weight + inertia)
        strain = Strain(
            time=time,
            obstacle=self._log.obstacle(self._part_bodies, self._jaw_bodies),
            source=(source or "its load").capitalize() if self.part else FIXED,
            force=float(np.linalg.norm(load + weight + inertia)),
            torque=float(np.linalg.norm(torque)),
            held_force=float(np.linalg.norm(gauge.wrench[:3])),
            held_torque=float(np.linalg.norm(gauge.wrench[3:])),
            jaw_forces=tuple(jaw_forces),
            friction=gauge.capacity / max(sum(jaw_forces), 1e-12),
        )
        return strain, -np.concatenate([load + weight + inertia, torque])

"""The jaws of one grip: driving them, telling when they have come to rest, and what they press on."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from mechcheck.machine.axes import DrivenAxis, FreeAxis, JawAxis, MotorAxis, PositionAxis
from mechcheck.machine.context import Context
from mechcheck.machine.servo_monitor import ServoMonitor
from mechcheck.machine.wording import amount, seconds
from mechcheck.problems import problem
from mechcheck.scene.model import Gear, Grip
from mechcheck.scene.tools import leader_of

REST_TIME = 0.01  # [s] for which speed and force must stand
REST_SHARE = 0.005  # of the closing speed, and of the force
PARTED = 1e-4  # [m]
SPARE_TIME = 2.0  # [s] beyond twice the stroke's time


class Jaws:
    """`bodies` are the jaws' own, `mask` adds their children, and `holder` is the body that carries them all.

    `driven` are the axes whose commands move them, and `jaw_of` has for each body the index of its jaw, or −1.
    """

    def __init__(self, context: Context, name: str, grip: Grip) -> None:
        self._context, self._name, self._grip = context, name, grip
        scene, assembly = context.scene, context.world.assembly
        self.bodies = [assembly.body_of[jaw] for jaw in grip.jaws]
        self.jaw_of = [
            next((grip.jaws.index(n.name) for n in scene.lineage(node) if n.name in grip.jaws), -1) if node else -1
            for node in assembly.node_of
        ]
        self.mask = np.array(self.jaw_of) >= 0
        lineages = [[node.name for node in scene.lineage(jaw)] for jaw in grip.jaws or [name]]
        shared = next((node for node in lineages[0] if all(node in other for other in lineages)), "")
        self.holder = assembly.body_of.get(shared, 0)
        self._jaw_links = {context.world.link_of[body] for body in self.bodies}
        self.driven: list[DrivenAxis] = []
        self.force, self.force_unit, self.moving = 0.0, "N", False
        self._still_since = self._still_force = 0.0

    def drive_groups(self) -> list[list[int]]:
        """The jaws that can be pushed open, by their index, in groups that share one drive."""
        link_of = self._context.world.link_of
        moving = [index for index, body in enumerate(self.bodies) if link_of[body] != link_of[self.holder]]
        are_separate = sum(not isinstance(axis, JawAxis) for axis in self.driven) > 1
        return [[index] for index in moving] if are_separate and moving else [moving]

    def mechanism(self) -> list[str]:
        """The nodes that move when the jaws do. In an imported model those are joints above the jaws, and beside."""
        scene, nodes = self._context.scene, self._context.world.assembly.built.nodes
        holder = self._context.world.assembly.node_of[self.holder]
        above = {node.name for node in scene.lineage(holder)} if holder else set()
        models = {scene.nodes[jaw].model for jaw in self._grip.jaws} - {None}
        found = {node.name for jaw in self._grip.jaws for node in scene.lineage(jaw)} | {a.name for a in self.driven}
        found |= {node.name for node in nodes if node.model in models and node.axis}
        axes = {node.name: node.axis for node in nodes if node.axis}
        leaders = {leader_of(name, axes)[0] for name in found - above if name in axes}
        return [*(found - above), *(name for name in axes if leader_of(name, axes)[0] in leaders)]

    def _is_force_steady(self) -> bool:
        return abs(self.force - self._still_force) <= REST_SHARE * abs(self.force) + 1e-9

    def normal_force(self) -> float:
        """The mean [N] over the jaws."""
        ends = [(touch.load, self.jaw_of[touch.a], self.jaw_of[touch.b]) for touch in self._context.world.touches]
        return sum(load * ((a >= 0) + (b >= 0)) for load, a, b in ends if a != b) / max(len(self.bodies), 1)

    def spread(self) -> float:
        """Their mean distance [m] from their middle."""
        centers = self._context.world.assembly.mass_centers[self.bodies]
        return float(np.linalg.norm(centers - centers.mean(0), axis=1).mean())

    def forces_on(self, part: int) -> list[float]:
        """Each jaw's normal force [N] on the link `part`."""
        forces, jaw_of, link_of = [0.0] * len(self.bodies), self.jaw_of, self._context.world.link_of
        for a, b, load, _, _, _ in self._context.world.touches:
            if link_of[b] == part and jaw_of[a] >= 0:
                forces[jaw_of[a]] += load
            elif link_of[a] == part and jaw_of[b] >= 0:
                forces[jaw_of[b]] += load
        return forces

    def parts_between(self) -> list[tuple[int, str]]:
        """The links that every jaw presses on, each with its name, the most firmly held first."""
        world = self._context.world
        touched = {
            world.link_of[b]: b
            for t in world.touches
            if self.mask[t.a] != self.mask[t.b]
            for b in (t.a, t.b)
            if not self.mask[b]
        }
        firmness = {link: min(self.forces_on(link)) for link in touched if link not in self._jaw_links}
        held = sorted((link for link in firmness if firmness[link] > 0.0), key=lambda link: -firmness[link])
        return [(link, world.assembly.node_of[link or touched[link]]) for link in held]

    def describe_touches(self) -> str:
        world = self._context.world
        met: list[set[str]] = [set() for _ in self.bodies]
        for touch in world.touches:
            for jaw, other in ((touch.a, touch.b), (touch.b, touch.a)):
                if self.jaw_of[jaw] >= 0 and touch.load > 0.0:
                    met[self.jaw_of[jaw]].add(world.assembly.node_of[other])
        return ", ".join(
            f"{jaw} presses on {' and '.join(sorted(names)) or 'nothing'}"
            for jaw, names in zip(self._grip.jaws, met, strict=True)
        )


class DrivenJaws(Jaws):
    """Those that their grip opens and closes."""

    def __init__(
        self,
        context: Context,
        name: str,
        grip: Grip,
        axes: Mapping[str, FreeAxis],
        monitors: Mapping[str, ServoMonitor],
    ) -> None:
        super().__init__(context, name, grip)
        self._monitors = monitors
        self.driven = [axis for jaw in grip.linkage or grip.jaws if isinstance(axis := axes.get(jaw), DrivenAxis)]
        self.force_unit = "N" if grip.linkage else self.driven[0].force_unit
        self._sense = 1.0 if grip.closes_to == "upper" else -1.0
        geared = [
            (axes[jaw], gear) for jaw in grip.jaws if jaw in axes and isinstance(gear := axes[jaw].axis.drive, Gear)
        ]
        self._measured = [(axis.dof, -1.0) for axis in self.driven]
        self._measured += [(axis.dof, -math.copysign(1.0, gear.ratio)) for axis, gear in geared]
        speeds = [speed for speed in (grip.speed, *(axis.axis.speed for axis in self.driven)) if speed]
        self._speed = min(speeds, default=context.scene.rates_of(name).speed_of(self.driven[0].axis.kind))
        self._speed_assumed = not speeds
        for axis in self.driven:
            if isinstance(axis, JawAxis):
                followers = sum(abs(gear.ratio) for _, gear in geared if gear.axis == axis.name)
                axis.force, axis.top_speed = (grip.force or 0.0) * (1 + followers), self._speed
        self.sent = False
        self._deadline = self._sent_from = 0.0

    def send(self, *, close: bool) -> None:
        journal, stroke = self._context.journal, 0.0
        if self._speed_assumed:
            journal.defaults_used["speed", self._name] = None
            speed = amount(self._speed / self.driven[0].scale, f"{self.driven[0].unit}/s")
            message = f"The jaws of {self._name} moved with a speed of {speed}, by default."
            journal.once(problem("motion-assumed", message, node=self._name, where=self._grip.where))
        sign = self._sense if close else -self._sense
        for axis in self.driven:
            assert axis.axis.limits is not None
            stroke = max(stroke, axis.axis.limits[1] - axis.axis.limits[0])
            if isinstance(axis, PositionAxis):
                axis.write(axis.axis.limits[sign > 0], self._speed)
            elif isinstance(axis, MotorAxis):
                own = self._grip.force if not self._grip.linkage else None
                axis.write(sign * own if own else axis.limits[sign > 0])
            else:
                axis.write(sign * self._speed)
        self.sent = self.moving = True
        self._sent_from = self.spread()
        self._still_since = journal.time
        self._deadline = max(axis.motion.end_time for axis in self.driven) + 2 * stroke / self._speed + SPARE_TIME

    def update(self, time: float) -> bool:
        """Returns True at the moment at which the jaws come to rest."""
        self.force = self._measure() + 0.0
        if not self.moving:
            return False
        if not (self._is_force_steady() and all(self._has_stopped(axis, time) for axis in self.driven)):
            self._still_since, self._still_force = time, self.force
        if time >= self._deadline:
            message = f"The jaws of {self._name} were still moving at {seconds(time)}"
            found = problem("move-timeout", f"{message}.", node=self._name, time=time, where=self._grip.where)
            self._context.journal.fail(found, message)
        self.moving = time < self._deadline and time - self._still_since < REST_TIME - 1e-9
        return not self.moving

    def _measure(self) -> float:
        """The mean over the jaws: along their travel, or, behind a linkage, of the normal force on them."""
        world = self._context.world
        if self._grip.linkage:
            return self.normal_force()
        pushed, total = world.assembly.contact_forces.tolist(), 0.0
        for dof, sign in self._measured:
            total += sign * pushed[dof]
        return self._sense * total / len(self._measured)

    def _has_stopped(self, axis: DrivenAxis, time: float) -> bool:
        sent_all = time >= axis.motion.end_time or (axis.name in self._monitors and self._monitors[axis.name].saturated)
        # A heavy jaw that is only just gathering speed has not stopped.
        assert axis.axis.limits is not None
        at_stop = min(abs(axis.position - limit) for limit in axis.axis.limits) < 1e-6
        held_back = at_stop or self.force != 0.0 or axis.servo is not None or abs(axis.speed) < 1e-6 * self._speed
        return sent_all and held_back and abs(axis.speed) <= REST_SHARE * self._speed

    @property
    def have_parted(self) -> bool:
        """Whether they are further apart than when they were last sent off."""
        return self.spread() > self._sent_from + PARTED

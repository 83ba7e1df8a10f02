"""One region with its axes, grips and parts, stepped together."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from mechcheck.engine.tables import subtree_mask
from mechcheck.engine.world import World
from mechcheck.machine.axes import DrivenAxis, PositionAxis, make_axis
from mechcheck.machine.board import Board
from mechcheck.machine.bodies import PLACE_FIELDS, FreePart, Marker
from mechcheck.machine.contacts import ContactLog, Obstacle
from mechcheck.machine.context import Context, Journal
from mechcheck.machine.feedforward import Feedforward
from mechcheck.machine.film import Film
from mechcheck.machine.grips import DrivingGripper, Gripper
from mechcheck.machine.jaws import DrivenJaws, Jaws
from mechcheck.machine.loads import Loads
from mechcheck.machine.motion import Motion, State
from mechcheck.machine.sag import sag
from mechcheck.machine.servo_monitor import ServoMonitor
from mechcheck.machine.watched_grips import ReachingGripper, WatchedJaws, WatchingGripper
from mechcheck.scene.model import Grip, Scene
from mechcheck.units import SCALE


class Station:
    """`on_substep(time, h)` is called after every part of a step, once the signals are up to date."""

    def __init__(self, scene: Scene, world: World, board: Board, journal: Journal) -> None:
        self.world, self._board, self._journal = world, board, journal
        self.on_substep: Callable[[float, float], None] = lambda time, h: None
        self.film: Film | None = None
        context = Context(scene, world, board, journal)
        nodes = [scene.nodes[name] for name in world.region.nodes]
        jaws = {jaw for node in nodes if node.grip for jaw in node.grip.own_jaws}
        self.log, self.loads = ContactLog(world), Loads(context)
        self.axes = {n.name: make_axis(context, n.name, n.axis, is_jaw=n.name in jaws) for n in nodes if n.axis}
        self.driven = {name: axis for name, axis in self.axes.items() if isinstance(axis, DrivenAxis)}
        self.monitors = {
            name: ServoMonitor(axis, world.assembly.geared_to(name), partial(self._obstacle, name))
            for name, axis in self.driven.items()
            if axis.servo
        }
        self.grips = {node.name: self._gripper(context, node.name, node.grip) for node in nodes if node.grip}
        placed = [axis for axis in self.driven.values() if isinstance(axis, PositionAxis)]
        is_fed = any(axis.servo and axis.servo.feedforward for axis in placed)
        self._feedforward = Feedforward(world, placed, self._held) if is_fed else None
        self._markers = [
            FreePart(context, node.name) if node.free else Marker(context, node.name)
            for node in nodes
            if any(f"{node.name}.{field}" in board.column for field in PLACE_FIELDS)
        ]
        for name, axis in self.driven.items():
            if (signal := board.signals[f"{name}.Setpoint"]).writable:
                board.commands[signal.name] = partial(_write_scaled, axis.write, SCALE[signal.unit])
            if pace := board.signals.get(f"{name}.TargetSpeed"):
                board.commands[pace.name] = partial(_write_scaled, axis.set_pace, SCALE[pace.unit])
        board.commands |= {f"{name}.Close": grip.write for name, grip in self.grips.items()}
        self.jaw_drives = {axis.name for grip in self.grips.values() for axis in grip.jaws.driven}
        self._close_before_start()
        sag(world, [m.axis for m in self.monitors.values() if m.axis.name not in self.jaw_drives], self._held())
        for axis in self.driven.values():
            if axis.axis.belt == "running":
                axis.motion = Motion(0.0, State(0.0, axis.axis.speed or 0.0))
        self._publish(0.0, 0.0)

    def _gripper(self, context: Context, name: str, grip: Grip) -> Gripper[Jaws]:
        if grip.watches:
            kind = ReachingGripper if grip.reach else WatchingGripper
            return kind(context, name, grip, WatchedJaws(context, name, grip, self.axes), self.log, self.loads)
        jaws = DrivenJaws(context, name, grip, self.axes, self.monitors)
        return DrivingGripper(context, name, grip, jaws, self.log, self.loads)

    @property
    def counting(self) -> bool:
        """Whether a monitor is still counting its time."""
        return any(m.counting for m in self.monitors.values()) or any(grip.counting for grip in self.grips.values())

    def advance(self, start: float, duration: float) -> None:
        steps = round(duration / self.world.step)
        for index in range(steps):
            self.world.advance(start + index * self.world.step, self.world.step, self._command, self._observe)

    def _command(self, start: float, h: float) -> None:
        if self._feedforward:
            self._feedforward.command(start, h)
        for axis in self.driven.values():
            axis.command(start, h)
        self.loads.command(start, h)

    def _observe(self, time: float, h: float) -> None:
        self._publish(time, h)
        if self.film:
            self.film.add(time)
        self.on_substep(time, h)

    def _publish(self, time: float, h: float) -> None:
        assembly = self.world.assembly
        self.log.update(time)
        qpos, qvel = assembly.qpos.tolist(), assembly.qvel.tolist()
        for name, run in self.world.belt_runs.items():
            qpos[self.axes[name].qpos_index] = run
        for axis in self.axes.values():
            axis.publish(time, qpos, qvel)
        if self.monitors:
            forces, weights = assembly.drive_forces.tolist(), self.world.weights()
            for monitor in self.monitors.values():
                monitor.publish(time, forces[monitor.axis.drive], weights)
        for grip in self.grips.values():
            grip.publish(time, h)
        for marker in self._markers:
            marker.publish(time)
        self._board.apply_forced()

    def _held(self) -> Iterable[tuple[int, int]]:
        """Each free part that a grip holds, once, with the body that holds it."""
        held = {grip.grasp.part: grip.jaws.holder for grip in self.grips.values() if grip.holding and grip.grasp}
        return [(part, holder) for part, holder in held.items() if self.world.assembly.bodies[part]["dofs"] == 6]

    def _obstacle(self, axis: str) -> Obstacle | None:
        """What presses hardest on the things that the axis moves, held parts included."""
        return self.log.obstacle(self.moved_by(axis))

    def moved_by(self, node: str) -> Any:
        """A mask of the bodies of the node and its children, and of the parts that those hold."""
        model = self.world.assembly.model
        moved = subtree_mask(model, self.world.assembly.body_of[node])
        for grip in self.grips.values():
            if grip.holding and grip.grasp is not None and grip.grasp.part and moved[grip.jaws.holder]:
                moved |= subtree_mask(model, grip.grasp.part)
        return moved

    def _close_before_start(self) -> None:
        """Grips that start closed close before the clock runs, with gravity off so that their parts wait for them."""
        grips = [grip for grip in self.grips.values() if grip.grip.start == "closed"]
        if not grips:
            return
        world, journal = self.world, self._journal
        with world.before_start() as keep:
            for grip in grips:
                grip.write(1.0)
            time = 0.0
            while any(grip.jaws.moving for grip in grips) and not world.halted:
                self.advance(time, world.step)
                time += world.step
            for grip in grips:
                keep += [world.assembly.body_of[name] for name in grip.jaws.mechanism()]
                keep += [grip.grasp.part] if grip.grasp else []
                for axis in grip.jaws.driven:
                    axis.follow(Motion(0.0, axis.motion.end))
        self.log.rewind()
        journal.rewind()
        for monitor in self.monitors.values():
            monitor.load.forget()


def _write_scaled(write: Callable[[float], None], scale: float, value: float) -> None:
    write(value * scale)

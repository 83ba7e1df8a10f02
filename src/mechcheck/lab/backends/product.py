"""mechcheck's own stepping: the same `World` that runs a scene."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from time import perf_counter
from typing import Any

import numpy as np

from mechcheck.engine.kernels.faults import ContactOverflow
from mechcheck.engine.kernels.records import LOAD
from mechcheck.engine.world import World
from mechcheck.lab.backends import free_bodies
from mechcheck.lab.backends.contract import Backend, Model, Settings, Unsupported
from mechcheck.lab.rig import Body, Joint, Rig, Script, Trace
from mechcheck.poses import Pose
from mechcheck.problems import Location, Problem
from mechcheck.runs.warmup import warm_up
from mechcheck.scene import model
from mechcheck.scene.profiles import Profile
from mechcheck.scene.shapes import Box, Shape

FLOOR = Body(name="floor", shapes=(Shape(solid=Box((10.0, 10.0, 1.0)), pose=Pose((0.0, 0.0, -0.5))),))
NOWHERE = Location()


class Product(Backend):
    name = "mechcheck"
    timing_covers = "the whole step of a scene's region, with its smaller steps and health checks, but no signals"

    def describe(self) -> dict[str, Any]:
        versions = {name: version(name) for name in ("mechcheck", "numba")}
        return {**versions, "mujoco": version("mujoco-core"), "device": "cpu", "precision": "float64"}

    def grid(self, rig: Rig, step: float) -> list[Settings]:
        return [{"name": "none"}]

    def build(self, rig: Rig, step: float, settings: Settings) -> Model:
        warm_up()
        return _ProductModel(rig, step)


def _axis(joint: Joint) -> model.Axis:
    drive: model.Spring | model.Servo = model.Spring(stiffness=joint.stiffness, damping=joint.damping)
    if joint.servo and joint.stiffness:
        raise Unsupported("An axis cannot have both a servo and a spring.")
    if joint.servo:
        drive = model.Servo(kp=joint.servo.kp, armature=0.0, damping=joint.damping, arrival_tolerance=0.0)
    return model.Axis(kind=joint.kind, direction=joint.axis, drive=drive, where=NOWHERE)


def _nodes(body: Body) -> list[model.Node]:
    """One for each joint, named after it; the last carries the body."""
    names = [f"joint {joint.name}" for joint in body.joints] + [body.name]
    axes: list[model.Axis | None] = [*map(_axis, body.joints), None]
    nodes = [
        model.Node(name=name, parent=parent, axis=axis, where=NOWHERE)
        for name, parent, axis in zip(names, [None, *names[:-1]], axes, strict=True)
    ]
    nodes[0] = replace(nodes[0], parent_from_node=body.pose, free=body.free)
    nodes[-1] = replace(
        nodes[-1],
        shapes=tuple(replace(shape, profile=body.name) for shape in body.shapes),
        mass=body.mass,
        inertia=(*body.moments, 0.0, 0.0, 0.0) if body.moments else None,
    )
    return nodes


def _scene(rig: Rig, step: float) -> model.Scene:
    bodies = (*rig.bodies, *([FLOOR] if rig.floor else []))
    nodes = {node.name: node for body in bodies for node in _nodes(body)}
    surface = Profile(role="custom", friction=rig.friction, dimensions="sliding")
    return model.Scene(
        name="rig",
        file="",
        sha256="",
        params={},
        gravity=rig.gravity,
        nodes=nodes,
        regions=(model.Region(node=None, nodes=tuple(nodes), timestep=step, where=NOWHERE),),
        profiles={body.name: replace(surface, stiffness=body.stiffness) for body in bodies},
        pairs=(),
        signals={},
        program=(),
        expect=(),
        allow=(),
        problems=(),
    )


class _ProductModel(Model):
    def __init__(self, rig: Rig, step: float) -> None:
        self._rig, self._scene = rig, _scene(rig, step)
        self._unused = [self._new_world()]
        self.notes = [
            *(["The floor is a box 10 m square."] if rig.floor else []),
            *(["Contact is rigid: the study's soft settings do not apply."] if rig.solref else []),
        ]

    def run(self, scripts: Sequence[Script]) -> list[Trace]:
        """A reset is a new world."""
        return [
            _Run(self._rig, script, *(self._unused.pop() if self._unused else self._new_world())).trace()
            for script in scripts
        ]

    def _new_world(self) -> tuple[World, list[Problem]]:
        region, problems = self._scene.regions[0], list[Problem]()
        return World(self._scene, region, region.timestep, problems), problems


class _Run:
    def __init__(self, rig: Rig, script: Script, world: World, problems: list[Problem]) -> None:
        self._rig, self._script, self._world, self._problems, self._step = rig, script, world, problems, world.step
        self._assembly = assembly = self._world.assembly
        self._watched = assembly.body_of[rig.watched]
        self._is_watched = assembly.geoms["body"] == self._watched
        self._dofs = {joint.name: assembly.dof_of[f"joint {joint.name}"] for joint in rig.joints}
        self._trace, self._row = Trace.blank(rig, script.steps), 0
        assembly.loads = np.zeros(len(script.wrenches), LOAD)
        for load, body in zip(assembly.loads, (b for b in rig.bodies if b.name in script.wrenches), strict=True):
            load["body"], load["point"] = assembly.body_of[body.name], body.inertia()[0]
        self._wrenches = [script.wrenches[body.name] for body in rig.bodies if body.name in script.wrenches]

    def trace(self) -> Trace:
        world, assembly, script, trace = self._world, self._assembly, self._script, self._trace
        places = {name: int(assembly.model.jnt_qposadr[assembly.built.joints[name].id]) for name in trace.states}
        for name, state in script.states.items():
            at, dof = places[name], assembly.dof_of[name]
            assembly.qpos[at : at + 7], assembly.qvel[dof : dof + 6] = free_bodies.to_engine(state)
        world.restart()
        qpos, qvel = (
            np.full((script.steps, len(assembly.qpos)), np.nan),
            np.full((script.steps, len(assembly.qvel)), np.nan),
        )
        for k in range(script.steps):
            if k == script.kick_at and script.kick:
                assembly.qvel[[self._dofs[name] for name in script.kick]] = list(script.kick.values())
                world.restart()
            for load, rows in zip(assembly.loads, self._wrenches, strict=True):
                load["force"], load["torque"] = rows[k, :3], rows[k, 3:]
            self._row = k
            trace.contacts[k] = trace.normal_force[k] = trace.force[k] = trace.overlap[k] = 0.0
            started = perf_counter()
            world.advance(k * self._step, self._step, self._command, self._observe)
            trace.step_time += perf_counter() - started
            if world.halted:
                break
            qpos[k], qvel[k] = assembly.qpos, assembly.qvel
        for name, dof in self._dofs.items():
            trace.positions[name], trace.speeds[name] = qpos[:, assembly.dofs[dof]["qpos"]], qvel[:, dof]
        for name, at in places.items():
            dof = assembly.dof_of[name]
            trace.states[name] = free_bodies.from_engine(qpos[:, at : at + 7], qvel[:, dof : dof + 6])
        trace.warnings = [f"{found.code}: {found.message}" for found in self._problems if found.severity == "doubt"]
        # It never goes on without a contact: where they do not fit, it stops, and that is counted here.
        trace.dropped_contacts = int(isinstance(world.fault, ContactOverflow))
        return trace

    def _command(self, start: float, h: float) -> None:
        for joint in self._rig.joints:
            if servo := joint.servo:
                targets = self._script.targets.get(joint.name)
                before, after = (0.0, 0.0) if targets is None else targets[self._row : self._row + 2]
                speed = (after - before) / self._step
                target = before + speed * (start + h - self._row * self._step)
                drive = self._assembly.drive_of[f"joint {joint.name}"]
                self._assembly.demand(drive, False, target, speed, servo.kp, servo.kv, (-servo.limit, servo.limit))

    def _observe(self, end: float, h: float) -> None:
        started, trace, k = perf_counter(), self._trace, self._row
        for touch in self._world.touches:
            if self._watched in (touch.a, touch.b):
                share = h / self._step
                trace.normal_force[k] += share * touch.load
                trace.force[k] += np.multiply(touch[3:], share if touch.b == self._watched else -share)
        contacts, near, own = self._world.stepper.contacts, self._world.stepper.near, self._is_watched
        pressing = (own[contacts["base"]] | own[contacts["tip"]]) & (contacts["load"] > 0)
        trace.contacts[k] = max(trace.contacts[k], np.count_nonzero(pressing))
        trace.overlap[k] = max(trace.overlap[k], -near["distance"][own[near["a"]] | own[near["b"]]].min(initial=0.0))
        trace.step_time -= perf_counter() - started

"""Measures a gripped part against the jaws that hold it."""

from __future__ import annotations

import math
from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.kernels import gripping
from mechcheck.engine.world import World
from mechcheck.poses import Floats


class SlipGauge:
    """`jaws` are bodies, `jaw_bodies` masks them with their children, and `part` is a link's first body.

    After `read`, `wrench` (6,) is what friction does to the part about the point between the jaws, `capacity` is
    Σ μN [N], and `jaw_acceleration` (3,) is that point's, had it stayed with the jaws.
    """

    def __init__(self, world: World, jaws: list[int], jaw_bodies: Any, part: int) -> None:
        self._world, self._jaw_bodies, self._part = world, jaw_bodies, part
        self._bodies = np.array([part, *jaws])
        assembly, contacts = world.assembly, world.stepper.contacts
        base, tip = assembly.geoms[contacts["base"]], assembly.geoms[contacts["tip"]]
        pressing = (jaw_bodies[base["body"]] & (tip["link"] == part)) | (
            jaw_bodies[tip["body"]] & (base["link"] == part)
        )
        between = np.average(contacts["point"][pressing], axis=0, weights=contacts["load"][pressing])
        poses = assembly.poses[self._bodies]
        self._points = np.array([pose[:9].reshape(3, 3).T @ (between - pose[9:]) for pose in poses])
        self._state = np.zeros((4, 3))
        self.jaw_acceleration = self._state[gripping.ACCELERATION]
        self.wrench, self._matrix, self._solution = np.zeros(6), np.zeros((6, 6)), np.zeros(6)
        self.capacity = 0.0
        gripping.slip_and_twist(self._bodies, self._points, assembly.poses, assembly.twists, 0.0, self._state)

    def center(self) -> Floats:
        return self._state[gripping.CENTER].copy()  # type: ignore[no-any-return]

    def read(self, h: float) -> tuple[float, float, float]:
        """After a step of `h`: slip [m], twist [rad], and the share of the friction in use."""
        assembly = self._world.assembly
        slip, twist = gripping.slip_and_twist(
            self._bodies, self._points, assembly.poses, assembly.twists, h, self._state
        )
        self.capacity, sliding = gripping.friction_load(
            self._world.stepper.contacts,
            assembly.geoms,
            assembly.laws,
            self._jaw_bodies,
            self._part,
            self._state,
            self.wrench,
            self._matrix,
        )
        if sliding:
            return slip, twist, 1.0
        mujoco.mju_cholFactor(self._matrix, 1e-30)
        mujoco.mju_cholSolve(self._solution, self._matrix, self.wrench)
        return slip, twist, min(math.sqrt(max(float(self._solution @ self.wrench), 0.0) / self.capacity), 1.0)

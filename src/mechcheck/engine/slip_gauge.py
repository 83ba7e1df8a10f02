"""Measures a gripped part against the jaws that hold it."""

from __future__ import annotations

from typing import Any

import numpy as np

from mechcheck.engine.kernels import gripping
from mechcheck.engine.kernels.bundle import Bundle
from mechcheck.engine.world import World
from mechcheck.poses import Floats


class SlipGauge:
    """`jaws` are bodies, `jaw_bodies` masks them with their children, and `part` is a link's first body.

    After `read`, `wrench` (6,) is what friction does to the part about the point between the jaws, `capacity` is
    Σ μN [N], and `jaw_acceleration` (3,) is that point's, had it stayed with the jaws. `new_peaks` has a bit for each
    of the `peaks` that the step has passed.
    """

    def __init__(self, world: World, jaws: list[int], jaw_bodies: Any, part: int, peaks: Floats) -> None:
        bodies = np.array([part, *jaws], np.int64)
        assembly, contacts = world.assembly, world.stepper.contacts
        base, tip = assembly.geoms[contacts["base"]], assembly.geoms[contacts["tip"]]
        pressing = (jaw_bodies[base["body"]] & (tip["link"] == part)) | (
            jaw_bodies[tip["body"]] & (base["link"] == part)
        )
        between = np.average(contacts["point"][pressing], axis=0, weights=contacts["load"][pressing])
        self._state, self.wrench, self.capacity = np.zeros((4, 3)), np.zeros(6), 0.0
        self.jaw_velocity, self.jaw_acceleration = self._state[gripping.VELOCITY], self._state[gripping.ACCELERATION]
        self._gauge = Bundle(
            "gauge",
            step=world.stepper.step,
            bodies=bodies,
            is_jaw=jaw_bodies,
            part=int(part),
            points=np.array([pose[:9].reshape(3, 3).T @ (between - pose[9:]) for pose in assembly.poses[bodies]]),
            state=self._state,
            wrench=self.wrench,
            peaks=peaks,
            matrix=np.zeros((6, 6)),
            solution=np.zeros(6),
        )
        self.read(0.0)

    def center(self) -> Floats:
        return self._state[gripping.CENTER].copy()  # type: ignore[no-any-return]

    def read(self, h: float) -> tuple[float, float, float]:
        """After a step of `h`: slip [m], twist [rad], and the share of the friction in use."""
        slip, twist, use, self.capacity, self.new_peaks = gripping.read_gauge(self._gauge, h)
        return slip, twist, use

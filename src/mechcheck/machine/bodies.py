"""The signals of free parts, and of other nodes that the scene asks about."""

from __future__ import annotations

import math

from mechcheck.machine.context import Context
from mechcheck.poses import Pose
from mechcheck.problems import problem

PLACE_FIELDS = ("X", "Y", "Z", "Tilt")


class Marker:
    """Where a node is."""

    def __init__(self, context: Context, name: str) -> None:
        self.context, self.name = context, name
        self.body = context.world.assembly.body_of[name]
        columns = (context.board.column.get(f"{name}.{field}") for field in PLACE_FIELDS)
        self._columns = [(index, column) for index, column in enumerate(columns) if column is not None]
        self._pose = context.world.assembly.poses[self.body]

    def publish(self, time: float) -> list[float]:
        """Returns the pose: the rotation by rows, then the position."""
        pose: list[float] = self._pose.tolist()
        tilt = math.degrees(math.atan2(math.hypot(pose[2], pose[5]), pose[8]))
        values, place = self.context.board.values, (pose[9] * 1e3, pose[10] * 1e3, pose[11] * 1e3, tilt)
        for index, column in self._columns:
            values[column] = place[index]
        return pose


class FreePart(Marker):
    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context, name)
        world = context.world
        self._is_own = [link == world.link_of[self.body] for link in world.link_of]
        self._twist = world.assembly.twists[self.body]
        self._start: list[float] = world.assembly.poses[self.body, :9].tolist()
        self._motion_columns = context.columns(name, "Speed", "Turn", "ContactForce")
        self._box = world.region.box
        region_pose = context.scene.world_from_node(world.region.node) if world.region.node else Pose()
        self._box_axes, self._box_center = (
            region_pose.matrix,
            region_pose.apply(self._box.center if self._box else (0, 0, 0)),
        )

    def publish(self, time: float) -> list[float]:
        pose, world = super().publish(time), self.context.world
        x, y, z = pose[9:]
        wx, wy, wz, vx, vy, vz = self._twist.tolist()
        fx = fy = fz = 0.0
        for a, b, _, on_x, on_y, on_z in world.touches:
            if sign := self._is_own[b] - self._is_own[a]:
                fx, fy, fz = fx + sign * on_x, fy + sign * on_y, fz + sign * on_z
        values, (speed, turn, force) = self.context.board.values, self._motion_columns
        values[speed] = 1e3 * math.hypot(vx + wy * z - wz * y, vy + wz * x - wx * z, vz + wx * y - wy * x)
        # Two rotations an angle apart differ by √8 sin(angle / 2).
        values[turn] = math.degrees(2 * math.asin(min(math.dist(pose[:9], self._start) / math.sqrt(8), 1.0)))
        values[force] = math.hypot(fx, fy, fz)
        if self._box and (2 * abs((pose[9:] - self._box_center) @ self._box_axes) > self._box.size).any():
            message = f"{self.name} is outside the region's box, at [{x * 1e3:.1f}, {y * 1e3:.1f}, {z * 1e3:.1f}] mm."
            self.context.journal.once(
                problem("part-left-region", message, node=self.name, time=time, where=world.region.where)
            )
            self._box = None
        return pose

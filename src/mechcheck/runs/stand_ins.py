"""Looks at the contacts now and then, for load that is borne by something which only stands in for the real thing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from mechcheck.geometry.meshes.distances import distances
from mechcheck.machine.wording import amount
from mechcheck.problems import Problem, problem
from mechcheck.scene.shapes import Mesh, Shape

if TYPE_CHECKING:
    from mechcheck.machine.station import Station

SPIN_IN_USE = 0.1  # of a point's spin friction, which is as low as the library's may be
GRID = 1e-3  # [m] a hull is looked at once in each cell of this size


class StandIns:
    """Of one region. `spinning` has the pairs of bodies whose twist a single point's spin friction has resisted."""

    def __init__(self, station: Station) -> None:
        self._world, built = station.world, station.world.assembly.built
        filled = {found.node for found in built.scene.problems if found.code == "mjcf-mesh-convexified"}
        self._hulls = {
            number: (node, shape)
            for number, (node, shape) in enumerate(built.shapes)
            if node in filled and isinstance(shape.solid, Mesh) and shape.solid.collision == "hull"
        }
        self._seen: set[tuple[int, ...]] = set()
        self.spinning: set[tuple[int, int]] = set()

    def look(self, time: float) -> Iterator[Problem]:
        assembly, contacts = self._world.assembly, self._world.stepper.contacts
        if not len(contacts):
            return
        laws, load = contacts["law"], contacts["load"]
        spin, torque = assembly.laws["spin"][laws], np.abs((contacts["torque"] * contacts["normal"]).sum(axis=1))
        is_point = contacts["patch_radius"] * assembly.laws["friction"][laws] < spin
        for index in np.flatnonzero(is_point & (torque > SPIN_IN_USE * spin * load) & (load > 0)):
            a, b = sorted(assembly.geoms["body"][[contacts["base"][index], contacts["tip"][index]]].tolist())
            self.spinning.add((a, b))
        for contact in contacts[load > 0] if self._hulls else ():
            for own, other in ((contact["base"], contact["tip"]), (contact["tip"], contact["base"])):
                yield from self._on_hollow(assembly.geoms[own], assembly.node_of_geom(other), contact, time)

    def _on_hollow(self, geom: Any, other: str, contact: Any, time: float) -> Iterator[Problem]:
        if (number := int(geom["shape"])) not in self._hulls:
            return
        assembly, (node, shape) = self._world.assembly, self._hulls[number]
        pose, twist = assembly.poses[geom["body"]], assembly.twists[geom["body"]]
        point = (contact["point"] - pose[9:]) @ pose[:9].reshape(3, 3)
        if (cell := (number, *np.floor(point / GRID).astype(int).tolist())) in self._seen:
            return
        self._seen.add(cell)
        # The point is from the start of the step, and the pose from its end.
        travel = self._world.step * np.linalg.norm(twist[3:] + np.cross(twist[:3], contact["point"]))
        if (gap := _off_mesh(shape, point)) > self._world.region.tolerance + travel + abs(contact["gap"]):
            del self._hulls[number]
            message = f"{other} pressed on the hull of {node} where the mesh itself is {amount(1e3 * gap, 'mm')} away."
            yield problem("mjcf-mesh-convexified", message, node=node, time=time, where=shape.where, is_doubt=True)


def _off_mesh(shape: Shape, point: Any) -> float:
    assert isinstance(shape.solid, Mesh)
    mesh = shape.solid.solid
    return float(distances(shape.pose.inverse().apply(point)[None], mesh.vertices[mesh.triangles])[0])

"""Belts, sources, sinks and sensors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mechcheck.poses import Floats, Pose, vec3
from mechcheck.realvirtual import references
from mechcheck.realvirtual.colliders import Solid, box_around, mesh_bounds, solids_of
from mechcheck.realvirtual.components import Component
from mechcheck.realvirtual.draft import Draft
from mechcheck.realvirtual.drives import line_of
from mechcheck.realvirtual.findings import Findings
from mechcheck.realvirtual.frames import Frame
from mechcheck.realvirtual.graph import Node, inverse, pose_of
from mechcheck.realvirtual.masses import mass_keys
from mechcheck.realvirtual.movers import condition
from mechcheck.realvirtual.signals import BOOLEANS, Signals, when
from mechcheck.realvirtual.surfaces import Surfaces
from mechcheck.realvirtual.writing import Keys, figure, millimetres

RAY = 1e-4  # [m] the width that a beam is given
_UP = np.array([0.0, 0.0, 1.0])


def prototypes(nodes: Sequence[Node], findings: Findings) -> dict[Component, Node]:
    """The node that each source makes copies of."""
    found = {}
    for source in filter(None, (Component.of(node, "Source", findings) for node in nodes)):
        own, written = source.node, source.raw("ThisObjectAsMU")
        if written in (None, "", own.name):
            found[source] = own
            continue
        alike = [node for node in nodes if node.name == written]
        try:
            near = [node for node in alike if node.scope is own.scope]
            found[source] = references.only(near or alike, written) if alike else source.find("ThisObjectAsMU", written)
        except references.Unresolved as cause:
            source.unresolved("ThisObjectAsMU", cause)
    return found


class Feed:
    """`belts` are by the node of their drive, and `sensors` by their own.

    Where there is a source, what lies outside every region joins the nearest one, so that parts can ride to it.
    """

    def __init__(self, draft: Draft, surfaces: Surfaces, signals: Signals, sources: dict[Component, Node]) -> None:
        self._draft, self._surfaces, self._signals, self._sources = draft, surfaces, signals, sources
        self._nodes = draft.nodes if sources else list(draft.frames.of)
        self.belts: dict[Node, list[Frame]] = {}
        self.sensors: dict[Node, Frame] = {}
        self._tops: list[Solid] = []
        for surface in draft.every("TransportSurface", self._nodes):
            self._belt(surface)

    def _parent(self, node: Node) -> Frame:
        if node in self._draft.frames.of:
            return self._draft.frames.of[node]
        self._draft.findings.changed(
            "Belts, sources, sinks and sensors outside every region join the nearest", node.name
        )
        return self._draft.region_near(node)

    def _belt(self, surface: Component) -> None:
        draft, node = self._draft, surface.node
        drive = surface.target("DriveReference", "Drive") or next((n for n in node.lineage() if n.has("Drive")), None)
        solids = solids_of(node, draft, as_volume=True) or list(filter(None, [mesh_bounds(node.walk(), node.pose)]))
        if not solids:
            draft.findings.doubt("Belts without a collider or a mesh are left out", node.name)
            return
        box = solids[0] if len(solids) == 1 and solids[0].kind == "box" else box_around(solids, node.pose)
        if box is not solids[0]:
            draft.findings.changed("Belts are the box around their shapes", node.name)
        along, axes = self._direction(surface, drive), box.pose.matrix
        frame = draft.frames.beside(node, "belt", box.pose, self._parent(node))
        if surface.flag("Radial") or drive is None or along is None or np.abs(along @ axes).max() < 1 - 1e-6:
            sentence = "Belts stand still if they are radial, lack a drive or a direction, or run askew to their box"
            draft.findings.doubt(sentence, node.name)
        else:
            length = int(np.abs(along @ axes).argmax())
            height = max({0, 1, 2} - {length}, key=lambda index: abs(axes[2, index]))
            ahead, up = (axes[:, k] * np.copysign(1, axes[:, k] @ way) for k, way in ((length, along), (height, _UP)))
            frame.pose = pose_of(np.array(box.pose.position), np.column_stack([ahead, np.cross(up, ahead), up]))
            box = Solid("box", frame.pose, box.size[[length, 3 - length - height, height]])
            frame.keys["axis"] = {"slide": "x"}
            self.belts.setdefault(drive, []).append(frame)
            self._tops.append(box)
            speed = abs(Component(drive, "Drive", drive.extras["Drive"], draft.findings).number("TargetSpeed", 100))
            draft.patience += 1e3 * box.size[0] / (speed or 100)
        frame.keys["shapes"] = [box.written(frame.pose)]
        self._surfaces.give(frame, node, unless="BeltSurface")

    def _direction(self, surface: Component, node: Node | None) -> Floats | None:
        written = surface.node.axes @ surface.unity_vector("TransportDirection")
        drive = self._draft.get(node, "Drive") if node else None
        if not written.any():
            line = line_of(drive) if drive else None
            return line[1] if line and line[0] == "slide" else None
        if drive and drive.flag("ReverseDirection"):
            sentence = "Belts run along their `TransportDirection`, which is taken to include `ReverseDirection`"
            self._draft.findings.changed(sentence, surface.node.name)
        return np.asarray(written / np.linalg.norm(written))

    def add_parts(self) -> None:
        """Once the axes are known."""
        margin = np.zeros(3)
        for source, prototype in self._sources.items():
            margin = np.maximum(margin, self._source(source, prototype))
        for sink in self._draft.every("Sink", self._nodes if self._sources else ()):
            if sink.flag("DeleteMus", True) and (zone := self._volume(sink.node)):
                # Theirs takes a part that touches it, and ours one whose origin is in it.
                self._zone(sink.node, "sink", replace(zone, size=zone.size + 2 * margin @ np.abs(zone.pose.matrix)))
        for sensor in self._draft.every("Sensor"):
            self._sensor(sensor)
        for space in self._draft.every("Zone"):
            self._space(space)

    def _volume(self, node: Node) -> Solid | None:
        solids = solids_of(node, self._draft, as_volume=True)
        zone = mesh_bounds(node.walk(), node.pose) or (box_around(solids, node.pose) if solids else None)
        if zone is None:
            self._draft.findings.lost("Sinks and sensors without a mesh or a collider are left out", node.name)
        return zone

    def _zone(self, node: Node, role: str, zone: Solid) -> Frame | None:
        parent = self._parent(node)
        if parent.link or (node not in self._draft.frames.of and self._rides(node)):
            self._draft.findings.lost("Sinks and sensors that move are left out", node.name)
            return None
        frame = self._draft.frames.beside(node, role, zone.pose, parent)
        frame.keys[role] = {"size": millimetres(np.maximum(zone.size, RAY))}
        return frame

    def _rides(self, node: Node) -> bool:
        drives = self._draft.every("Drive", (each for each in node.lineage() if each not in self.belts))
        return any(map(line_of, drives))

    def _sensor(self, sensor: Component) -> None:
        node, is_legacy_ray = sensor.node, sensor.text("Mode") == "Raycast"
        beam, length = node.axes @ sensor.unity_vector("RayCastDirection"), sensor.size("RayCastLength", 1000) / 1e3
        if not sensor.flag("UseRaycast", is_legacy_ray):
            zone = self._volume(node)
        elif beam.any():
            beam /= np.linalg.norm(beam)
            side = np.cross(node.axes[:, np.abs(beam @ node.axes).argmin()], beam)
            side /= np.linalg.norm(side)
            axes = np.column_stack([beam, side, np.cross(beam, side)])
            zone = Solid("box", pose_of(node.world[:3, 3] + beam * length / 2, axes), np.array([length, RAY, RAY]))
        else:
            zone = None
            self._draft.findings.lost("Ray sensors without a `RayCastDirection` are left out", node.name)
        if zone and (frame := self._zone(node, "sensor", zone)):
            self.sensors[node] = frame
            for field, holds in (("SensorOccupied", True), ("SensorNotOccupied", False)):
                self._signals.show(sensor, field, [condition(f"{frame.name}.Occupied", "is", True)], holds=holds)
            if sensor.text("LimitSensorToTag"):
                self._draft.findings.lost("Sensors see every loose part, whatever its tag", node.name)

    def _space(self, space: Component) -> None:
        node = space.node
        if space.flag("Block") or space.flag("Hold") or space.text("Activation", "Always") != "Always":
            self._draft.findings.lost(
                "Zones neither block nor hold, and only detect if they are always active", node.name
            )
        if space.flag("Detect", True) and space.text("Activation", "Always") == "Always":
            pose = replace(node.pose, position=vec3(node.point(space.vector("Center"))))
            if frame := self._zone(node, "sensor", Solid("box", pose, space.triple("Size", 100)[[0, 2, 1]] / 1e3)):
                self.sensors.setdefault(node, frame)
                self._signals.show(space, "SignalOccupied", [condition(f"{frame.name}.Occupied", "is", True)])

    def _source(self, source: Component, prototype: Node) -> Floats:
        """Returns how far its part reaches from its origin, along the world's axes."""
        draft, node = self._draft, source.node
        draft.get(prototype, "MU")
        solids = [
            (solid, each) for each in prototype.walk() for solid in solids_of(each, draft, as_volume=each is node)
        ]
        if not solids and (bounds := mesh_bounds(prototype.walk(), prototype.pose, hidden=True)):
            solids = [(bounds, prototype)]
            draft.findings.lost("A source's part without a collider is the box around its meshes", prototype.name)
        if not solids:
            source.refuse("ThisObjectAsMU", f"Its part, {prototype.name}, has neither a collider nor a mesh.")
            return np.zeros(3)
        own = [solid for solid, _ in solids]
        # As it will stand at the source, but seen from where it is.
        to_prototype = prototype.pose @ inverse(node.pose)
        place = (
            self._on_belt(node.pose, own, to_prototype) if source.flag("PlaceOnTransportSurface", True) else node.pose
        )
        frame = draft.frames.beside(node, "source", node.pose, self._parent(node).region)
        part = draft.frames.beside(prototype, "part", place, frame)
        part.keys |= {"free": True, "shapes": [solid.written(prototype.pose) for solid in own]}
        for shape, (_, owner) in zip(part.keys["shapes"], solids, strict=True):
            self._surfaces.give(part, owner, shape)
        part.keys |= mass_keys(prototype, draft, has_shapes=True) or {"mass": figure(source.positive("Mass", 1))}
        frame.keys["source"] = self._rhythm(source, frame)
        ways = [sign * axis for axis in to_prototype.matrix.T for sign in (1, -1)]
        reach = [max(solid.reach(way) for solid in own) - way @ prototype.pose.position for way in ways]
        return np.asarray(np.reshape(reach, (3, 2)).max(axis=1))

    def _on_belt(self, pose: Pose, solids: list[Solid], to_prototype: Pose) -> Pose:
        """Set down on the highest belt that the pose is over, or in."""
        local = {top: (inverse(top.pose) @ pose).position for top in self._tops}
        below = [
            top for top, at in local.items() if (np.abs(at[:2]) <= top.size[:2] / 2).all() and at[2] > -top.size[2]
        ]
        if not below:
            return pose
        top = min(below, key=lambda each: local[each][2] - each.size[2] / 2)
        up = top.pose.matrix[:, 2]
        down = -(to_prototype.matrix @ up)
        depth = max(solid.reach(down) for solid in solids) - down @ (to_prototype @ pose).position
        return replace(pose, position=vec3(pose.position + up * (top.size[2] / 2 + depth - local[top][2])))

    def _rhythm(self, source: Component, frame: Frame) -> Keys:
        draft, switch = self._draft, f"{frame.name}.Enabled"
        interval = source.size("Interval", source.size("SpawnInterval"))
        distance = source.size("GenerateIfDistance", source.size("SpawnDistance", 300))
        pulse, level = (self._signals.named(source, f"SourceGenerate{how}", BOOLEANS) for how in ("", "OnDistance"))
        is_on, makes_first = source.flag("Enabled", True), source.flag("GenerateMU", True)
        is_automatic, count = source.flag("AutomaticGeneration", True), round(source.size("MaxNumberMUs", 1))
        keys: Keys = {"every": figure(interval)} | ({"count": count} if source.flag("LimitNumber") else {})
        draft.patience += 2 * interval
        if not is_on:
            return keys | {"enabled": False}
        if not interval and (level or (is_automatic and not pulse)):
            keys["spacing"] = figure(distance)
            if level:
                draft.wiring.append({"copy": {"from": level, "to": switch}})
        elif not interval and pulse:
            step = draft.region_near(source.node).keys["region"]["timestep"]
            one = [{"set": {switch: True}}, {"wait": step}, {"set": {switch: False}}]
            if makes_first:
                draft.wiring.append(when([condition(f"{frame.name}.Count", "above", 0)], then=one[2:]))
            draft.wiring.append(when([condition(pulse, "is", True)], then=one))
            return keys | ({} if makes_first else {"enabled": False})
        elif not interval:
            return keys | {"count": min(int(makes_first), keys.get("count", 1))}
        if pulse or (interval and level):
            draft.findings.doubt("A source that makes parts by itself makes none on a signal", source.node.name)
        if source.size("StartInterval") or source.flag("RandomDistance"):
            draft.findings.lost("Sources start at once, and keep an even distance", source.node.name)
        return keys

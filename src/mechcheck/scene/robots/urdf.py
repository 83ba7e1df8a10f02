"""Reads a URDF file."""

from __future__ import annotations

import math
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from mechcheck import cad
from mechcheck.poses import Pose, vec3
from mechcheck.scene.model import Spring
from mechcheck.scene.robots.mechanism import (
    Collision,
    Frame,
    Kind,
    Mechanism,
    ModelError,
    gear_keys,
    loss_keys,
    of_axis,
    written,
)
from mechcheck.scene.robots.packages import find_mesh
from mechcheck.scene.shapes import Box, Capsule, Cylinder, Shape, Solid, Sphere
from mechcheck.scene.syntax.mistakes import choices, shown

_KINDS: dict[str, Kind] = {"revolute": "turn", "continuous": "turn", "prismatic": "slide"}
_READ = {
    "robot": ("link", "joint", "material"),
    "link": ("inertial", "visual", "collision"),
    "joint": ("origin", "parent", "child", "axis", "limit", "dynamics", "mimic"),
}
_MEND = "Correct the URDF file."


def read_urdf(root: Element, path: Path, packages: Mapping[str, Path], collision: Collision) -> Mechanism:
    return _Urdf(root, path, packages, collision).mechanism


def _numbers(element: Element | None, key: str, owner: str, default: tuple[float, ...] | int) -> list[float]:
    """`default` is the count where the attribute is required."""
    text, count = None if element is None else element.get(key), default if isinstance(default, int) else len(default)
    if element is None or text is None:
        if isinstance(default, int):
            raise ModelError(f"In {owner}, `{key}` is missing.", _MEND)
        return list(default)
    try:
        values = [float(word) for word in text.split()]
    except ValueError:
        values = []
    if len(values) != count or not all(map(math.isfinite, values)):
        cause = " It has a decimal comma, or commas between the numbers." * ("," in text)
        wanted = f"{count} numbers" if count > 1 else "a number"
        raise ModelError(f"In {owner}, <{element.tag} {key}> must be {wanted}, not {shown(text)}.{cause}", _MEND)
    return values


def _origin(element: Element, owner: str) -> Pose:
    xyz, rpy = (vec3(_numbers(element.find("origin"), key, owner, (0, 0, 0))) for key in ("xyz", "rpy"))
    return Pose.from_angles(xyz, rpy)


def _by_name(root: Element, tag: str) -> dict[str, Element]:
    found: dict[str, Element] = {}
    for element in root.findall(tag):
        name = element.get("name", "")
        if not name or name in found:
            raise ModelError(f"Two {tag}s are named {shown(name)}." if name else f"A {tag} has no name.", _MEND)
        found[name] = element
    return found


class _Urdf:
    def __init__(self, root: Element, path: Path, packages: Mapping[str, Path], collision: Collision) -> None:
        self._path, self._packages, self._collision = path, packages, collision
        self.mechanism = mechanism = Mechanism()
        self._links, self._joints = _by_name(root, "link"), _by_name(root, "joint")
        self._moving = {name for name, joint in self._joints.items() if joint.get("type") in _KINDS}
        children: dict[str, list[tuple[str, str]]] = {}
        held_by: dict[str, str] = {}
        for name in self._joints:
            parent, child = self._end(name, "parent"), self._end(name, "child")
            if held_by.setdefault(child, name) != name:
                message = f"The link {shown(child)} hangs on two joints, {shown(held_by[child])} and {shown(name)}."
                raise ModelError(message, "A URDF is a tree. Use MJCF for a closed linkage.")
            children.setdefault(parent, []).append((name, child))
        roots = [name for name in self._links if name not in held_by]
        if len(roots) > 1:
            raise ModelError(f"No joint connects the links {shown(roots[0])} and {shown(roots[1])}.", _MEND)
        pending: list[tuple[str, str | None, Pose]] = [(name, None, Pose()) for name in roots]
        while pending:
            name, above, pose = pending.pop()
            frame = self._link(name, above, pose, held_by.get(name))
            pending += [
                (child, frame.name, _origin(self._joints[joint], f"the joint {shown(joint)}"))
                for joint, child in reversed(children.get(name, ()))
            ]
        if len(mechanism.mounts) < len(self._links) or not self._links:
            raise ModelError("Its joints form a loop." if self._links else "It has no links.", _MEND)
        for name in self._joints:
            if name in self._moving:
                self._drive(name)
        self._keep_neighbours_apart()
        for element in (root, *self._links.values(), *self._joints.values()):
            for unread in (child.tag for child in element if child.tag not in _READ[element.tag]):
                mechanism.changed("some elements are not read", f"<{unread.rpartition('}')[2]}>")

    def _end(self, joint: str, tag: str) -> str:
        element = self._joints[joint].find(tag)
        link = "" if element is None else element.get("link", "")
        if link not in self._links:
            message = f"The {tag} of the joint {shown(joint)} is {shown(link)}, which is no link."
            raise ModelError(message, choices(link, self._links, _MEND))
        return link

    def _link(self, name: str, above: str | None, pose: Pose, joint: str | None) -> Frame:
        mechanism, owner = self.mechanism, f"the link {shown(name)}"
        kind = self._joints[joint].get("type", "") if joint else "fixed"
        if joint in self._moving and joint != name:
            above, pose = mechanism.add(joint, above, pose).name, Pose()
        elif joint and kind not in (*_KINDS, "fixed", "floating"):
            remedy = "Build it from `prismatic` and `revolute` joints."
            raise ModelError(f"The joint {shown(joint)} has the type {shown(kind)}, which is not supported.", remedy)
        frame = mechanism.add(name, above, pose, taken=self._moving - {joint})
        mechanism.mounts[name] = frame.name
        if kind == "floating":
            frame.keys["free"] = True
        link = self._links[name]
        if (inertial := link.find("inertial")) is not None:
            (mass,), at = _numbers(inertial.find("mass"), "value", owner, 1), _origin(inertial, owner)
            xx, xy, xz, yy, yz, zz = (
                _numbers(inertial.find("inertia"), f"i{axes}", owner, (0,))[0]
                for axes in ("xx", "xy", "xz", "yy", "yz", "zz")
            )
            if mass < 0:
                raise ModelError(f"The mass of {owner} is negative.", _MEND)
            tensor = at.matrix @ np.array([[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]]) @ at.matrix.T
            mechanism.set_mass(frame, mass, at.position, tensor)
        for element in link.findall("collision"):
            frame.shapes.append((Shape(solid=self._solid(element, owner), pose=_origin(element, owner)), None))
        if not frame.shapes and link.find("visual") is not None:
            mechanism.lost("links with a <visual> but no <collision> touch nothing", name)
        return frame

    def _solid(self, collision: Element, owner: str) -> Solid:
        shape = collision.find("geometry/*")
        if shape is None or shape.tag not in ("box", "sphere", "cylinder", "capsule", "mesh"):
            raise ModelError(f"A <collision> of {owner} has no box, sphere, cylinder, capsule or mesh.", _MEND)
        if shape.tag == "box":
            return Box(vec3(_numbers(shape, "size", owner, 3)))
        if shape.tag == "mesh":
            file = find_mesh(shape.get("filename", ""), self._path, self._packages, self.mechanism)
            scale = _numbers(shape, "scale", owner, (1, 1, 1))
            unit = 1.0 if file.suffix.lower() in (".stl", ".obj") else None
            try:
                solid = cad.read_solid(file, unit=unit, scale=vec3(scale), allow_open=True)
            except cad.CadError as error:
                raise ModelError(f"The mesh {file.name} of {owner}: {error.message}", error.remedy) from None
            return self.mechanism.mesh(solid, file.name, self._collision)
        diameter = 2 * _numbers(shape, "radius", owner, 1)[0]
        if shape.tag == "sphere":
            return Sphere(diameter)
        (length,) = _numbers(shape, "length", owner, 1)
        return Cylinder(diameter, length) if shape.tag == "cylinder" else Capsule(diameter, length + diameter)

    def _drive(self, name: str) -> None:
        mechanism, joint, owner = self.mechanism, self._joints[name], f"the joint {shown(name)}"
        frame, kind, limit = mechanism.frames[name], _KINDS[joint.attrib["type"]], joint.find("limit")
        axis: dict[str, object] = {kind: [written(x) for x in _numbers(joint.find("axis"), "xyz", owner, (1, 0, 0))]}
        frame.keys["axis"] = axis
        lower, upper, effort, speed = (
            _numbers(limit, key, owner, (0,))[0] for key in ("lower", "upper", "effort", "velocity")
        )
        if joint.get("type") != "continuous":
            if lower < upper:
                axis["limits"] = [of_axis(lower, kind), of_axis(upper, kind)]
            else:
                mechanism.lost("limits that leave no travel are not used", name)
        damping, friction = (_numbers(joint.find("dynamics"), key, owner, (0,))[0] for key in ("damping", "friction"))
        losses = Spring(damping=max(damping, 0.0), friction=max(friction, 0.0))
        if (mimic := joint.find("mimic")) is not None:
            leader = mimic.get("joint", "")
            if leader not in self._moving:
                message = f"The joint {shown(name)} mimics {shown(leader)}, which is no moving joint."
                raise ModelError(message, choices(leader, self._moving, _MEND))
            (ratio,), (offset,) = _numbers(mimic, "multiplier", owner, (1,)), _numbers(mimic, "offset", owner, (0,))
            axis["follows"] = gear_keys(leader, ratio, offset, (kind, _KINDS[self._joints[leader].attrib["type"]]))
            frame.passive = losses
            # Exporters often copy the leader's limits, even where the follower runs the other way.
            axis.pop("limits", None)
            mechanism.changed("a joint that mimics has its leader's limits and effort", name)
            return
        if speed > 0:
            axis["speed"] = of_axis(speed, kind, "speed")
        if not any("mass" in below.keys for below in self._below(name)):
            mechanism.lost("joints that move no mass are kinematic, with no force limit", name)
            return
        axis["servo"] = loss_keys(losses, kind) | (
            {"force_limit": of_axis(effort, kind, "force")} if effort > 0 else {}
        )
        mechanism.changed("its joints have position servos without armature, since a URDF describes no drives")

    def _below(self, name: str) -> list[Frame]:
        found = {name: self.mechanism.frames[name]}
        for frame in self.mechanism.frames.values():
            if frame.parent in found:
                found[frame.name] = frame
        return list(found.values())

    def _keep_neighbours_apart(self) -> None:
        """The links on the two sides of a joint do not collide, though one be fixed to the world."""
        frames = self.mechanism.frames
        link_of: dict[str | None, str | None] = {None: None}
        for name, frame in frames.items():
            link_of[name] = name if name in self._moving or "free" in frame.keys else link_of[frame.parent]
        joined = {(name, link_of[frames[name].parent]) for name in self._moving}
        shaped = [name for name, frame in frames.items() if frame.shapes]
        self.mechanism.apart += [(a, b) for a, b in combinations(shaped, 2) if (link_of[b], link_of[a]) in joined]
        self.mechanism.apart += [(a, b) for a, b in combinations(shaped, 2) if (link_of[a], link_of[b]) in joined]

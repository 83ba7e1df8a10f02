"""Writes realvirtual models by the specification, without any of the importer's code.

Everything here is in the file's own terms: Y is up, and `at` and mesh sizes are in metres.
"""

import json
import struct
from itertools import product

import numpy as np

import mechcheck

SIDES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]


class Ref:
    """Names a node by its `id`, which is its name unless it has one. It is written as a path or as an address."""

    def __init__(self, id, kind="UnityEngine.Transform", as_text=False):
        self.id, self.kind, self.as_text = id, kind, as_text


def node(name, *children, at=None, turn=None, scale=None, mesh=None, id=None, **components):
    own = {"name": name, "translation": at, "rotation": turn, "scale": scale}
    return {"own": own, "children": children, "mesh": mesh, "id": id or name, "components": components}


def xyz(x=0, y=0, z=0):
    return {"x": x, "y": y, "z": z}


def shapes(*entries):
    return {"Shapes": list(entries)}


def box(x, y, z, at=(0, 0, 0), **more):
    """Half extents and centre in mm."""
    return {"Kind": "box", "Size": xyz(x, y, z), "Center": xyz(*at), **more}


def solid(role, *entries, **profile):
    return {"CollisionShapeSet": shapes(*entries), "ContactProfile": {"Profile": role, **profile}}


def drive(direction, speed=100, acceleration=1000, **more):
    return {"Direction": direction, "TargetSpeed": speed, "UseAcceleration": True, "Acceleration": acceleration, **more}


def step(kind, name=None, *children, **fields):
    return node(name or kind, *children, id=object(), **{f"LogicStep_{kind}": fields})


def cycle(*steps, name="Cycle", **fields):
    return step("SerialContainer", name, *steps, **fields)


def go(name, to, kind="DriveTo", **more):
    return step(kind, f"{name} to {to}", drive=Ref(name, "realvirtual.Drive"), Destination=to, **more)


def delay(seconds):
    return step("Delay", Duration=seconds)


def put(signal, value=True):
    return step("SetSignalBool", Signal=Ref(signal, "PLCOutputBool"), SetToTrue=value)


def until(signal, **more):
    return step("WaitForSignalBool", Signal=Ref(signal, "PLCInputBool"), **more)


def region(*children, name="Station", **more):
    return node(name, *children, **{"WebMuJoCoRegion": {}} | more)


def cuboid(x, y, z, at=(0, 0, 0)):
    points = np.array(list(product((-0.5, 0.5), repeat=3))) * (x, y, z) + at
    return points, np.array([face for a, b, c, d in SIDES for face in ((a, b, c), (a, c, d))])


def write(path, *roots, ids=False, draco=False, **top):
    """With `ids`, references are addresses. A path that ends in .gltf gets its buffer beside it."""
    flat, paths = [], {}

    def visit(entry, above):
        paths[entry["id"]] = above + entry["own"]["name"]
        flat.append(written := {key: value for key, value in entry["own"].items() if value is not None})
        index = len(flat) - 1
        if children := [visit(child, paths[entry["id"]] + "/") for child in entry["children"]]:
            written["children"] = children
        if entry["mesh"] is not None:
            written["mesh"] = geometry.add(*entry["mesh"])
        identity = {"NodeId": f"id-{entry['id']}"} if ids and isinstance(entry["id"], str) else {}
        if entry["components"] or identity:
            written["extras"] = {"realvirtual": identity | entry["components"]}
        return index

    def reference(ref):
        if ref.as_text:
            return {"address": f"#id-{ref.id}"} if ids else paths[ref.id]
        target = {"address": f"#id-{ref.id}"} if ids else {"path": paths[ref.id]}
        return {"type": "ComponentReference", "componentType": ref.kind, **target}

    geometry = Geometry(draco)
    scene = {"nodes": [visit(root, "") for root in roots]}
    if ids:
        scene["extras"] = {"realvirtual": {"idVersion": 1}}
    document = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [scene], "nodes": flat, **geometry.lists(), **top}
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".gltf":
        if geometry.buffer:
            document["buffers"][0]["uri"] = f"{path.stem}.bin"
            path.with_suffix(".bin").write_bytes(geometry.buffer)
        path.write_text(json.dumps(document, default=reference), encoding="utf-8")
        return path
    text = json.dumps(document, default=reference).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    if geometry.buffer:
        chunks += struct.pack("<I4s", len(geometry.buffer), b"BIN") + geometry.buffer
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return path


class Geometry:
    def __init__(self, draco):
        self.draco, self.buffer, self.views, self.accessors, self.meshes = draco, b"", [], [], []

    def view(self, data):
        self.views.append({"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data)})
        self.buffer += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def add(self, points, faces):
        points, faces = np.asarray(points, "<f4"), np.asarray(faces, "<u4")
        bounds = {"min": points.min(axis=0).tolist(), "max": points.max(axis=0).tolist()}
        position = {"type": "VEC3", "componentType": 5126, "count": len(points), **bounds}
        order = {"type": "SCALAR", "componentType": 5125, "count": faces.size}
        primitive = {"attributes": {"POSITION": len(self.accessors)}, "indices": len(self.accessors) + 1}
        if self.draco:
            import DracoPy

            packed = {"bufferView": self.view(DracoPy.encode(points, faces, quantization_bits=14))}
            primitive["extensions"] = {"KHR_draco_mesh_compression": packed | {"attributes": {"POSITION": 0}}}
        else:
            position["bufferView"], order["bufferView"] = self.view(points.tobytes()), self.view(faces.tobytes())
        self.accessors += [position, order]
        self.meshes.append({"primitives": [primitive]})
        return len(self.meshes) - 1

    def lists(self):
        if not self.meshes:
            return {}
        lists = {"meshes": self.meshes, "accessors": self.accessors, "bufferViews": self.views}
        needed = dict.fromkeys(("extensionsUsed", "extensionsRequired") * self.draco, ("KHR_draco_mesh_compression",))
        return lists | needed | {"buffers": [{"byteLength": len(self.buffer)}]}


def load(folder, *roots, params=None, **options):
    return mechcheck.load(write(folder / "model.glb", *roots, **options), params)


def run(folder, *roots, **options):
    return mechcheck.run(load(folder, *roots, **options), confirm=False)


def said(holder, code=None):
    """All that the problems of a scene, a result or an error say."""
    return "\n".join(str(each) for each in holder.problems if code in (None, each.code))

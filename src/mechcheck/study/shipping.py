"""A loaded scene as bytes, apart from its meshes, which are large and the same in run after run."""

from __future__ import annotations

import io
import pickle
from collections.abc import Mapping
from typing import Any

from mechcheck.cad.solid import TriangleSolid
from mechcheck.scene.model import Scene


def packed(scene: Scene) -> tuple[bytes, dict[str, TriangleSolid]]:
    """The meshes are by digest."""
    stream, meshes = io.BytesIO(), dict[str, TriangleSolid]()

    class Packer(pickle.Pickler):
        def persistent_id(self, value: Any) -> str | None:
            return meshes.setdefault(value.digest, value).digest if isinstance(value, TriangleSolid) else None

    Packer(stream).dump(scene)
    return stream.getvalue(), meshes


def unpacked(data: bytes, meshes: Mapping[str, TriangleSolid]) -> Scene:
    class Unpacker(pickle.Unpickler):
        def persistent_load(self, digest: str) -> TriangleSolid:
            return meshes[digest]

    scene: Scene = Unpacker(io.BytesIO(data)).load()
    return scene

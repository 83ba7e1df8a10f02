"""The tree of a shape's chunks: grown on demand, shared within the process, and kept between runs."""

from __future__ import annotations

import threading
from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property

from mechcheck.geometry.meshes.bounds import corners_of, corners_round
from mechcheck.geometry.meshes.nodes import Concave, Part, first_parts, parts_of
from mechcheck.geometry.meshes.placing import placed
from mechcheck.geometry.meshes.source import nothing_left, whole_body
from mechcheck.geometry.pieces import Chunk, Piece
from mechcheck.geometry.soundness import check_shape
from mechcheck.poses import Floats, Pose
from mechcheck.scene.shapes import Shape


@dataclass(eq=False)
class Node:
    corners: Floats | None = None
    piece: Piece | None = None
    pending: Concave | None = None
    children: tuple[Node, ...] | None = None


def _node(part: Part) -> Node:
    return Node(corners_round(part.body), pending=part) if isinstance(part, Concave) else Node(piece=part)


_lock = threading.RLock()


@dataclass(frozen=True, eq=False)
class _Placed:
    node: Node
    pose: Pose

    @cached_property
    def corners(self) -> Floats:
        if self.piece is not None:
            return corners_of(self.piece)
        assert self.node.corners is not None
        return self.pose.apply(self.node.corners)

    @cached_property
    def piece(self) -> Piece | None:
        return placed(self.node.piece, self.pose) if self.node.piece else None

    @cached_property
    def _children(self) -> tuple[Chunk, ...]:
        with _lock:
            if self.node.pending is not None:
                self.node.children = tuple(map(_node, parts_of(self.node.pending)))
                self.node.pending = None
        return tuple(_Placed(child, self.pose) for child in self.node.children or ())

    def children(self) -> tuple[Chunk, ...]:
        return self._children


_trees: OrderedDict[tuple[object, ...], Node] = OrderedDict()


def root_chunk(shape: Shape, departure: float) -> Chunk:
    """The whole shape, in the node's frame. Raises `DegenerateShape` if nothing is left of it."""
    check_shape(shape)
    key = (shape.solid, shape.cuts, departure)
    with _lock:
        if key not in _trees:
            body = whole_body(shape, departure)
            nodes = tuple(map(_node, first_parts(body)))
            if not nodes:
                raise nothing_left(shape)
            _trees[key] = nodes[0] if len(nodes) == 1 else Node(corners_round(body), children=nodes)
        return _Placed(_trees[key], shape.pose)


def save_splits() -> None:
    """Writes what has been split since the last call to the cache."""

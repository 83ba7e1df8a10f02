"""All the pieces of a shape with meshes at once, for those who cannot split while they simulate."""

from __future__ import annotations

import heapq
import itertools

from mechcheck.geometry.meshes.bounds import coarse_piece, hollowness
from mechcheck.geometry.meshes.nodes import Concave, Part, first_parts, parts_of
from mechcheck.geometry.meshes.placing import placed
from mechcheck.geometry.meshes.source import nothing_left, whole_body
from mechcheck.geometry.pieces import Piece
from mechcheck.scene.shapes import Shape


def all_pieces(shape: Shape, departure: float, budget: int) -> tuple[Piece, ...]:
    return tuple(placed(piece, shape.pose) for piece in _split(shape, departure, budget))


def _split(shape: Shape, departure: float, budget: int) -> list[Piece]:
    body = whole_body(shape, departure)
    pieces: list[Piece] = []
    pending: list[tuple[float, int, Concave]] = []
    numbers = itertools.count()

    def add(parts: list[Part]) -> None:
        for part in parts:
            if isinstance(part, Concave):
                heapq.heappush(pending, (-hollowness(part.body), next(numbers), part))
            else:
                pieces.append(part)

    parts = first_parts(body)
    add(parts if len(parts) <= budget else [Concave(body, 0)])
    while pending:
        concave = heapq.heappop(pending)[2]
        room = budget - len(pieces) - len(pending)
        if room > 1 and len(parts := parts_of(concave)) <= room:
            add(parts)
        elif piece := coarse_piece(concave.body):
            pieces.append(piece)
    if not pieces:
        raise nothing_left(shape)
    return pieces

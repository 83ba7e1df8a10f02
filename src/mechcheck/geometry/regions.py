"""The convex pieces of all the shapes of a region."""

from __future__ import annotations

from dataclasses import dataclass, field

from mechcheck.geometry.idle import idle_cuts
from mechcheck.geometry.pieces import DegenerateShape, Piece, TooManyPieces
from mechcheck.geometry.splitting import MAX_PIECES, convex_pieces
from mechcheck.problems import Problem, problem
from mechcheck.scene.model import Region, Scene
from mechcheck.scene.shapes import Shape

SplitShapes = list[tuple[Shape, tuple[Piece, ...]]]


@dataclass
class SplitRegion:
    """`shapes` is by node, and complete only if there are no `errors`."""

    shapes: dict[str, SplitShapes] = field(default_factory=dict)
    errors: list[Problem] = field(default_factory=list)


def split_region(scene: Scene, region: Region) -> SplitRegion:
    split, budget = SplitRegion(), MAX_PIECES
    for name in region.nodes:
        split.shapes[name] = []
        for shape in scene.nodes[name].shapes:
            try:
                pieces = convex_pieces(shape, region.tolerance / 2, budget)
            except DegenerateShape as cause:
                split.errors.append(problem("mjcf-shape-degenerate", str(cause), node=name, where=shape.where))
                continue
            except TooManyPieces:
                message = f"With this shape the region needs more than {MAX_PIECES} convex pieces."
                remedy = "Leave out the cuts that no part can reach."
                split.errors.append(
                    problem("mujoco-region-failed", message, remedy=remedy, node=name, where=shape.where)
                )
                return split
            budget -= len(pieces)
            split.shapes[name].append((shape, pieces))
    return split


def shape_problems(scene: Scene, region: Region) -> list[Problem]:
    """Shapes that cannot be used, or else cuts that do nothing."""
    return split_region(scene, region).errors or [
        problem("cut-without-effect", cause, node=name, where=cut.where)
        for name in region.nodes
        for shape in scene.nodes[name].shapes
        for cut, cause in idle_cuts(shape)
    ]

"""Finds cuts that cannot be doing what their author meant."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from mechcheck.geometry.carving import carve
from mechcheck.geometry.cells import THINNEST, Cell, intersection
from mechcheck.geometry.cutters import Cutter, divide, make_cutter
from mechcheck.geometry.facets import loft, material_cells, stock_box
from mechcheck.geometry.meshes.source import has_mesh
from mechcheck.geometry.pieces import DegenerateShape, TooManyPieces
from mechcheck.geometry.rings import FEWEST_SIDES, Fit, rings_of
from mechcheck.geometry.soundness import check_shape
from mechcheck.poses import Floats
from mechcheck.scene.shapes import Bore, Pocket, Prism, Shape

_DEPARTURE = 25e-6


def idle_cuts(shape: Shape) -> list[tuple[Shape, str]]:
    """The cuts, at any depth, that remove nothing or are buried, each with a sentence that says so.

    A bore or pocket is buried if material covers both its mouth and its far end, or covers a chamfered mouth. Nothing
    is found in a shape that `convex_pieces` refuses for its sizes or outline.
    """
    try:
        check_shape(shape)
        return [] if has_mesh(shape) else list(_idle(shape))
    except (DegenerateShape, TooManyPieces):
        return []


def _idle(shape: Shape) -> Iterator[tuple[Shape, str]]:
    if not shape.cuts:
        return
    stock = material_cells(shape.solid, _DEPARTURE)
    box = stock_box(stock)
    cutters = {k: cutter for k, cut in enumerate(shape.cuts) if (cutter := make_cutter(cut, _DEPARTURE, box))}
    bounds = np.array([cutters[k].bounds if k in cutters else np.zeros((2, 3)) for k in range(len(shape.cuts))])
    findings = {}
    # Last to first, dropping each idle one, so that of two equal cuts only the second is named.
    for k, cut in reversed(list(enumerate(shape.cuts))):
        kind = type(cut.solid).__name__.lower()
        cutter = cutters.pop(k, None)
        removed = _solid_parts(_taken(stock, cutter)) if cutter else []
        if cutter is None or not removed:
            findings[k] = f"This {kind} removes nothing: it lies outside the shape. {_extent(shape, stock)}"
            continue
        near = ((bounds[:, 0] < bounds[k, 1] + 1e-6) & (bounds[:, 1] > bounds[k, 0] - 1e-6)).all(axis=1)
        others = [cutters[j] for j in np.flatnonzero(near).tolist() if j in cutters]
        if all(part.is_sliver() for cell in removed for part in carve(cell, others)):
            findings[k] = f"This {kind} removes nothing that the shape's other cuts do not remove already."
            continue
        cutters[k] = cutter
        if isinstance(cut.solid, Bore | Pocket):
            rings = rings_of(cut.solid, FEWEST_SIDES, Fit.INSCRIBED)
            if not _covered(cut, rings[-1], 1, stock, others):
                continue
            if _covered(cut, rings[0], -1, stock, others):
                findings[k] = f"This {kind} is buried: it opens neither at its mouth nor at its far end."
            elif cut.solid.chamfer > 0:
                findings[k] = f"This {kind}'s chamfered mouth is buried: material covers it."
            if k in findings:
                findings[k] += f" A {kind} runs down from its mouth, which is its `at`. {_extent(shape, stock)}"
    for k, cut in enumerate(shape.cuts):
        if k in findings:
            yield cut, findings[k]
        yield from _idle(cut)


def _taken(stock: list[Cell], cutter: Cutter) -> list[Cell]:
    if cutter.spared:
        return [part for cell in stock for part in divide(cell, cutter)[1]]
    return [core for cell in stock for lobe in cutter.lobes if (core := intersection(cell, lobe.cell))]


def _solid_parts(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if not cell.is_sliver()]


def _covered(cut: Shape, ring: Floats, way: int, stock: list[Cell], others: list[Cutter]) -> bool:
    """Whether a wafer just beyond the end `ring` of a hole, up (`way` 1) or down (−1), is all material."""
    heights = sorted((way * THINNEST, way * 2 * THINNEST))
    wafer = loft(np.array([ring + np.array([0, 0, z]) for z in heights]), cut.pose).cell
    cores = [core for cell in stock if (core := intersection(wafer, cell))]
    return sum(part.volume() for core in cores for part in carve(core, others)) > 0.999 * wafer.volume()


def _extent(shape: Shape, stock: list[Cell]) -> str:
    points = np.vstack([cell.points for cell in stock]) * 1000
    x, y, z = (f"{low:.6g} to {high:.6g}" for low, high in zip(points.min(axis=0), points.max(axis=0), strict=True))
    centred = "" if isinstance(shape.solid, Prism | Bore | Pocket) else "is centred on its origin, so it "
    return f"The shape {centred}spans x {x}, y {y} and z {z} mm."

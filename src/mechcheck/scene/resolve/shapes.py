"""Shapes and their cuts."""

from __future__ import annotations

import math

from mechcheck.poses import Pose
from mechcheck.problems import Problem, problem
from mechcheck.scene.limits import MAX_OUTLINE_POINTS, MAX_SHAPES, SMALLEST_SIZE
from mechcheck.scene.resolve.degenerate import fault_of
from mechcheck.scene.schema.kinds import ANGLE, LENGTH
from mechcheck.scene.schema.leaves import Amount
from mechcheck.scene.schema.quantities import si, vec3, vector
from mechcheck.scene.schema.shapes import CutForm, HoleForm, PrismForm, ShapeForm
from mechcheck.scene.shapes import Bore, Box, Capsule, Cylinder, Ellipsoid, Pocket, Prism, Shape, Solid, Sphere
from mechcheck.scene.syntax.document import too_many

_SOLIDS = ("box", "sphere", "cylinder", "capsule", "ellipsoid", "prism")
_ZERO = (0.0, 0.0, 0.0)


def pose(at: list[Amount] | None, rotate: list[Amount] | None) -> Pose:
    return Pose.from_angles(vec3(at, LENGTH) or _ZERO, vec3(rotate, ANGLE) or _ZERO)


class ShapeReader:
    """`degenerate` collects the errors that take out only a region."""

    def __init__(self) -> None:
        self.degenerate: list[Problem] = []
        self._count = 0

    def read(self, form: ShapeForm | CutForm, node: str, profile: str = "") -> Shape:
        self._count += 1
        if self._count > MAX_SHAPES:
            too_many("shapes and cuts", MAX_SHAPES, form.where, form.mistakes)
        keys = (*_SOLIDS, "bore", "pocket") if isinstance(form, CutForm) else _SOLIDS
        key = form.one_of(*keys, remedy="Make each solid an entry of its own.")
        solid = _solid(form)
        if key and form.mistakes.sound(form.place(key)) and (fault := fault_of(solid)):
            message = f"This {key} of {node} {fault}."
            self.degenerate.append(problem("mjcf-shape-degenerate", message, node=node, where=form.place(key)))
        return Shape(
            solid=solid,
            pose=pose(form.at, form.rotate),
            cuts=tuple(self.read(cut, node) for cut in form.cut or ()),
            profile=profile,
            where=form.where,
        )


def _length(amount: Amount | None) -> float:
    return si(amount, LENGTH) or 0.0


def _solid(form: ShapeForm | CutForm) -> Solid:
    """What cannot be read has been reported, and stands as 0."""
    if form.sphere:
        return Sphere(_length(form.sphere.diameter))
    if cylinder := form.cylinder:
        return Cylinder(_length(cylinder.diameter), _length(cylinder.length), _length(cylinder.chamfer))
    if form.capsule:
        return Capsule(_length(form.capsule.diameter), _length(form.capsule.length))
    if form.ellipsoid:
        return Ellipsoid(vec3(form.ellipsoid, LENGTH) or _ZERO)
    if form.prism:
        return Prism(_outline(form.prism), _length(form.prism.height))
    if isinstance(form, CutForm) and (bore := form.bore):
        return Bore(_length(bore.diameter), _length(bore.depth), _length(bore.chamfer), _chamfer_angle(bore))
    if isinstance(form, CutForm) and (pocket := form.pocket):
        x, y = vector(pocket.size, LENGTH) or (0.0, 0.0)
        return Pocket((x, y), _length(pocket.depth), _length(pocket.chamfer), _chamfer_angle(pocket))
    return Box(vec3(form.box, LENGTH) or _ZERO)


def _chamfer_angle(form: HoleForm) -> float:
    if form.lacks("chamfer"):
        form.refuse_idle(["chamfer_angle"], "without `chamfer`", "Add the chamfer's width, or remove it.")
    angle = si(form.chamfer_angle, ANGLE)
    if angle is not None and not 0 < angle < math.pi / 2:
        message = "A chamfer's angle lies between 0° and 90°."
        form.refuse("chamfer_angle", message, "Measure it from the hole's axis: 30° is a long lead-in.")
    return angle or math.pi / 4


def _outline(form: PrismForm) -> tuple[tuple[float, float], ...]:
    """The corners, without any that repeats its neighbour: CAD exports often close a loop with its first point."""
    if len(form.outline or ()) > MAX_OUTLINE_POINTS:
        message = f"The outline has more than the limit of {MAX_OUTLINE_POINTS:,} corners."
        form.refuse("outline", message, "Use fewer corners, and cuts for what is round.")
        return ()
    corners: list[tuple[float, float]] = []
    for written in form.outline or ():
        x, y = vector(written, LENGTH) or (0.0, 0.0)
        if not corners or math.dist(corners[-1], (x, y)) > SMALLEST_SIZE / 100:
            corners.append((x, y))
    while len(corners) > 1 and math.dist(corners[0], corners[-1]) <= SMALLEST_SIZE / 100:
        corners.pop()
    return tuple(corners)

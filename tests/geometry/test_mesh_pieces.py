import math

import numpy as np
import pytest
from geometry.meshes import (
    BORES,
    as_mesh,
    assert_is_the_solid,
    block,
    bored_plate,
    drill,
    leaves,
    mesh_shape,
    near,
    outside_by,
    pallet,
    pieces_of,
    polygon_area,
    turned,
)
from geometry.solids import DEPARTURE, MM, compile_meshes, placed, volume_of
from manifold3d import CrossSection, Manifold

from mechcheck.geometry import Hull, Primitive, TooManyPieces, convex_pieces, hull_loss, root_chunk

ASKEW = (20, 30, 40)
PEG = [(0, 0), (4, 0), (5, 1), (5, 29), (4, 30), (0, 30)]


def sag(radius, sides):
    return radius * (1 - math.cos(math.pi / sides))


def width(hull, facet):
    return np.ptp(hull.vertices[list(facet.corners)] @ np.cross(facet.normal, facet.cylinder.direction))


@pytest.mark.parametrize("rounding", [None, "float32", "digits"])
def test_chamfered_bore_has_one_wedge_for_each_whole_facet(rounding):
    shape = mesh_shape(bored_plate(24), rounding=rounding, angles=ASKEW, cylinder=(5.05, True, sag(5.05, 24)))
    hulls = pieces_of(shape)
    assert len(hulls) <= 24 + 4
    walls = [(hull, face) for hull in hulls for face in hull.faces if face.cylinder]
    # A seam that misses its crease by the file's noise leaves a shred of the next facet.
    walls = [(hull, face) for hull, face in walls if width(hull, face) > 1e-6]
    assert len(walls) == 24
    for hull, face in walls:
        assert face.cylinder.hollow and face.departure == sag(5.05, 24) * MM
        assert np.ptp(hull.vertices[list(face.corners)] @ face.cylinder.direction) == pytest.approx(19 * MM, abs=1e-6)
        # This test's bore is inscribed, so its facets stand out of the true one.
        assert hull.slack == pytest.approx(sag(5.05, 24) * MM, abs=3e-7)


def test_volumes_add_up_to_the_plate_less_its_bore():
    shape = mesh_shape(bored_plate(24, chamfer=0), at=(5, 6, 7), rotate=ASKEW)
    hulls = pieces_of(shape)
    assert volume_of(hulls) == pytest.approx(20 * (1600 - polygon_area(5.05, 24)) * MM**3, rel=1e-7)
    assert_is_the_solid(shape, hulls, most_slack=1e-8)


def test_opening_one_bore_of_twenty_leaves_the_others_whole():
    x, y = BORES[6]
    root = root_chunk(mesh_shape(pallet(16), rounding="float32"), DEPARTURE)
    opened = []

    def wanted(corners):
        opened.append(near((x, y, 0), 5.2)(corners))
        return opened[-1]

    hulls = leaves(root, wanted)
    assert len(hulls) == 16
    assert len(opened) < 2 * 16 + 20


def test_part_on_the_plain_of_a_plate_meets_one_piece():
    root = root_chunk(mesh_shape(block(200, 200, 20) - drill(10, 32)), DEPARTURE)
    assert len(leaves(root, near((60, 60, 10), 20))) == 1


def test_subdivided_noisy_box_is_one_piece_with_six_faces():
    (hull,) = pieces_of(mesh_shape(block(40, 30, 20).refine(8), rounding="digits", angles=ASKEW))
    assert len(hull.faces) == 6 and 0 < hull.slack < 0.25e-6


def test_groove_of_a_micrometre_is_not_filled():
    hulls = pieces_of(mesh_shape(block(40, 40, 20) - block(10, 50, 0.002, (0, 0, 10))))
    assert outside_by(hulls, np.array([[0, 0, 10 * MM]])).min() == pytest.approx(1e-6, rel=1e-3)


def test_separate_shells_are_separate_children():
    root = root_chunk(mesh_shape(sum((block(5, 5, 5, (9 * k, 0, 0)) for k in range(3)), Manifold())), DEPARTURE)
    assert [volume_of([child.piece]) for child in root.children()] == pytest.approx([125 * MM**3] * 3)
    assert root.children() == root.children()


@pytest.mark.parametrize("rounding", [None, "float32"])
def test_shank_of_an_exact_peg_is_a_cylinder(rounding):
    shape = mesh_shape(turned(PEG, 32), (1, 2, 3), rounding=rounding, angles=(120, 0, 0), cylinder=(5, False, 0.025))
    shank, *ends = pieces_of(shape)
    assert isinstance(shank, Primitive) and len(ends) == 2
    assert shank.half_size == pytest.approx((5 * MM, 5 * MM, 14 * MM), abs=1e-8)
    axis = np.array([0, -math.sin(math.radians(120)), math.cos(math.radians(120))])
    assert shank.pose.position == pytest.approx((np.array([1, 2, 3]) + 15 * axis) * MM, abs=1e-8)
    assert abs(shank.pose.matrix[:, 2] @ axis) == pytest.approx(1)
    assert volume_of(ends) == pytest.approx(2 * polygon_area(1, 32) * (16 + 20 + 25) / 3 * MM**3, rel=1e-4)


def test_peg_keeps_its_flat_and_its_cross_hole():
    peg = turned(PEG, 32) - block(2, 20, 8, (5, 0, 27)) - block(20, 2, 2, (0, 0, 5))
    pieces = pieces_of(mesh_shape(peg, cylinder=(5, False, 0.025)))
    shanks = sorted((p.pose.position[2], p.half_size[2]) for p in pieces if isinstance(p, Primitive))
    np.testing.assert_allclose(shanks, np.array([(2.5, 1.5), (14.5, 8.5)]) * MM, atol=1e-9)


SOLIDS = {
    "torus": lambda: Manifold.revolve(CrossSection.circle(3, 8).translate((10, 0)), 12),
    "void": lambda: block(10, 10, 10) - Manifold.sphere(3, 8),
    "ball": lambda: Manifold.sphere(10, 28),
    "thin wall": lambda: drill(20, 16) - drill(19.99, 16, low=-10.995, top=20),
    "thread": lambda: Manifold.extrude(CrossSection.circle(4, 8).translate((0.6, 0)), 3, 6, 360),
    "crossed bores": lambda: bored_plate(12) - drill(6, 12, low=-30, top=30).rotate((90, 0, 0)),
}


@pytest.mark.parametrize("name", SOLIDS)
def test_awkward_solids_are_covered_exactly(name):
    shape = mesh_shape(SOLIDS[name](), rounding="float32", angles=ASKEW)
    hulls = pieces_of(shape)
    assert_is_the_solid(shape, hulls, most_slack=0.5e-6, samples=300)
    compile_meshes(hulls)


def random_solid(rng):
    solid = block(*rng.uniform(20, 60, 3))
    for _ in range(3):
        on_grid = rng.random() < 0.5
        tool = block(*5 * rng.integers(1, 8, 3)) if rng.random() < 0.5 else drill(rng.uniform(3, 15), 8, 1, -30, 10)
        tool = tool.rotate(90.0 * rng.integers(0, 3, 3) if on_grid else rng.uniform(0, 360, 3))
        tool = tool.translate(5.0 * rng.integers(-2, 3, 3) if on_grid else rng.uniform(-10, 10, 3))
        solid = solid - tool if rng.random() < 0.7 else solid + tool
    return solid


@pytest.mark.parametrize("seed", range(12))
def test_random_solids_are_covered_within_their_slack(seed):
    rng = np.random.default_rng(seed)
    shape = mesh_shape(random_solid(rng), rounding=("float32", "digits")[seed % 2], angles=rng.uniform(0, 360, 3))
    hulls = pieces_of(shape)
    # Six digits are 0.1 µm here, which a sharp edge magnifies, up to the stated limit.
    assert_is_the_solid(shape, hulls, most_slack=(0.5e-6, 2e-6)[seed % 2], samples=300)
    assert len(hulls) < len(shape.solid.solid.triangles) / 2


@pytest.mark.parametrize("seed", range(4))
def test_noisy_knife_edge_is_one_piece(seed):
    blade = Manifold.extrude(CrossSection([[(0, 0), (1, 0), (0, 0.003)]]), 5).refine(2).translate((30, 0, 0))
    shape = mesh_shape(blade, rounding="digits", angles=np.random.default_rng(seed).uniform(0, 360, 3))
    piece = root_chunk(shape, DEPARTURE).piece
    assert piece is not None
    assert_is_the_solid(shape, [piece], samples=300)


def test_corners_of_a_chunk_hold_its_pieces():
    def check(chunk):
        if chunk.piece is not None:
            return chunk.piece.vertices
        points = np.vstack([check(child) for child in chunk.children()])
        assert ((points @ ways).max(axis=0) <= (chunk.corners @ ways).max(axis=0)).all()
        return points

    ways = np.random.default_rng(0).normal(size=(3, 500))
    check(root_chunk(mesh_shape(Manifold.sphere(10, 28) - drill(4, 8), rounding="digits", rotate=ASKEW), DEPARTURE))


@pytest.mark.parametrize("budget", [1, 3, 12])
def test_budget_coarsens_and_the_slack_says_by_how_much(budget):
    shape = mesh_shape(bored_plate(24), rotate=ASKEW)
    hulls = convex_pieces(shape, DEPARTURE, budget)
    assert len(hulls) <= budget
    assert_is_the_solid(shape, hulls, most_slack=2 * 6.05 * MM)
    assert max(hull.slack for hull in convex_pieces(shape, DEPARTURE, 100)) < 1e-8


def test_no_budget_is_refused():
    with pytest.raises(TooManyPieces):
        convex_pieces(mesh_shape(block(1, 1, 1)), DEPARTURE, 0)


def test_whole_split_keeps_the_volume():
    hulls = convex_pieces(mesh_shape(block(200, 40, 20) - drill(10, 8).translate((-50, 0, 0))), DEPARTURE, 100)
    assert volume_of(hulls) == pytest.approx(20 * (8000 - polygon_area(5, 8)) * MM**3, rel=1e-7)


@pytest.mark.parametrize("closed", [True, False])
def test_hull_fills_the_bore(closed):
    (hull,) = pieces_of(mesh_shape(bored_plate(), collision="hull", closed=closed))
    assert isinstance(hull, Hull) and volume_of([hull]) == pytest.approx(40 * 40 * 20 * MM**3)


def test_hull_with_too_many_corners_is_split():
    hulls = pieces_of(mesh_shape(drill(20, 200) - drill(5, 8, low=-20, top=20), collision="hull"))
    assert len(hulls) > 1 and volume_of(hulls) == pytest.approx(22 * polygon_area(10, 200) * MM**3, rel=1e-6)


@pytest.mark.parametrize(
    ("solid", "depth"),
    [(block(40, 40, 20), 0), (block(40, 40, 20) - drill(10, 16, low=-5), 15), (bored_plate(16, chamfer=0), 10)],
)
def test_hull_loses_the_depth_of_a_pocket_or_half_of_a_through_bore(solid, depth):
    loss = hull_loss(placed(as_mesh(solid, "float32", ASKEW, "hull")))
    assert loss == pytest.approx(depth * MM, rel=1e-2, abs=1e-7)

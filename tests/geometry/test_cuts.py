import math

import numpy as np
import pytest
from geometry.solids import (
    DEPARTURE,
    MM,
    TOP,
    assert_stands_for,
    bore,
    box,
    capsule,
    compile_meshes,
    cylinder,
    ellipsoid,
    largest_departure,
    plate,
    random_shape,
    sphere,
    split,
    volume_of,
)

from mechcheck.geometry import mass_properties


@pytest.mark.parametrize(
    "shape",
    [
        plate(sphere(20, at=TOP)),
        plate(sphere(20, at=TOP), bore(6, 20)),
        plate(capsule(10, 30, at=TOP, rotate=(0, 90, 0))),
        plate(ellipsoid(10, 20, 30, at=TOP, rotate=(10, 20, 0))),
        plate(cylinder(10, 12, 2, at=TOP)),
        sphere(12, cuts=[bore(4, 30)]),
        capsule(10, 30, cuts=[box(4, 20, 4)]),
        ellipsoid(10, 14, 8, cuts=[box(4, 20, 4)]),
    ],
)
def test_curved_surfaces_lie_within_the_departure_that_they_state(shape):
    pieces = split(shape)
    assert len(pieces) < 600
    assert largest_departure(pieces) < 100e-6
    assert_stands_for(shape, pieces, samples=1000)


def test_seat_facets_state_the_distance_of_their_corners_from_the_ball():
    for hull in split(plate(sphere(10))):
        (facet,) = (face for face in hull.faces if face.departure)
        corners = hull.vertices[list(facet.corners)]
        assert corners @ facet.normal == pytest.approx(-5 * MM)
        assert facet.departure == pytest.approx(np.linalg.norm(corners, axis=1).max() - 5 * MM)


def test_shallow_seat_gets_finer_facets_than_a_whole_ball_could():
    assert largest_departure(split(plate(sphere(80, at=(0, 0, 48.5))))) <= DEPARTURE


def test_flat_on_a_shaft_leaves_it_convex():
    assert len(split(cylinder(10, 30, cuts=[box(4, 20, 40, at=(6, 0, 0))]))) == 1


def test_cuts_that_leave_a_convex_solid_leave_one_piece():
    (piece,) = split(plate(box(20, 20, 20, at=(10, 10, 0)), box(20, 20, 20, at=(10, -10, 0))))
    assert (len(piece.vertices), len(piece.faces)) == (8, 6)


def test_cut_in_a_cut_leaves_an_inscribed_post():
    shape = plate(cylinder(10, 10, at=TOP, cuts=[cylinder(6, 10)]))
    pieces = split(shape)
    assert len(pieces) == 32 + 2
    groove = 32 * math.tan(math.pi / 32) * 25 - 16 * math.sin(math.pi / 16) * 9
    assert volume_of(pieces) / MM**3 == pytest.approx(32000 - 5 * groove, rel=1e-12)
    assert_stands_for(shape, pieces)


def test_cuts_nest_three_deep():
    post = cylinder(12, 10, at=(1, 0, 0), cuts=[bore(4, 8, 0.5, at=(0, 1, 0))])
    shape = plate(box(20, 20, 10, at=TOP, rotate=(0, 0, 30), cuts=[post]))
    assert_stands_for(shape, split(shape))


@pytest.mark.parametrize("style", ["free", "grid", "near"])
@pytest.mark.parametrize("seed", range(8))
def test_random_cuts_match_the_true_solid(style, seed):
    shape = random_shape(np.random.default_rng(seed), style)
    pieces = split(shape)
    assert_stands_for(shape, pieces, samples=500)
    assert 0.97 < volume_of(pieces) / mass_properties([shape]).volume < 1.0001
    compile_meshes(pieces)


@pytest.mark.parametrize("size", [0.01, 1, 100])
@pytest.mark.parametrize("thin_ways", [1, 2, 3])
def test_thinnest_pieces_that_are_kept_still_compile(size, thin_ways, capfd):
    left = 6e-5
    cuts = [box(*np.roll([size, 2 * size, 2 * size], k), at=np.roll([left, 0, 0], k)) for k in range(thin_ways)]
    assert compile_meshes(split(plate(*cuts, size=(size,) * 3, rotate=(10, 20, 30)))).nmesh == 1
    assert capfd.readouterr().err == ""

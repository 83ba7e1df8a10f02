"""Facets that stand for cylinders and cones."""

import math

import numpy as np
import pytest
from cad.makers import MM, arrays, mended, plate, rod, slab
from manifold3d import Manifold
from pytest import approx


def guessed(mesh):
    return sorted((patch for patch in mended(*mesh).patches if patch.guessed), key=lambda p: abs(p.guessed.slope))


def sag(diameter, sides):
    return diameter / 2 * (1 - math.cos(math.pi / sides)) * MM


@pytest.mark.parametrize("sides", [12, 17, 64, 360])
def test_facets_of_a_bore_err_by_their_sag(sides):
    (patch,) = guessed(plate(sides))
    assert patch.guessed.hollow and patch.guessed.slope == 0 and patch.guessed.radius == approx(5 * MM)
    assert patch.facet_error == approx(sag(10, sides), rel=1e-3) and patch.departure == 0 and patch.exact is None


@pytest.mark.parametrize("sides", [4, 6, 8])
def test_socket_is_not_a_bore(sides):
    assert guessed(plate(sides)) == []


def test_tilted_and_subdivided_shaft_is_recognised():
    (patch,) = guessed(arrays(rod(8, 30, 24).refine(3).rotate((30, 0, 0)).translate((100, 50, 7))))
    assert not patch.guessed.hollow and patch.guessed.radius == approx(4 * MM)
    assert patch.guessed.direction == approx((0, -0.5, math.sqrt(0.75)), abs=1e-6)
    assert patch.facet_error == approx(sag(8, 24), rel=1e-3)


@pytest.mark.parametrize(("degrees", "sides"), [(45, 32), (30, 32), (15, 16), (5, 64)])
def test_bore_and_its_lead_in_are_told_apart(degrees, sides):
    slope = math.tan(math.radians(degrees))
    bore, cone = guessed(arrays(slab() - rod(10, 18, sides) - rod(10, 2, sides, z=18, top=10 + 4 * slope)))
    assert (bore.guessed.radius, cone.guessed.slope) == approx((5 * MM, slope))


def test_round_ends_of_a_slot_leave_out_its_flats():
    slot = Manifold.batch_hull([rod(8, 20, 32).translate((x, 0, 0)) for x in (-5, 5)])
    ends = guessed(arrays(slab() - slot))
    assert sorted(end.guessed.point[0] / MM for end in ends) == approx([-5, 5])
    assert [end.facet_error for end in ends] == approx([sag(8, 32)] * 2)


def test_flat_of_a_shaft_is_no_facet():
    (patch,) = guessed(arrays(rod(10, 20, 96).trim_by_plane((1, 0, 0), -5 * math.cos(math.radians(22.5)))))
    assert patch.facet_error == approx(sag(10, 96), rel=1e-3)


def test_geometry_is_left_as_it_is():
    vertices, triangles = plate()
    assert np.array_equal(np.unique(mended(vertices, triangles).vertices, axis=0), np.unique(vertices * MM, axis=0))

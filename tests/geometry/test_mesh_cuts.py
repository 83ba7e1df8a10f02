import math

import numpy as np
import pytest
from geometry.meshes import block, bored_plate, mesh_shape, outside_by, pieces_of, polygon_area, turned
from geometry.solids import DEPARTURE, MM, bore, box, plate, pocket, prism, sphere, volume_of

from mechcheck.geometry import DegenerateShape, has_mesh, idle_cuts, mass_properties, root_chunk


def nearest_wall(hulls, radius):
    """How near the Z axis the hulls' cylindrical facets come, having checked that they are a bore's."""
    walls = [(hull, face) for hull in hulls for face in hull.faces if face.cylinder]
    assert all(face.cylinder.hollow and face.cylinder.radius == pytest.approx(radius * MM) for _, face in walls)
    for hull, face in walls:
        assert np.hypot(*hull.vertices[list(face.corners), :2].T).max() <= radius * MM + face.departure + 1e-8
    return min(-hull.vertices[face.corners[0]] @ face.normal for hull, face in walls)


def test_mesh_is_found_among_the_cuts():
    assert has_mesh(plate(box(5, 5, 5, cuts=[mesh_shape(block(1, 1, 1))])))
    assert not has_mesh(plate(bore(5, 5)))


def test_bore_in_a_mesh_touches_its_true_cylinder():
    hulls = pieces_of(mesh_shape(block(40, 40, 20), cuts=[bore(10, 20, 1)]))
    assert nearest_wall(hulls, 5) == pytest.approx(5 * MM, abs=1e-9)
    assert len(hulls) <= 32 + 4 and max(hull.slack for hull in hulls) < 1e-8


@pytest.mark.parametrize("cut", [bore(10, 20, 1), pocket(10, 10, 20), prism([(-5, -5), (5, -5), (0, 5)], 20)])
def test_rounding_leaves_no_skin_over_a_cut(cut):
    hulls = pieces_of(mesh_shape(block(40, 40, 20.0004), cuts=[cut]))
    axis = np.outer([-10.0001, 0, 10.0001], [0, 0, MM])
    assert outside_by(hulls, axis).min() > 0.1 * MM


def test_floor_of_ten_micrometres_stays():
    hulls = pieces_of(mesh_shape(block(40, 40, 20), cuts=[pocket(10, 10, 19.99)]))
    assert volume_of(hulls) == pytest.approx((32000 - 1999) * MM**3, rel=1e-7)


def test_nest_takes_the_true_peg_and_not_only_its_facets():
    peg = turned([(0, 0), (4, 0), (5, 1), (5, 30), (0, 30)], 24)
    hulls = pieces_of(plate(mesh_shape(peg, cylinder=(5, False, 5 * (1 - math.cos(math.pi / 24))))))
    assert nearest_wall(hulls, 5) == pytest.approx(5 * MM, abs=2e-8)
    assert max(hull.slack for hull in hulls) < 1e-7


def test_cut_in_a_hull_is_made():
    hulls = pieces_of(mesh_shape(bored_plate(16), collision="hull", cuts=[pocket(20, 20, 5)]))
    assert volume_of(hulls) == pytest.approx((32000 - 2000) * MM**3, rel=1e-7)


def test_mesh_that_is_cut_away_is_refused():
    shape = mesh_shape(block(5, 5, 5), cuts=[sphere(20)])
    with pytest.raises(DegenerateShape, match="leave nothing"):
        root_chunk(shape, DEPARTURE)
    with pytest.raises(DegenerateShape, match="leave nothing"):
        mass_properties([shape])


def test_idle_cuts_in_a_mesh_are_named():
    missing, buried, working = bore(4, 5, at=(0, 0, 30)), bore(4, 5, at=(12, 0, 0)), bore(4, 5, at=(-12, 0, 10))
    within_bore, repeated = bore(4, 5), bore(3, 4, at=(-12, 0, 10))
    found = idle_cuts(mesh_shape(bored_plate(16), cuts=[missing, buried, working, within_bore, repeated]))
    assert [cut for cut, _ in found] == [missing, buried, within_bore, repeated]
    for (_, text), cause in zip(found, ("outside", "buried", "outside", "other cuts"), strict=True):
        assert cause in text
    assert "z -10 to 10 mm" in found[0][1]


def test_mesh_that_misses_its_nest_is_named():
    part = mesh_shape(block(5, 5, 5), at=(0, 0, 20))
    assert [cut for cut, _ in idle_cuts(plate(part))] == [part]


def test_mass_of_a_mesh_is_that_of_the_true_solid_whatever_it_collides_as():
    hole = polygon_area(5.05, 64)
    mass = mass_properties([mesh_shape(bored_plate(chamfer=0), at=(1, 2, 3), rotate=(90, 0, 0), collision="hull")])
    assert mass.volume == pytest.approx(20 * (1600 - hole) * MM**3)
    assert mass.center == pytest.approx((1 * MM, 2 * MM, 3 * MM))
    assert mass.inertia[1, 1] == pytest.approx(20 * (40**4 / 6 - hole**2 / (2 * math.pi)) * MM**5, rel=1e-6, abs=0)


@pytest.mark.parametrize(
    ("shapes", "volume"),
    [
        ([mesh_shape(block(10, 10, 10)), box(10, 10, 10, at=(5, 0, 0))], 1500),
        ([mesh_shape(block(40, 40, 20), cuts=[bore(10, 20)])], 32000 - 500 * math.pi),
        ([plate(mesh_shape(block(10, 10, 10), at=(0, 0, 10)))], 31500),
        ([mesh_shape(bored_plate(), closed=False)], 32000),
    ],
)
def test_mass_of_meshes_with_other_shapes(shapes, volume):
    assert mass_properties(shapes).volume == pytest.approx(volume * MM**3, rel=1e-6)

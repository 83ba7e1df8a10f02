import math
from dataclasses import replace

import numpy as np
import pytest
from geometry.solids import MM, bore, box, capsule, cylinder, ellipsoid, plate, prism, sphere

from mechcheck.geometry import DegenerateShape, mass_properties


def assert_properties(shapes, volume, moments, center=(0, 0, 0), tolerance=1e-4):
    """`moments` are the principal moments per unit mass [mm²]."""
    found = mass_properties(shapes)
    assert found.volume / MM**3 == pytest.approx(volume, rel=tolerance)
    assert np.array(found.center) / MM == pytest.approx(center, abs=10 * tolerance)
    expected = volume * np.diag(moments)
    np.testing.assert_allclose(found.inertia / MM**5, expected, rtol=tolerance, atol=1e-9 * expected.max())


@pytest.mark.parametrize(
    ("shape", "volume", "moments"),
    [
        (box(2, 4, 6), 48, (52 / 12, 40 / 12, 20 / 12)),
        (box(2, 4, 6, rotate=(0, 0, 90)), 48, (40 / 12, 52 / 12, 20 / 12)),
        (sphere(10), 500 / 3 * math.pi, (10, 10, 10)),
        (cylinder(10, 20), 500 * math.pi, (475 / 12, 475 / 12, 12.5)),
        (ellipsoid(2, 4, 6), 8 * math.pi, (13 / 5, 10 / 5, 5 / 5)),
    ],
)
def test_primitive_has_its_textbook_inertia(shape, volume, moments):
    assert_properties([shape], volume, moments, tolerance=1e-12)


@pytest.mark.parametrize("solid", [box(2, 4, 6), sphere(10), cylinder(10, 3), capsule(10, 26), ellipsoid(2, 9, 30)])
def test_twice_the_same_shape_weighs_as_once(solid):
    shape = replace(solid, pose=box(1, 1, 1, at=(500, -20, 3), rotate=(10, 20, 30)).pose)
    once, twice = mass_properties([shape]), mass_properties([shape, shape])
    assert twice.volume / once.volume == pytest.approx(1, rel=1e-4)
    assert twice.center == pytest.approx(once.center, abs=1e-9)
    np.testing.assert_allclose(twice.inertia, once.inertia, rtol=0, atol=1e-4 * once.inertia.max())


def test_overlapping_boxes_make_one_bar():
    halves = [box(20, 4, 6, at=(10, 0, 0)), box(20, 4, 6, at=(20, 0, 0))]
    assert_properties(halves, 720, (52 / 12, 936 / 12, 916 / 12), center=(15, 0, 0), tolerance=1e-12)


def test_crossed_cylinders_count_their_steinmetz_solid_once():
    volume = mass_properties([cylinder(10, 20), cylinder(10, 20, rotate=(90, 0, 0))]).volume
    assert volume / MM**3 == pytest.approx(1000 * math.pi - 16 / 3 * 125, rel=1e-4)


def test_thin_tube_keeps_its_mass():
    squares = 10**2 + 9.95**2
    across = squares / 4 + 400 / 12
    volume = 20 * math.pi * (10**2 - 9.95**2)
    assert_properties([cylinder(20, 20, cuts=[bore(19.9, 20)])], volume, (across, across, squares / 2))


def test_half_ball_has_its_centre_at_three_eighths():
    half = sphere(16, cuts=[box(20, 20, 20, at=(0, 0, -10))])
    assert_properties([half], 1024 / 3 * math.pi, (83 / 5, 83 / 5, 128 / 5), center=(0, 0, 3), tolerance=3e-4)


def test_chamfers_take_their_rings():
    ring = 2 * math.pi * 0.5
    assert mass_properties([cylinder(10, 40, 1)]).volume / MM**3 == pytest.approx(1000 * math.pi - 2 * ring * 14 / 3)
    bored = mass_properties([plate(bore(10, 20, 1))])
    assert bored.volume / MM**3 == pytest.approx(32000 - 500 * math.pi - ring * 16 / 3)


def test_concave_prism_is_the_sum_of_its_rectangles():
    angle = mass_properties([prism([(0, 0), (0, 20), (10, 20), (10, 10), (20, 10), (20, 0)], 6)])
    assert angle.volume / MM**3 == pytest.approx(1800)
    assert np.array(angle.center) / MM == pytest.approx((25 / 3, 25 / 3, 0))
    product = 600 * (5 * 5 + 2 * 5 * 15) - 1800 * (25 / 3) ** 2
    assert angle.inertia[0, 1] / MM**5 == pytest.approx(-product)


def test_cut_takes_nothing_from_another_shape():
    assert mass_properties([plate(box(10, 10, 30)), box(10, 10, 20)]).volume / MM**3 == pytest.approx(32000)


def test_no_shapes_have_no_mass_properties():
    with pytest.raises(DegenerateShape):
        mass_properties([])

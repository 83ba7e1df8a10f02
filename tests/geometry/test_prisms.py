import math

import numpy as np
import pytest
from geometry.solids import MM, assert_stands_for, bore, plate, prism, random_outline, split, star, volume_of

L_SHAPE = [(0, 0), (20, 0), (20, 10), (10, 10), (10, 20), (0, 20)]
U_SHAPE = [(0, 0), (15, 0), (15, 15), (10, 15), (10, 5), (5, 5), (5, 15), (0, 15)]
CROSS = [(z.real, z.imag) for k in range(4) for z in np.array([5 - 5j, 15 - 5j, 15 + 5j]) * 1j**k]
TURNS = np.linspace(0, 4 * math.pi, 25)
SPIRAL = [(r * math.cos(a), r * math.sin(a)) for r, a in [*zip(7 + TURNS, TURNS, strict=True)]] + [
    (r * math.cos(a), r * math.sin(a)) for r, a in [*zip(5 + TURNS, TURNS, strict=True)][::-1]
]


def area_of(outline):
    x, y = np.array(outline, dtype=float).T
    return abs(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2


@pytest.mark.parametrize("winding", [1, -1])
@pytest.mark.parametrize(("outline", "count"), [(L_SHAPE, 2), (U_SHAPE, 3), (CROSS, 3), (star(20, 50), 3)])
def test_concave_prism_takes_the_fewest_pieces(outline, count, winding):
    shape = prism(outline[::winding], 35, at=(1, 2, 3), rotate=(10, 0, 50))
    pieces = split(shape)
    assert len(pieces) == count
    assert volume_of(pieces) / MM**3 == pytest.approx(35 * area_of(outline), rel=1e-12)
    assert_stands_for(shape, pieces)


def test_repeated_and_collinear_points_make_no_corners():
    (piece,) = split(prism([(0, 0), (5, 0), (10, 0), (10, 0), (10, 10), (0, 10), (0, 5), (0, 0)], 5))
    assert (len(piece.vertices), len(piece.faces)) == (8, 6)


def test_y_slot_takes_one_piece_for_each_of_its_corners():
    outline = star(20.5, 50.25)
    shape = plate(prism(outline, 20), size=(150, 150, 20))
    pieces = split(shape)
    assert len(pieces) == 6
    assert volume_of(pieces) / MM**3 == pytest.approx(20 * (150**2 - area_of(outline)), rel=1e-12)
    assert_stands_for(shape, pieces)


@pytest.mark.parametrize(
    "outline",
    [L_SHAPE, U_SHAPE, CROSS, SPIRAL, *(random_outline(np.random.default_rng(k), 20, k % 2 == 0) for k in range(12))],
)
def test_prism_and_its_blind_slot_fill_the_plate(outline):
    part = prism(outline, 10, at=(0, 0, 5))
    slotted = plate(part, size=(60, 60, 20))
    assert volume_of(split(part)) / MM**3 == pytest.approx(10 * area_of(outline), rel=1e-10)
    assert volume_of(split(part) + split(slotted)) / MM**3 == pytest.approx(60 * 60 * 20, rel=1e-10)
    assert len(split(slotted)) <= len(outline) + 1
    for shape in (part, slotted):
        assert_stands_for(shape, split(shape), samples=300)


def test_bore_may_cross_the_seams_of_a_prism():
    shape = prism(star(20, 50), 20, cuts=[bore(16, 20, 1)])
    assert_stands_for(shape, split(shape))

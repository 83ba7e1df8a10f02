import math

import numpy as np
import pytest
from geometry.solids import (
    DEPARTURE,
    MM,
    assert_stands_for,
    bore,
    cylinder,
    largest_departure,
    planes_of,
    plate,
    pocket,
    split,
    volume_of,
)

PLATE = 40 * 40 * 20


def circumscribed_area(radius, sides=32):
    return sides * math.tan(math.pi / sides) * radius**2


def wall_faces(hulls):
    return [(hull, face) for hull in hulls for face in hull.faces if face.cylinder]


def thinnest(hulls):
    depths = [(offsets - hull.vertices @ n.T).max(axis=0).min() for hull in hulls for n, offsets in [planes_of(hull)]]
    return min(depths) / MM


def test_chamfered_bore_is_one_wedge_for_each_facet():
    shape = plate(bore(10, 20, 1))
    wedges = split(shape)
    assert len(wedges) == 32
    for wedge in wedges:
        chamfer, wall = sorted((face for face in wedge.faces if face.departure), key=lambda f: f.cylinder is not None)
        assert wall.departure == pytest.approx(5 * MM * (1 / math.cos(math.pi / 32) - 1))
        assert chamfer.departure == pytest.approx(6 / 5 * wall.departure / math.sqrt(2))
        assert chamfer.normal == pytest.approx((np.array(wall.normal) + np.array([0, 0, 1])) / math.sqrt(2))
        assert chamfer.cylinder is None
    funnel = circumscribed_area(1) * (25 + 30 + 36) / 3
    assert volume_of(wedges) / MM**3 == pytest.approx(PLATE - 19 * circumscribed_area(5) - funnel, rel=1e-12)
    assert_stands_for(shape, wedges)


def test_bore_flats_touch_the_true_cylinder_and_face_its_axes():
    hole = bore(10.05, 20, at=(3, -4, 10), rotate=(0, 0, 7))
    shape = plate(hole, at=(100, 50, 20), rotate=(20, 30, 40))
    pose = shape.pose @ hole.pose
    walls = wall_faces(split(shape))
    for hull, face in walls:
        true = face.cylinder
        assert (true.radius, true.hollow) == (pytest.approx(5.025 * MM), True)
        assert true.point == pytest.approx(pose.position)
        assert true.direction == pytest.approx(pose.matrix[:, 2])
        assert (true.point - hull.vertices[list(face.corners)]) @ face.normal == pytest.approx(true.radius, abs=1e-13)
    facing = np.array([face.normal for _, face in walls]) @ pose.matrix[:, :2]
    assert [*facing.min(axis=0), *facing.max(axis=0)] == pytest.approx([-1, -1, 1, 1], abs=1e-12)


@pytest.mark.parametrize(
    ("diameter", "departure", "sides"),
    [(1, DEPARTURE, 32), (20, DEPARTURE, 48), (500, DEPARTURE, 128), (10, 2e-6, 112), (500, 2e-6, 256), (10, 0, 256)],
)
def test_facet_count_follows_the_departure(diameter, departure, sides):
    wedges = split(plate(bore(diameter, 20), size=(600, 600, 20)), departure)
    assert len(wedges) == sides
    assert largest_departure(wedges) == pytest.approx(diameter / 2 * MM * (1 / math.cos(math.pi / sides) - 1))


@pytest.mark.parametrize("error", [0, 1e-13, -1e-13, 1e-8, -1e-8, 2e-5, -2e-5])
def test_flush_hole_leaves_no_skin(error):
    shape = plate(bore(10, 20 - 2 * error, 1, at=(0, 0, 10 - error)), rotate=(10, 20, 30))
    assert len(split(shape)) == 32


def test_bore_leaves_what_lies_above_its_mouth():
    shape = plate(bore(10, 30, at=(0, 0, 9.999)))
    assert len(split(shape)) == 33
    assert volume_of(split(shape)) / MM**3 == pytest.approx(PLATE - 19.999 * circumscribed_area(5), rel=1e-12)


def test_tube_is_inscribed_outside_and_circumscribed_inside():
    tube = cylinder(10, 20, cuts=[bore(6, 20)])
    wedges = split(tube)
    assert len(wedges) == 32
    assert {(f.cylinder.radius, f.cylinder.hollow) for _, f in wall_faces(wedges)} == {(5 * MM, False), (3 * MM, True)}
    assert np.vstack([wedge.vertices for wedge in wedges]).max(axis=0) / MM == pytest.approx([5, 5, 10])
    outer = 16 * math.sin(math.pi / 16) * 25
    assert volume_of(wedges) / MM**3 == pytest.approx(20 * (outer - circumscribed_area(3)), rel=1e-12)
    assert_stands_for(tube, wedges)


@pytest.mark.parametrize(
    ("cuts", "count", "removed"),
    [
        ([bore(10, 15)], 33, 15 * circumscribed_area(5)),
        ([bore(10, 20, at=(14, -9, 10))], 32, 20 * circumscribed_area(5)),
        ([bore(10, 20, at=(20, 0, 10))], 17, 10 * circumscribed_area(5)),
        ([bore(6, 20), bore(10, 8)], 64, 8 * circumscribed_area(5) + 12 * circumscribed_area(3)),
        ([bore(10, 8), bore(6, 12, at=(0, 0, 2))], 64, 8 * circumscribed_area(5) + 12 * circumscribed_area(3)),
        ([bore(10, 20), bore(10, 20)], 32, 20 * circumscribed_area(5)),
        ([bore(6, 1, 2)], 33, circumscribed_area(1) * (16 + 20 + 25) / 3),
        ([pocket(10, 30, 20)], 4, 6000),
        ([pocket(10, 30, 5, 1)], 5, 1500 + 40 + 4 / 3),
        ([pocket(10, 50, 5)], 3, 2000),
        ([bore(6, 20), pocket(20, 20, 5)], 36, 2000 + 15 * circumscribed_area(3)),
    ],
)
def test_holes_take_their_volume_in_few_fat_pieces(cuts, count, removed):
    shape = plate(*cuts)
    pieces = split(shape)
    assert len(pieces) == count
    assert volume_of(pieces) / MM**3 == pytest.approx(PLATE - removed, rel=1e-12)
    assert thinnest(pieces) > 0.4
    assert_stands_for(shape, pieces)


def test_crossing_holes_share_a_steinmetz_solid():
    shape = plate(bore(10, 20), bore(10, 40, at=(20, 0, 0), rotate=(0, 90, 0)))
    pieces = split(shape)
    assert len(pieces) <= 4 * 32
    # The 32-gon has 0.3% more area than its circle.
    assert PLATE - volume_of(pieces) / MM**3 == pytest.approx(60 * math.pi * 25 - 16 / 3 * 125, rel=0.004)
    assert_stands_for(shape, pieces)


def test_wedges_of_twenty_holes_stay_near_their_own():
    holes = [bore(10, 20, 1, at=(40 * i - 80, 40 * j - 60, 10)) for i in range(5) for j in range(4)]
    shape = plate(*holes, size=(200, 160, 20))
    pieces = split(shape)
    assert len(pieces) <= 20 * 32
    assert len(wall_faces(pieces)) == 20 * 32
    assert max(np.ptp(piece.vertices, axis=0).max() for piece in pieces) < 40 * MM
    assert_stands_for(shape, pieces, samples=500)


def test_bolt_circle_is_parted_well_clear_of_its_holes():
    angles = np.radians(np.arange(0, 360, 60))
    holes = [bore(8, 20, at=(35 * math.cos(a), 35 * math.sin(a), 10)) for a in angles]
    flange = cylinder(100, 20, cuts=[bore(30, 20), *holes])
    pieces = split(flange)
    assert len(pieces) <= 56 + 6 * 32
    assert thinnest(pieces) > 0.7
    assert_stands_for(flange, pieces, samples=500)


def test_holes_too_close_for_any_plane_to_pass_stay_near_one_piece_a_facet():
    holes = [bore(10, 20, at=(10.5 * i + 5.25 * (j % 2) - 20, 9.1 * j - 15, 10)) for i in range(4) for j in range(4)]
    shape = plate(*holes, size=(80, 80, 20))
    pieces = split(shape)
    assert len(pieces) <= 1.2 * 16 * 32
    assert_stands_for(shape, pieces, samples=500)

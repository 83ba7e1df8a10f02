import pytest
from geometry.solids import TOP, bore, box, cylinder, plate, pocket, prism, sphere, star

from mechcheck.geometry import idle_cuts


@pytest.mark.parametrize(
    "shape",
    [
        plate(),
        plate(bore(10, 20, 1)),
        plate(bore(10, 5, 1), rotate=(10, 20, 30)),
        plate(bore(10, 5, 1, at=(0, 0, -10), rotate=(180, 0, 0))),
        plate(bore(6, 5, 1, at=(0, 0, 5)), pocket(20, 20, 5)),
        plate(bore(6, 20), bore(10, 5)),
        plate(bore(10, 20), bore(3, 10, at=(0, 0, 0), rotate=(0, 90, 0))),
        plate(sphere(10)),
        plate(prism(star(5, 15), 20)),
        plate(cylinder(10, 10, at=TOP, cuts=[cylinder(6, 10)])),
    ],
)
def test_working_cuts_are_not_named(shape):
    assert idle_cuts(shape) == []


@pytest.mark.parametrize(
    ("cut", "words"),
    [
        (bore(10, 10, at=(0, 0, 20)), "removes nothing: it lies outside the shape"),
        (box(5, 5, 5, at=(100, 0, 0)), "removes nothing: it lies outside the shape"),
        (bore(10, 5, at=(0, 0, 0)), "bore is buried"),
        (bore(10, 10, at=(0, 0, 0)), "opens only at its far end"),
        (pocket(10, 10, 5, at=(0, 0, 9.99)), "pocket is buried"),
        (bore(10, 20, 1, at=(0, 0, 0)), "chamfered mouth is buried"),
    ],
)
def test_misplaced_cut_is_named_with_the_extent_of_the_shape(cut, words):
    ((found, sentence),) = idle_cuts(plate(bore(2, 20, at=(15, 15, 10)), cut))
    assert found is cut
    assert words in sentence
    assert "centred on its origin, so it spans x -20 to 20, y -20 to 20 and z -10 to 10 mm" in sentence


def test_of_two_equal_cuts_only_the_second_is_idle():
    shape = plate(bore(10, 20), bore(10, 20))
    ((found, sentence),) = idle_cuts(shape)
    assert found is shape.cuts[1]
    assert "other cuts" in sentence


def test_idle_cut_in_a_cut_is_found():
    stray = cylinder(6, 10, at=(50, 0, 0))
    assert [cut for cut, _ in idle_cuts(plate(cylinder(10, 10, at=TOP, cuts=[stray])))] == [stray]

import itertools

import pytest
from pytest import approx
from scene.texts import CELL, CUBE, scene

from mechcheck.scene.pairing import Pairing, Surface
from mechcheck.scene.roles import ROLES


def text_of(first, second, pairs="[]"):
    return scene(
        f"rig: {{nodes: {{a: {{contact: p, {CUBE}}}}}}}",
        f"b: {{free: true, mass: 1, contact: q, {CUBE}}}",
        profiles=f"{{p: {{{first}}}, q: {{{second}}}}}",
        pairs=pairs,
    )


A, B = Surface("a", "p"), Surface("b", "q")


@pytest.fixture
def law(read):
    def law(*parts):
        pairing = Pairing(read(text_of(*parts)))
        assert pairing.law(A, B) == pairing.law(B, A)
        return pairing.law(A, B)

    return law


@pytest.mark.parametrize(
    ("first", "second", "friction", "dimensions"),
    [
        ("friction: 0.2", "friction: 0.6, dimensions: sliding", 0.6, "sliding_torsional"),
        ("friction: 0.2, priority: 1, dimensions: sliding", "friction: 0.6", 0.2, "sliding"),
        ("role: gripper_jaw, friction: 0.2", "friction: 0.6", 0.2, "sliding_torsional"),
        ("dimensions: frictionless, priority: 1", "friction: 0.6", 0, "frictionless"),
        ("dimensions: frictionless", "friction: 0.1", 0.1, "sliding_torsional"),
        ("friction: 0", "friction: 0", 0, "sliding_torsional"),
        ("friction: 0.2, roll_friction: 1 mm", "friction: 0.1", 0.2, "full"),
    ],
)
def test_priority_decides_and_then_the_higher_value(law, first, second, friction, dimensions):
    found = law(first, second)
    assert (found.friction, found.dimensions, found.assumed_range) == (friction, dimensions, None)


def test_frictions_outside_the_dimensions_are_zero(law):
    found = law("dimensions: sliding, priority: 1", "spin_friction: 1 mm, roll_friction: 1 mm")
    assert (found.spin_friction, found.roll_friction) == (0, 0)


def test_most_specific_entry_wins_whatever_the_order(law):
    sides = ["a", "rig", "p", "pallet"]
    for first, second in itertools.combinations(range(4), 2):
        entries = [f"{{between: [{sides[i]}, q], friction: 0.{i + 1}}}" for i in (first, second)]
        for order in (entries, entries[::-1]):
            assert law("role: pallet", "", f"[{', '.join(order)}]").friction == approx(0.1 * (first + 1))


def test_entries_combine_field_by_field(law):
    found = law("", "", "[{between: [p, q], friction: 0.1, spin_friction: 2 mm}, {between: [a, b], friction: 0.7}]")
    assert (found.friction, found.spin_friction) == (0.7, 0.002)


def test_pair_friction_acts_on_a_frictionless_profile(law):
    found = law("dimensions: frictionless, priority: 5", "", "[{between: [p, q], friction: 0.4}]")
    assert (found.friction, found.dimensions) == (0.4, "sliding")


def test_stiffnesses_act_in_series_whatever_the_priority(law):
    assert law("stiffness: 300 N/mm, priority: 3", "stiffness: 600 N/mm").stiffness == approx(2e5)
    assert law("priority: 3", "stiffness: 600 N/mm").stiffness == approx(6e5)


def test_physical_stiffness_replaces_solver_terms(law):
    found = law("stiffness: 300 N/mm", "solref: [0.01, 1], margin: 1 mm, priority: 3")
    assert (found.solref, found.solimp, found.margin) == (None, None, 0)
    assert "replaces" in found.why


def test_solver_terms_mix_by_solmix(law):
    found = law("solref: [0.01, 1], solmix: 3, margin: 0.001", "solimp: [0.5, 0.55, 0.001], margin: 0.002")
    assert found.solref == approx((0.75 * 0.01 + 0.25 * 0.02, 1))
    assert found.solimp == approx((0.8, 0.85, 0.001, 0.5, 2))
    assert found.margin == approx(0.003)


def test_solver_terms_go_by_priority_among_those_that_give_them(law):
    assert law("solref: [0.01, 1]", "solref: [0.03, 2], priority: 1").solref == (0.03, 2)
    assert law("solref: [0.01, 1]", "priority: 1").solref == (0.01, 1)
    assert law("solref: [-1000, -10]", "solref: [0.03, 2]").solref == (-1000, -10)


@pytest.mark.parametrize(
    ("first", "second", "own"),
    [
        ("role: fixture_bore, priority: 1", "friction: 0.6", 0.6),
        ("", "friction: 0.05, priority: -1", 0.05),
        ("priority: 0", "dimensions: frictionless", 0),
    ],
)
def test_line_that_the_override_warning_prints_mends_it(read, first, second, own):
    overridden, assumed = Pairing(read(text_of(first, second))).problems(A, B)
    assert (overridden.code, overridden.node, assumed.code) == ("friction-overridden", "b", "friction-assumed")
    mended = Pairing(read(text_of(first, second, "\n  " + overridden.remedy[overridden.remedy.index("- {") :])))
    assert (mended.law(A, B).friction, mended.problems(A, B)) == (own, [])


@pytest.mark.parametrize("library", ["", "role: gripper_jaw", "role: fixture_bore", "friction: 0.7, assumed: true"])
@pytest.mark.parametrize(
    ("own", "friction"), [("friction: 0.05", 0.05), ("friction: 0.9", 0.9), ("dimensions: frictionless", 0)]
)
def test_own_number_beats_the_library_at_a_priority_that_was_not_written(law, library, own, friction):
    assert (law(library, own).friction, law(library, own).assumed_range) == (friction, None)


def test_own_numbers_that_disagree_at_equal_priority_are_both_kept(law):
    assert (law("friction: 0.1", "friction: 0.4").friction, law("friction: 0.1", "friction: 0.4").disputed) == (
        0.4,
        0.1,
    )
    assert law("friction: 0.1", "friction: 0.4, priority: 1").disputed is None


def test_rule_of_converted_models_takes_the_higher_value_whoever_wrote_it(read):
    for other, friction in (("", ROLES["workpiece"].friction.value), ("friction: 0.4", 0.4)):
        law = Pairing(read(text_of("friction: 0.1", other) + "\nfriction_rule: higher")).law(A, B)
        assert (law.friction, law.disputed) == (friction, None)


def test_custom_role_without_friction_is_assumed(law):
    assert law("role: custom, priority: 1", "").assumed_range == ROLES["custom"].friction.plausible


def test_equal_keys_give_equal_answers(read):
    loaded = read(CELL.replace("right: {", f"third: {{{CUBE}}}\n          right: {{"))
    pairing, table = Pairing(loaded), Surface("table", "machine_frame")
    left, right, third = (Surface(name, "pad") for name in ("left", "right", "third"))
    assert pairing.key(right) == pairing.key(third) != pairing.key(left)
    assert pairing.law(right, table) == pairing.law(third, table)
    assert [pairing.collide(table, jaw) for jaw in (left, right, third)] == [False, None, None]


def test_library_numbers_lie_in_their_ranges():
    for role in ROLES.values():
        for number in (role.friction, role.spin_friction, role.roll_friction):
            assert number.plausible[0] <= number.value <= number.plausible[1]

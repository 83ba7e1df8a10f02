"""What was assumed is tried."""

import pytest
from pytest import approx
from scenes import G, case_text, codes, find, run_case, run_text

PUSH = """
    params: {push: 2.9}
    nodes:
      table: {contact: TABLE, shapes: [{box: [900, 200, 10], at: [0, 0, -5]}]}
      part: {at: [0, 0, 10], free: true, mass: 1, contact: PART, shapes: [{box: [40, 40, 20]}]}
    program: [{load: {body: part, force: [=push, 0, 0]}}, {wait: 0.5}]
    expect: [{signal: part.X, ends: 0, within: 0.1}]
    """


def push(force, table="workpiece", part="workpiece", confirm=True):
    return run_text(PUSH.replace("TABLE", table).replace("PART", part), confirm=confirm, push=force)


def flip(result):
    return next(each["flips_at"] for each in result.to_dict()["assumptions"] if each["flips_at"])


def test_works_that_needs_more_than_the_lowest_friction_says_how_much():
    result = push(2)
    assert result.verdict == "inconclusive" and flip(result) == approx(2 / G, rel=0.01)
    assert "friction of part on table is over 0.2" in result.summary and "as low as 0.12" in result.summary
    assert result.to_dict()["trust"]["trials"] <= 10


def test_works_over_the_whole_range_stands():
    result = push(1.1)
    assert result.verdict == "works" and result.to_dict()["trust"]["trials"] == 2
    assert "unconfirmed" not in result.summary


def test_fails_stays_and_says_which_friction_would_save_it():
    result = push(5)
    assert result.verdict == "fails" and "would work if the friction of part on table is over 0.5" in result.summary
    assert flip(result) == approx(5 / G, rel=0.01)
    assert "would work" not in push(9).summary


def test_without_confirming_nothing_is_tried_and_the_line_says_so():
    result = push(2, confirm=False)
    assert result.verdict == "works" and "unconfirmed" in result.summary and not result.to_dict()["trust"]["trials"]


@pytest.mark.parametrize(("force", "verdict"), [(0.9, "works"), (2, "inconclusive"), (5, "fails")])
def test_both_of_two_own_frictions_that_disagree_are_tried(force, verdict):
    result = push(force, "{friction: 0.1}", "{friction: 0.4}")
    assert result.verdict == verdict and "friction-disputed" in codes(result)


def test_stated_range_is_tried_and_a_stated_number_is_not():
    assert push(2, "{friction: 0.3, friction_range: [0.15, 0.4]}").verdict == "inconclusive"
    assert push(2, "{friction: 0.3}").to_dict()["trust"]["trials"] == 0


def test_frictions_that_are_harmless_alone_are_tried_together():
    """The jaws hold 2 × 22 N × 0.4, or 0.12: 17.6 or 5.3 N. Dragging takes 0.3 of the weight, or 0.8: 3 or 8 N."""
    result = run_text(DRAG, confirm=True)
    assert result.verdict == "inconclusive" and "at 0.12" in result.summary and "at 0.8" in result.summary


DRAG = """
    nodes:
      table: {contact: workpiece, shapes: [{box: [400, 400, 10], at: [0, 0, -5]}]}
      part: {at: [0, 0, 5], free: true, mass: 1, contact: workpiece, shapes: [{box: [20, 90, 10]}]}
      y:
        axis: {slide: y, speed: 50, acceleration: 200}
        nodes:
          gripper:
            at: [0, 0, 5]
            contact: gripper_jaw
            axis: {slide: z, spring: {}}
            grip: {jaws: [l, r], force: 22, speed: 40, start: closed}
            nodes:
              l: {at: [-14, 0, 0], mass: 0.01, axis: {slide: x, limits: [0, 3]}, shapes: [{box: [6, 30, 8]}]}
              r: {at: [14, 0, 0], mass: 0.01, axis: {slide: -x, limits: [0, 3]}, shapes: [{box: [6, 30, 8]}]}
    program: [{move: {y: 20}}]
    expect: [{held: gripper}]
    """


@pytest.mark.parametrize(("force", "verdict"), [(10, "inconclusive"), (14, "works")])
def test_default_acceleration_that_decides_is_a_doubt(force, verdict):
    text = case_text(
        "hold", ("speed: 100, acceleration: =acceleration, servo: {kp: 200 N/mm, force_limit: 300}", "speed: 900")
    )
    result = run_text(
        text.replace("wait: 2", "wait: 0.1").replace("30}", "30, slip_limit: 0.01}"), confirm=True, force=force
    )
    assert result.verdict == verdict
    if verdict == "inconclusive":
        assert flip(result) == approx(1e3 * (2 * 0.3 * force / 0.5 - G), rel=0.02)
    else:
        assert result.to_dict()["lowest_safety_factor"] == approx(2 * 0.3 * force / (0.5 * (G + 5)), rel=0.01)


def test_default_gain_that_decides_is_a_doubt():
    text = """
        nodes: {z: {mass: 5, axis: {slide: z, servo: {force_limit: 100}}}}
        expect: [{signal: z.Position, ends: 0, within: 1}]
        """
    result = run_text(text, confirm=True)
    assert result.verdict == "inconclusive" and flip(result) == approx(5 * G / 1e-3, rel=0.01)


def test_default_speed_of_a_tool_move_is_tried():
    text = """
        nodes: {x: {axis: {slide: x}, nodes: {tip: {}}}}
        program: [{move_tool: {tool: tip, by: [200, 0, 0]}, acceleration: 5000}]
        expect: [{signal: x.Speed, stays: [0, 300]}]
        """
    assert flip(run_text(text, confirm=True)) == approx(3, rel=0.01)


def test_shapes_without_a_mass_are_tried_as_solid_steel():
    text = """
        nodes:
          z:
            mass: 1
            axis: {slide: z, servo: {kp: 100 N/mm, force_limit: 30}}
            nodes: {wrist: {axis: {turn: z}, contact: workpiece, shapes: [{box: [100, 100, 100]}]}}
        expect: [{signal: z.Position, ends: 0, within: 1}]
        """
    assert flip(run_text(text, confirm=True)) == approx((30 / G - 1) / 1e-3, rel=0.02)


def test_library_spin_friction_that_decides_is_a_doubt():
    text = case_text("pinch", ("{box: [20, 80, 80]}", "{sphere: {diameter: 20}}"))
    result = run_text(text, confirm=True, pull=0, twist=2 * 40 * 0.2e-3, hold=0.5)
    assert result.verdict == "inconclusive" and "spin friction" in find(result, "assumption-decides").message


def test_soft_contact_is_tried_against_true_coulomb_friction():
    result = run_text(case_text("shove") + "region: {contacts: mujoco, tolerance: 1}", confirm=True, height=20)
    assert [each["tried"] for each in result.to_dict()["assumptions"]] == [True]
    assert run_case("shove", confirm=True, height=20).to_dict()["assumptions"] == []


def test_assumption_that_is_allowed_at_one_node_hides_no_other():
    other = (
        "  other: {at: [0, 70, 10], free: true, mass: 1, contact: custom, shapes: [{box: [40, 40, 20]}]}\n    program:"
    )
    text = PUSH.replace("TABLE", "workpiece").replace("PART", "workpiece").replace("program:", other)
    text = text.replace("{wait", "{load: {body: other, force: [1.3, 0, 0]}}, {wait")
    text = text.replace("expect: [", "expect: [{signal: other.X, ends: 0, within: 0.1}, ")
    result = run_text(text + "allow: [{code: assumption-decides, node: part}]", confirm=True)
    assert result.verdict == "inconclusive" and "other on table" in result.summary

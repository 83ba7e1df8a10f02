import math

import pytest
from pytest import approx
from scenes import G, case_text, codes, final, find, peak, run_text

LEFT = "axis: {slide: x, limits: [0, 6]}"
RIGHT = "axis: {slide: -x, limits: [0, 6]}"


def hold(*replacements, **params):
    return run_text(case_text("hold", ("wait: 2", "wait: 0.3"), *replacements), **params)


def test_jaws_centre_a_part_that_is_off_to_one_side():
    result = hold(("at: [0, 0, 10]", "at: [1.5, 0, 10]"), force=20)
    assert result.verdict == "works"
    assert final(result, "block.X") == approx(0, abs=0.001)
    assert result.signals["left.Position"] == approx(result.signals["right.Position"], abs=1e-4)


def test_one_fixed_jaw_bears_the_same_force():
    result = hold((f"at: [16, 0, 0], mass: 0.03, {RIGHT}", "at: [14, 0, 0], mass: 0.03"), force=20)
    assert result.verdict == "works"
    assert final(result, "block.X") == approx(1, abs=0.001)
    assert [pair["friction"] for pair in result.to_dict()["pairs"] if "right" in pair["between"]] == [0.3]


def test_geared_jaw_still_gives_the_force_per_jaw():
    result = hold((RIGHT, "axis: {slide: x, follows: {axis: left, ratio: -1}}"))
    assert result.verdict == "works"
    assert final(result, "gripper.GripForce") == approx(8.6, rel=0.01)


def test_jaw_with_a_position_servo_grips_with_kp_times_its_error():
    servo = ", servo: {kp: 10 N/mm, force_limit: 100}}"
    result = hold((LEFT, LEFT[:-1] + servo), (RIGHT, RIGHT[:-1] + servo), force=100)
    assert result.verdict == "works"
    assert final(result, "gripper.GripForce") == approx(10 * (6 - 3), rel=0.01)
    assert "30 N" in find(result, "grip-force-mismatch").message


def test_weight_of_a_held_part_is_no_following_error():
    result = hold()
    assert final(result, "lift.Setpoint") - final(result, "lift.Position") == approx(1.56 * G / 200, rel=0.01)
    assert final(result, "lift.FollowingError") < 1e-4


def test_closing_on_nothing_is_grip_empty():
    result = hold(("at: [0, 0, 10]", "at: [0, 30, 10]"))
    assert result.verdict == "fails"
    assert "left presses on nothing" in find(result, "grip-empty").message
    assert result.summary.startswith("gripper closed on nothing")


def test_opening_lets_go_without_a_failure():
    result = hold(("  - wait: 0.3", "  - open: gripper\n  - wait: 0.3"), force=20)
    assert not {"part-dropped", "grip-slip"} & codes(result)
    assert [outcome.met for outcome in result.expectations] == [False, False]
    assert final(result, "block.Z") == approx(10, abs=0.001)
    assert final(result, "left.Position") == approx(0, abs=0.001)


def test_form_grip_holds_with_any_force_and_says_that_slip_is_not_measured():
    result = hold(("speed: 30}", "speed: 30, mode: form}"), force=0.5)
    assert result.verdict == "inconclusive" and all(outcome.met for outcome in result.expectations)
    assert "slip-not-measured" in codes(result)
    assert not result.signals["gripper.PartSlip"].any()
    assert result.to_dict()["signals"]["gripper.PartSlip"]["note"] == "not measured"
    assert "not measured" in result.expectations[0].detail


def test_form_grip_lets_go_when_opened():
    result = hold(("speed: 30}", "speed: 30, mode: form}"), ("  - wait: 0.3", "  - open: gripper\n  - wait: 0.3"))
    assert peak(result, "block.Z") > 59
    assert final(result, "block.Z") == approx(10, abs=0.001)


def test_part_lost_with_the_limits_off_is_dropped_but_not_slipped():
    result = hold(("speed: 30}", "speed: 30, slip_limit: 0, twist_limit: 0}"), force=5)
    assert "part-dropped" in codes(result) and "grip-slip" not in codes(result)


def test_run_waits_for_a_slip_monitor_that_is_still_counting():
    result = run_text(case_text("pinch"), pull=40.4, hold=0.24)
    assert result.time[-1] > 0.4 and "grip-slip" in codes(result)


def test_slip_just_before_opening_is_not_forgotten():
    text = case_text("insert", ("  - wait: 0.3", "  - open: gripper"), ("z: -20", "z: -2"), ("- held: gripper\n  ", ""))
    assert "grip-slip" in codes(run_text(text, peg=10.07, offset=0))


def test_slip_trips_the_machine():
    result = run_text(case_text("insert", ("slip_limit: 0.5", "slip_limit: 0.5, trip: true")), peg=10.07, offset=0)
    # The limit, 200 ms more at 20 mm/s, and the braking distance.
    assert final(result, "gripper.PartSlip") == approx(0.5 + 4 + 20**2 / (2 * 500), abs=0.15)
    assert "step-skipped" in codes(result)


INSIDE = """
    params: {force: 20}
    nodes:
      ring:
        free: true
        mass: 1
        shapes: [{cylinder: {diameter: 60, length: 20}, cut: [{cylinder: {diameter: 40, length: 20}}]}]
      chuck:
        contact: {role: gripper_jaw, friction: 0.2}
        grip: {jaws: [a, b, c], force: =force, speed: 30, start: closed}
        nodes:
          a:
            mass: 0.02
            axis: &out {slide: x, limits: [0, 5]}
            shapes: &pin [{cylinder: {diameter: 6, length: 16}, at: [15, 0, 0]}]
          b: {rotate: [0, 0, 120], mass: 0.02, axis: *out, shapes: *pin}
          c: {rotate: [0, 0, 240], mass: 0.02, axis: *out, shapes: *pin}
    program: [{wait: 0.4}]
    expect: [{held: chuck}]
    """


@pytest.mark.parametrize(("share", "verdict"), [(1.02, "works"), (0.98, "fails")])
def test_three_jaws_hold_a_ring_from_inside(share, verdict):
    result = run_text(INSIDE, force=share * G / (3 * 0.2))
    assert result.signals["chuck.Holding"][0] == 1
    assert result.verdict == verdict


def test_v_jaws_hold_between_the_two_bounds():
    half_angle, friction, force = math.radians(45), 0.3, 40
    vee = "{box: [16, 40, 20], cut: [{box: [30, 30, 30], rotate: [0, 0, 45], at: [SIDE, 0, 0]}]}"
    text = (
        case_text(
            "pinch",
            ("{box: [20, 80, 80]}", "{cylinder: {diameter: 20, length: 80}}"),
            (
                "{slide: x, limits: [0, 5]}, shapes: [{box: [10, =pad, =pad]}",
                "{slide: x, limits: [0, 9]}, shapes: [" + vee.replace("SIDE", "19"),
            ),
            (
                "{slide: -x, limits: [0, 5]}, shapes: [{box: [10, =pad, =pad]}",
                "{slide: -x, limits: [0, 9]}, shapes: [" + vee.replace("SIDE", "-19"),
            ),
        )
        .replace("=pad", "20")
        .replace("pad: 20, ", "")
    )
    least = 2 * friction * force / (math.sin(half_angle) + friction * math.cos(half_angle))
    most = 2 * friction * force / math.sin(half_angle)
    assert run_text(text, friction=friction, pull=0.98 * least, hold=0.5).verdict == "works"
    assert run_text(text, friction=friction, pull=1.02 * most, hold=0.5).verdict == "fails"


@pytest.mark.parametrize(("share", "verdict"), [(0.98, "works"), (1.02, "fails")])
def test_turning_jaws_press_with_torque_over_arm(share, verdict):
    text = f"""
        gravity: 0
        nodes:
          ball: {{at: [0, 0, -50], free: true, mass: 0.1, shapes: [{{sphere: {{diameter: 20}}}}]}}
          hand:
            contact: {{role: gripper_jaw, friction: 0.5}}
            grip: {{jaws: [left, right], force: 2 N m, speed: 60}}
            nodes:
              left:
                at: [-10, 0, 0]
                mass: 0.05
                axis: {{turn: -y, limits: [-5, 5]}}
                shapes: [{{box: [4, 30, 70], at: [-2, 0, -35]}}]
              right:
                at: [10, 0, 0]
                mass: 0.05
                axis: {{turn: y, limits: [-5, 5]}}
                shapes: [{{box: [4, 30, 70], at: [2, 0, -35]}}]
        program: [{{close: hand}}, {{load: {{body: ball, force: [0, {share * 2 * 0.5 * 2 / 0.05}, 0]}}}}, {{wait: 0.3}}]
        """
    result = run_text(text)
    assert result.verdict == verdict
    assert peak(result, "hand.GripForce") >= 2 - 1e-3


def test_pad_under_force_and_twist_together_follows_the_limit_surface():
    # A square of side 1 that turns about the middle of one edge, integrated by brute force.
    cells = [((i + 0.5) / 200 - 0.5, (j + 0.5) / 200 - 0.5) for i in range(200) for j in range(200)]
    force = sum((x + 0.5) / math.hypot(x + 0.5, y) for x, y in cells) / len(cells)
    torque = sum((x * (x + 0.5) + y * y) / math.hypot(x + 0.5, y) for x, y in cells) / len(cells)
    for share, verdict in ((0.95, "works"), (1.05, "fails")):
        loads = {"pull": share * 40 * force, "twist": share * 40 * 0.02 * torque}
        assert run_text(case_text("pinch"), hold=0.5, **loads).verdict == verdict

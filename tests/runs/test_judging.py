"""Runs whose physics is plain, and whose verdict could still mislead."""

import pytest
from pytest import approx
from scenes import G, case_text, codes, final, find, run_text

BLOW = """
    params: {limit: 200}
    gravity: 0
    nodes:
      stop: {shapes: [{box: [20, 40, 40], at: [29, 0, 0]}]}
      part: {free: true, mass: 1, velocity: [150, 0, 0], shapes: [{box: [20, 20, 20]}]}
    program: [{wait: 0.2}]
    expect: [{contact: [part, stop], stays: [0, =limit]}]
    """
PAD = "[{box: [6, 16, 16]}]"
REST = """
    nodes:
      table: {shapes: [{box: [99, 99, 10], at: [0, 0, -5]}]}
      block: {at: [0, 0, 15], free: true, mass: 1, shapes: [{box: [30, 30, 30]}]}
      ram: {mass: 1, axis: {slide: x, limits: [0, 20], speed: 100, servo: {kind: motor, force_limit: 900}}}
      lift: {axis: {slide: z, speed: 100, acceleration: 1000}}
    """


@pytest.mark.parametrize("force", ["contact: [part, stop]", "signal: part.ContactForce"])
def test_force_limit_that_only_the_step_keeps_is_inconclusive(force):
    text = BLOW.replace("contact: [part, stop]", force)
    assert "stiffness" in find(run_text(text), "impact-inelastic").remedy
    text += "allow: [{code: impact-inelastic}]"
    assert run_text(text).verdict == "works"  # m v / step is 75 N
    result = run_text(text, confirm=True)
    assert result.verdict == "inconclusive" and "stiffness" in find(result, "step-dependent").remedy


@pytest.mark.parametrize(("limit", "verdict"), [(1400, "inconclusive"), (1600, "works")])
def test_slow_blow_passes_if_steel_on_steel_would(limit, verdict):
    assert run_text(BLOW, confirm=True, limit=limit).verdict == verdict  # v √(k m) is 1500 N at 100 kN/mm


def test_bounds_that_are_met_exactly_are_met():
    text = """
    program: [{drive: {ram: 800}}, {move: {lift: 30}}]
    expect:
      - {signal: ram.Position, stays: [0, 20]}
      - {signal: block.Z, stays: [15, 100]}
      - {signal: lift.Speed, stays: [0, 100]}
      - {signal: lift.Position, reaches: 30}
      - {contact: [block, table], stays: [5, 20]}
      - {signal: block.ContactForce, stays: [5, 20]}
    """
    result = run_text(REST + text)
    assert [outcome.met for outcome in result.expectations] == [True] * 6
    assert "ended-early" not in codes(result)


def test_narrow_miss_is_shown_with_enough_digits():
    result = run_text(REST + "program: [{move: {lift: 164.998}}]\n    expect: [{signal: lift.Position, reaches: 165}]")
    assert result.verdict == "fails" and "164.998" in result.summary


def test_run_goes_on_while_a_held_part_slides():
    text = case_text("pinch", ("speed: 30}", "speed: 30, start: closed}"), ("gravity: 0\n", ""))
    text = text[: text.index("program:")] + "expect: [{held: gripper}]"
    assert run_text(text, force=1).verdict == "fails"
    assert run_text(text, force=3).verdict == "works"


def test_window_in_which_no_time_passes_judges_nothing():
    text = """
    program: [{wait: 0.1}, {drive: {ram: 800}, label: clamp}, {wait: 0.3}]
    expect: [{signal: ram.IsTorque, stays: [0, 200], from: clamp, until: clamp}, {signal: block.Z, stays: [0, 99]}]
    """
    result = run_text(REST + text)
    assert result.verdict == "inconclusive" and "no time passed" in result.summary


def test_window_that_opens_as_the_program_ends_and_one_of_a_single_step_both_judge():
    late = "program: [{wait: 0.1}, {drive: {ram: 8}, label: a}]\n"
    late += "    expect: [{signal: ram.IsTorque, stays: [0, 2], from: a}]"
    assert run_text(REST + late).verdict == "fails"
    brief = "program: [{wait: 0.002, label: a}]\n    expect: [{signal: block.ContactForce, stays: [5, 20], until: a}]"
    assert run_text(REST + brief).verdict == "works"


def test_check_that_an_allowed_trip_skips_leaves_the_verdict_open():
    text = case_text("press", ("time: 200 ms", "time: 200 ms, trip: true"))
    text += "  - check: {signal: ram.Position, ends: 30, within: 1}\nallow: [{code: axis-overload}]"
    assert run_text(text, travel=30).verdict == "inconclusive"


@pytest.mark.parametrize(("threshold", "words"), [(100, "never came true"), (-100, "before it began")])
def test_until_that_does_nothing_is_reported(threshold, words):
    step = f"move: {{ram: =travel}}\n    until: {{signal: ram.IsTorque, above: {threshold}}}"
    assert words in find(run_text(case_text("press", ("move: {ram: =travel}", step))), "until-idle").message


@pytest.mark.parametrize("speed", [100, 300, 1000, 2000])
def test_crash_under_no_contact_fails_at_any_speed(speed):
    result = run_text(f"""
        nodes:
          post: {{shapes: [{{box: [20, 20, 20], at: [100, 0, 0]}}]}}
          tool: {{shapes: [{{box: [20, 20, 20]}}], axis: {{slide: x, speed: {speed}, acceleration: 50000}}}}
        program: [{{move: {{tool: 85}}}}]
        expect: [{{no_contact: [tool, post]}}]
        """)
    assert result.verdict == "fails" and "they touched" in result.summary


def test_default_armature_that_overloads_a_small_axis_is_named():
    text = """
        nodes:
          disc:
            material: aluminium
            shapes: [{cylinder: {diameter: 80, length: 10}}]
            axis:
              turn: z
              speed: 720
              acceleration: 3600
              servo: {kp: 50 N m/rad, force_limit: 1.5, following_error: {limit: 1}}
        program: [{move: {disc: 360}}]
        """
    result = run_text(text)
    assert "100% of its inertia" in find(result, "servo-assumed").message
    assert "armature" in find(result, "axis-overload").remedy
    stated = run_text(text.replace("force_limit", "armature: 0, force_limit"))
    assert stated.verdict == "works" and "servo-assumed" not in codes(stated)


def test_gripping_a_fixed_part_is_explained():
    result = run_text(case_text("hold", ("    free: true\n", "")))
    assert "free: true" in find(result, "grasp-unusual").remedy
    assert "fixed to the world" in result.summary


def gripper(name, y):
    return f"""
      {name}_lift:
        at: [0, {y}, 0]
        mass: 1
        axis: {{slide: z, servo: {{kp: 80 N/mm, force_limit: 300, following_error: {{limit: 0.2}}}}}}
        nodes:
          {name}:
            contact: {{role: gripper_jaw, friction: 0.8}}
            grip: {{jaws: [{name}1, {name}2], force: 400, speed: 30, start: {"closed" if name == "a" else "open"}}}
            nodes:
              {name}1: {{at: [-15, 0, 0], mass: 0.03, axis: {{slide: x, limits: [0, 6]}}, shapes: {PAD}}}
              {name}2: {{at: [15, 0, 0], mass: 0.03, axis: {{slide: -x, limits: [0, 6]}}, shapes: {PAD}}}"""


def test_weight_goes_with_the_part_in_a_handover():
    result = run_text(f"""
    nodes:
      bar: {{free: true, mass: 2, shapes: [{{box: [20, 80, 20]}}]}}{gripper("a", -10)}{gripper("b", 10)}
    program: [{{wait: 0.3}}, {{close: b}}, {{wait: 0.4}}, {{open: a}}, {{wait: 0.5}}]
    expect: [{{held: b}}]
    """)
    assert result.verdict == "works", result.summary
    assert final(result, "b_lift.IsTorque") == approx(3.06 * G, rel=0.01)
    assert final(result, "b_lift.FollowingError") < 0.001


def test_second_part_in_the_jaws_is_pointed_out():
    other = "  other: {at: [0, 12, 10], free: true, mass: 0.1, shapes: [{box: [20, 3, 20]}]}\n  lift:"
    text = case_text("hold", ("  lift:", other), ("[6, 14, 14]", "[6, 30, 14]"), ("wait: 2", "wait: 0.1"))
    assert "but only" in find(run_text(text, force=50), "grasp-unusual").message

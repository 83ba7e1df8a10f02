"""A run does not end before its outcome, and starts at rest."""

# ruff: noqa: E501
import numpy as np
import pytest
from pytest import approx
from scenes import G, case_text, codes, final, find, run_case, run_text, scene_from

import mechcheck

TABLE = """
    profiles: {s: {friction: 0.3}}
    nodes:
      table: {contact: s, shapes: [{box: [200, 200, 10], at: [0, 0, -5]}]}
    """
BALL = "  ball: {at: [0, 0, 10], free: true, mass: 1, contact: s, velocity: [100, 0, 0], spin: [0, 573, 0], shapes: [{sphere: {diameter: 20}}]}\n    "
BLOCK = "  block: {at: [0, 0, =10 + drop], free: true, mass: 1, contact: s, shapes: [{box: [40, 40, 20]}]}\n    "


def run_on(result):
    return result.to_dict()["timing"]["run_on_s"]


def test_part_that_rolls_off_after_the_program_is_lost():
    result = run_text(TABLE + BALL + "program: [{wait: 0.1}]\n    expect: [{signal: ball.Z, ends: 10, within: 0.1}]")
    assert result.verdict == "fails" and "ball fell off table at 1.0" in result.summary
    assert result.expectations[0].met and "part-lost" in codes(result)


def test_part_that_is_expected_to_drop_away_may():
    text = TABLE + BALL + "program: [{wait: 1.3}]\n    expect: [{signal: ball.Z, reaches: -20}]"
    assert run_text(text).verdict == "works"
    assert run_text(text.replace("ball.Z, reaches: -20", "ball.Y, stays: [-1, 1]")).verdict == "inconclusive"


@pytest.mark.parametrize(
    ("expected", "verdict"),
    [("ends: 40, within: 1", "inconclusive"), ("stays: [30, 50]", "fails"), ("stays: [0, 50]", "works")],
)
def test_part_that_has_only_begun_to_fall_is_followed_down(expected, verdict):
    text = (
        TABLE
        + BLOCK
        + f"params: {{drop: 30}}\n    program: [{{wait: 0.004}}]\n    expect: [{{signal: block.Z, {expected}}}]"
    )
    assert run_text(text).verdict == verdict


@pytest.mark.parametrize("spring", ["{}", "{damping: 500 N s/m}"])
def test_passive_axis_that_falls_is_followed_to_its_stop(spring):
    result = run_text(f"""
        nodes: {{z: {{mass: 1, axis: {{slide: z, limits: [-20, 0], spring: {spring}}}}}}}
        program: [{{wait: 0.02}}]
        expect: [{{signal: z.Position, ends: 0, within: 3}}]
        """)
    assert result.verdict == "inconclusive" and "did not last" in result.summary
    assert final(result, "z.Position") == approx(-20, abs=0.01)


def test_ends_is_read_at_the_programs_end_of_a_part_that_then_slides_to_rest():
    travel = 1000 * 0.1 - 0.3 * 1e3 * G * 0.1**2 / 2
    text = case_text("slide", ("wait: 1", "wait: 0.1"), ("=speed * speed / (2 * friction * 9810)", str(travel)))
    result = run_text(text)
    assert result.verdict == "works" and result.to_dict()["signals"]["plate.X"]["final"] == approx(travel, abs=1)
    assert final(result, "plate.X") == approx(1000**2 / (2e3 * 0.3 * G), abs=2)


def test_steady_motion_that_is_meant_is_not_run_on():
    assert run_on(run_case("drawer")) == 0
    belt = TABLE.replace("table: {", "table: {axis: {slide: x, belt: running, speed: 100},")
    result = run_text(
        belt
        + BLOCK
        + "params: {drop: 0}\n    program: [{wait: 0.3}]\n    expect: [{signal: block.Speed, ends: 100, within: 1}]"
    )
    assert (result.verdict, run_on(result)) == ("works", 0)


def test_swing_that_goes_no_further_is_no_doubt_but_a_runaway_is():
    text = """
        nodes: {x: {mass: 1, axis: {slide: x, start: 5, spring: {stiffness: 1 N/mm}}}}
        program: [{wait: 0.01}]
        expect: [{signal: x.Position, stays: [-6, .inf]}]
        """
    assert run_text(text).verdict == "works"
    result = run_text(
        text.replace("stiffness: 1 N/mm", "").replace("{wait: 0.01}", "{load: {body: x, force: [1, 0, 0]}}")
    )
    assert result.verdict == "inconclusive" and "5.00 s after" in find(result, "ended-early").message


def test_command_given_as_the_last_step_is_carried_out():
    text = case_text("press", ("  - move: {ram: =travel}\n  - wait: 0.5", "  - set: {ram.Setpoint: =travel}"))
    assert [run_text(text, travel=travel).verdict for travel in (10, 30)] == ["works", "fails"]


def test_simulation_is_finished_only_with_the_outcome_and_may_be_taken_further():
    text = (
        TABLE
        + BLOCK
        + "params: {drop: 30}\n    program: [{wait: 0.004}]\n    expect: [{signal: block.Z, ends: 40, within: 1}]"
    )
    simulation = mechcheck.Simulation(scene_from(text))
    while not simulation.finished:
        simulation.advance(0.002)
    assert simulation.read("block.Z") == approx(10, abs=0.01) and simulation.result().verdict == "inconclusive"
    simulation.advance(0.1)
    assert simulation.result().verdict == "fails"


LIFT = """
    params: {gap: 5}
    profiles: {s: {friction: 0.3}}
    nodes:
      anvil: {contact: s, shapes: [{box: [40, 40, 10], at: [0, 0, =-10 - gap]}]}
      z: {mass: 5, contact: s, shapes: [{box: [60, 60, 10]}], axis: {slide: z, servo: {kp: 50 N/mm, force_limit: 300}}}
      part: {at: [0, 0, 15], free: true, mass: 2, contact: s, shapes: [{box: [20, 20, 20]}]}
    program: [{wait: 0.2}]
    """


@pytest.mark.parametrize(("gap", "sag"), [(5, 7 * G / 50), (0.4, 0.4)])
def test_servo_starts_at_rest_with_what_lies_on_it_or_on_what_stops_it(gap, sag):
    result = run_text(LIFT, gap=gap)
    assert result.signals["z.Position"] == approx(np.full(101, -sag), abs=1e-3)
    assert result.signals["z.IsTorque"] == approx(np.full(101, 50 * sag), abs=0.1)
    assert result.signals["part.Z"] == approx(np.full(101, 15 - sag), abs=1e-3)


def test_arm_starts_where_its_moment_and_its_gain_balance():
    result = run_text("""
        nodes:
          arm:
            mass: 2
            contact: workpiece
            shapes: [{box: [400, 20, 20], at: [200, 0, 0]}]
            axis: {turn: y, servo: {kp: 20 N m/rad, force_limit: 10}}
        program: [{wait: 0.2}]
        """)
    angle = np.radians(result.signals["arm.Position"])
    assert 20 * angle == approx(2 * G * 0.2 * np.cos(angle), rel=1e-4)


@pytest.mark.parametrize(
    ("axis", "program"),
    [
        ("slide: x, spring: {stiffness: 1 N/mm, damping: 5000 N s/m}", "{load: {body: a, force: [20, 0, 0]}}, "),
        ("slide: x, spring: {stiffness: 1 N/mm, damping: 5000 N s/m, rest: 20}", ""),
        ("slide: z, servo: {kind: velocity, kv: 2000 N s/m, force_limit: 30}", ""),
    ],
)
def test_slow_creep_is_not_taken_for_steady_motion(axis, program):
    text = f"nodes: {{a: {{mass: 1, axis: {{{axis}}}}}}}\nprogram: [{program}{{wait: 0.1}}]\n"
    assert run_text(text + "expect: [{signal: a.Position, stays: [-1, 1]}]").verdict == "fails"


def test_belt_that_is_still_gathering_speed_keeps_its_meaning():
    belt = TABLE.replace("table: {", "table: {axis: {slide: x, belt: stopped, speed: 200, acceleration: 500},")
    program = "program: [{drive: {table: 200}}, {wait_for: {signal: block.X, above: 10}}]"
    text = f"{belt}{BLOCK}params: {{drop: 0}}\n    {program}\n    expect: [{{signal: block.X, ends: 10, within: 1}}]"
    assert run_text(text).verdict == "works"

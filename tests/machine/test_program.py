import numpy as np
from pytest import approx
from scenes import case_text, codes, final, find, peak, run_text, verdict_of

GANTRY = """
gravity: 0
signals: {ready: {type: bool}, count: {type: int, initial: 3}}
nodes:
  x:
    axis: {slide: x, speed: 100, acceleration: 1000}
    nodes:
      y:
        axis: {slide: y, speed: 50, acceleration: 1000}
        nodes: {tip: {at: [1, 2, 3], shapes: [{sphere: {diameter: 10}}]}}
  puck: {at: [0, 0, 500], free: true, mass: 2, shapes: [{box: [60, 60, 60]}]}
"""


def run(program, expect=""):
    return run_text(f"{GANTRY}program: [{program}]\nexpect: [{expect}]")


def test_move_keeps_to_a_straight_line():
    result = run("{move: {x: 30, y: 60}}", "{signal: tip.X, ends: 31, within: 0.001}")
    assert result.verdict == "works"
    assert result.signals["y.Position"] == approx(2 * result.signals["x.Position"], abs=1e-4)
    assert result.time[-1] == approx(60 / 50 + 50 / 1000, abs=0.002)


def test_stop_ends_a_move_in_another_branch():
    result = run("{parallel: [{move: {x: 500}}, [{wait: 0.5}, {stop: {axes: [x], deceleration: 5000}}]]}")
    assert verdict_of(result) == "works"
    assert final(result, "x.Position") == approx(100 * 0.5 - 5 + 100**2 / (2 * 5000), abs=0.001)
    assert result.time[-1] == approx(0.52, abs=0.002)


def test_until_ends_a_move_at_a_force():
    until = "move: {ram: 30}\n    speed: 2\n    until: {signal: ram.IsTorque, above: 100}"
    text = case_text("press", ("move: {ram: =travel}", "move: {ram: 19}\n  - " + until), ("limit: 0.2", "limit: 0"))
    result = run_text(text.replace("travel: 10, ", "").replace("{limit: 0, time: 200 ms}", "{limit: 9}"))
    assert result.verdict == "works"
    assert final(result, "ram.IsTorque") == approx(100, abs=3)


def test_wait_for_wakes_on_a_signal_set_in_another_branch():
    result = run(
        "{parallel: [[{wait_for: {signal: ready, is: true}}, {move: {x: 1}}], [{wait: 0.3}, {set: {ready: true}}]]}"
    )
    assert verdict_of(result) == "works"
    assert result.time[np.argmax(result.signals["x.Position"] > 1e-6)] == approx(0.3, abs=0.005)


def test_wait_that_times_out_fails_and_the_program_goes_on():
    result = run("{wait_for: {signal: count, above: 5}, timeout: 0.1}, {move: {x: 1}}")
    assert result.verdict == "fails"
    assert find(result, "wait-timeout").time == approx(0.1)
    assert "it is 3" in result.summary
    assert final(result, "x.Position") == approx(1)


def test_move_that_times_out_can_be_allowed():
    text = case_text("press", (", following_error: {limit: 0.2, time: 200 ms}", ""))
    assert "anvil" in find(run_text(text, travel=30), "move-timeout").message
    allowed = run_text(
        text + "expect: [{signal: ram.Position, reaches: 20}]\nallow: [{code: move-timeout, node: ram}]", travel=30
    )
    assert allowed.verdict == "works" and find(allowed, "move-timeout").allowed
    assert "move-timeout" in allowed.summary


def test_overload_trips_all_axes_and_ends_the_program():
    result = run_text(case_text("press", ("time: 200 ms", "time: 200 ms, trip: true")), travel=60)
    assert codes(result) >= {"axis-overload", "step-skipped"} and "move-timeout" not in codes(result)
    assert final(result, "ram.Setpoint") == approx(20 - 0.49 + 0.2 + 0.2 * 20 + 20**2 / 1000, abs=0.1)


def test_repeat_runs_its_steps_and_a_check_keeps_its_first_failure():
    steps = "[{load: {body: puck, force: [2, 0, 0]}}, {wait: 0.1}, {check: {signal: puck.Speed, stays: [0, 250]}}]"
    result = run(f"{{repeat: {{times: 4, steps: {steps}}}}}")
    assert result.verdict == "fails" and result.time[-1] == approx(0.4)
    assert (result.expectations[0].measured, result.expectations[0].time) == approx((300, 0.3))


def test_load_ramps_from_the_one_it_replaces():
    result = run(
        "{load: {body: puck, force: [4, 0, 0]}}, {wait: 0.1},"
        "{load: {body: puck, force: [0, 0, 0], ramp: 0.2}}, {wait: 0.5}"
    )
    assert final(result, "puck.Speed") == approx(2000 * (0.1 + 0.2 / 2), rel=0.01)


def test_load_off_centre_turns_the_body():
    result = run("{load: {body: puck, force: [0, 1, 0], at: [30, 0, 0]}}, {wait: 0.05}")
    assert final(result, "puck.Turn") == approx(np.degrees(0.03 / (2 * 0.06**2 / 6)) * 0.05 * 0.052 / 2, rel=0.01)
    assert peak(result, "puck.Tilt") < 1e-9


def test_windows_limit_an_expectation_to_labelled_steps():
    program = "{move: {x: 20}}, {move: {y: 5}, label: across}, {wait: 0.1, label: rest}, {move: {x: -10}}"
    result = run(
        program,
        """{signal: x.Position, stays: [19.9, 20.1], from: across, until: rest},
           {signal: x.Position, stays: [19.9, 20.1], from: across},
           {signal: x.Position, reaches: -5, until: rest},
           {signal: x.Position, reaches: -5},
           {signal: x.Position, reaches: 25}""",
    )
    assert [outcome.met for outcome in result.expectations] == [True, False, False, True, False]
    assert [outcome.measured for outcome in result.expectations] == approx([20, -10, 0, -10, 20], abs=1e-5)


def test_contact_expectations_sum_over_children():
    expect = """
expect:
  - {contact: [gripper, block], stays: [39.9, 40.1], from: up}
  - {contact: [left, block], stays: [0, 15]}
  - {no_contact: [block, table], from: rest}
  - {no_contact: [gripper, table]}
  - {no_contact: [block, table]}
"""
    text = case_text("hold", ("{lift: 50}", "{lift: 50}\n    label: up"), ("wait: 2", "wait: 0.1\n    label: rest"))
    result = run_text(text[: text.index("expect:")] + expect, force=20)
    assert [outcome.met for outcome in result.expectations] == [True, False, True, True, False]

"""Wiring, the steps that choose and copy, and what a scene says of itself."""

import pytest
from scenes import codes, final, find, run_text, scene_from, verdict_of

import mechcheck

SLIDE = """
nodes:
  x: {axis: {slide: x, speed: 100, acceleration: 1e6}}
signals: {go: {type: bool}, count: {type: int}, level: {initial: 2.6}}
"""


def test_wiring_sees_a_pulse_that_takes_no_time():
    wiring = "wiring: [{when: {signal: go, is: true}, then: [{copy: {from: count, to: count, offset: 1}}]}]\n"
    result = run_text(SLIDE + wiring + "program: [{repeat: {times: 3, steps: [{set: {go: 1}}, {set: {go: 0}}]}}]")
    assert final(result, "count") == 3


def test_copy_rounds_for_a_whole_number_and_feeds_an_earlier_wire():
    wiring = "wiring: [{copy: {from: count, to: x.Setpoint, scale: 2}}, {copy: {from: level, to: count}}]\n"
    result = run_text(SLIDE + wiring + "program: [{arrive: [x]}]")
    assert final(result, "x.Position") == pytest.approx(6) and result.time[-1] == pytest.approx(0.06, abs=0.003)


def test_wiring_that_never_settles_does_not_hang_the_run():
    wiring = "wiring: [{when: {signal: go, is: true}, then: [{set: {go: 0}}], otherwise: [{set: {go: 1}}]}]\n"
    assert run_text(SLIDE + wiring + "program: [{wait: 0.02}]").time[-1] == pytest.approx(0.02)


def test_slower_pace_from_another_branch_is_no_timeout():
    result = run_text(SLIDE + "program: [{parallel: [{move: {x: 20}}, [{wait: 0.1}, {set: {x.TargetSpeed: 5}}]]}]")
    assert verdict_of(result) == "works" and result.time[-1] == pytest.approx(0.1 + 10 / 5, abs=0.003)


def test_move_at_no_pace_times_out():
    result = run_text(SLIDE + "region: {timestep: 100 ms}\nprogram: [{set: {x.TargetSpeed: 0}}, {move: {x: 5}}]")
    assert "move-timeout" in codes(result) and result.time[-1] < 12


def test_arrive_fails_for_an_axis_that_is_too_weak():
    lift = "nodes: {z: {mass: 1, axis: {slide: z, limits: [0, 50], servo: {force_limit: 5}}}}\n"
    assert "move-timeout" in codes(run_text(lift + "program: [{set: {z.Setpoint: 10}}, {arrive: [z]}]"))


@pytest.mark.parametrize(("level", "position"), [(2, 1), (3, 2)])
def test_when_needs_all_its_conditions(level, position):
    conditions = f"[{{signal: go, is: false}}, {{signal: level, above: {level}}}]"
    steps = f"program: [{{when: {conditions}, then: [{{move: {{x: 1}}}}], otherwise: [{{move: {{x: 2}}}}]}}]"
    assert final(run_text(SLIDE + steps), "x.Position") == pytest.approx(position)


def test_failure_before_a_doubt_stands_and_one_after_it_does_not():
    late, doubt = "{wait_for: {signal: go, is: true}, timeout: 0.01}, {wait: 0.01}", "{doubt: The hose is missing.}"
    assert run_text(f"{SLIDE}program: [{late}, {doubt}]").verdict == "fails"
    assert run_text(f"{SLIDE}program: [{doubt}, {late}]").verdict == "inconclusive"


@pytest.mark.parametrize(("code", "verdict"), [("model-changed", "works"), ("not-modelled", "inconclusive")])
def test_remark_is_a_problem_of_every_run(code, verdict):
    result = run_text(f"{SLIDE}remarks: [{{code: {code}, text: No hose., node: hose}}]")
    assert verdict_of(result) == verdict and (find(result, code).message, find(result, code).node) == (
        "No hose.",
        "hose",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wiring: [{wait: 1}]", "a `copy` or a `when`"),
        ("wiring: [{when: {signal: go, is: true}, then: [{wait: 1, label: a}]}]", "no `label`"),
        ("wiring: [{copy: {from: go, to: x.Position}}]", "cannot be set"),
        ("wiring: [{when: {signal: go, is: true}, then: [{wait: 3000}, {wait: 3000}]}]", "the limit is 3600"),
        ("program: [{when: {signal: go, is: true}}]", "has no steps"),
        ("program: [{wait: 1, then: [{wait: 1}]}]", "`then` has no effect"),
        ("program: [{arrive: []}]", "names no axis"),
        ("remarks: [{code: grip-slip, text: a}]", "`not-modelled`"),
        ("profiles: {a: {assumed: true}}", "without `friction`"),
        ("profiles: {a: {if_mujoco: {solmix: 2}}}", "needs `solref`"),
    ],
)
def test_mistake_is_named(text, cause):
    with pytest.raises(mechcheck.SceneError, match=cause):
        scene_from(SLIDE + text)


@pytest.mark.parametrize(
    ("grip", "cause"),
    [("{reach: 5}", "`mode: form`"), ("{watch: true}", "two or more jaws"), ("{force: 5}", "needs `jaws`")],
)
def test_grip_needs_jaws_or_a_reach(grip, cause):
    with pytest.raises(mechcheck.SceneError, match=cause):
        scene_from(f"nodes: {{hand: {{grip: {grip}}}}}")

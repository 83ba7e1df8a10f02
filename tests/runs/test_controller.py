"""Controllers in Python."""

import pytest
from scenes import codes, final, find, scene_from, verdict_of

import mechcheck

SCENE = """
nodes:
  x: {mass: 1, axis: {slide: x, limits: [0, 50], speed: 100, acceleration: 1000}}
  y: {mass: 1, axis: {slide: y, limits: [0, 50], speed: 100, acceleration: 1000, commanded_by: policy}}
"""
PROGRAM = "program: [{move: {x: 20}}, {wait: 0.3}]"


def run(act, text=SCENE + PROGRAM, **options):
    return mechcheck.run(scene_from(text), controller=mechcheck.Controller(act, **{"period": 0.01} | options))


def test_policy_follows_the_programs_axis_at_its_own_period():
    times = []

    def follow(time, signals):
        times.append(time)
        return {"y.Setpoint": min(max(signals["x.Position"], 0), 50)}

    result = run(follow, trained_step=0.002)
    assert times == pytest.approx([0.01 * count for count in range(len(times))])
    assert final(result, "y.Position") == pytest.approx(20, abs=1e-3)
    assert verdict_of(result) == "works" and "controller-step-mismatch" not in codes(result)


def test_step_of_the_training_is_held_against_the_regions():
    result = run(lambda time, signals: {"y.Setpoint": 1}, SCENE, duration=0.2, trained_step=0.005)
    assert result.time[-1] == pytest.approx(0.2)
    assert "5 ms, but the scene runs at 2 ms" in find(result, "controller-step-mismatch").message


@pytest.mark.parametrize(
    ("commands", "options", "error", "words"),
    [
        ({"x.Setpoint": 1}, {}, ValueError, "The program commands"),
        ({"y.Setpoint": 60}, {}, ValueError, "takes 0 mm to 50 mm"),
        ({"y.Setpiont": 1}, {}, KeyError, "Did you mean"),
        ([1.0], {}, TypeError, "returns its commands"),
        (None, {"period": 0.003}, ValueError, "whole number"),
        (None, {"period": 0}, ValueError, "above 0"),
        (None, {"text": SCENE}, ValueError, "needs a duration"),
    ],
)
def test_mistakes_of_a_controller_are_named(commands, options, error, words):
    with pytest.raises(error, match=words):
        run(lambda time, signals: commands, **options)

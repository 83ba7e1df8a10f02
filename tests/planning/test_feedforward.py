"""Feed-forward keeps soft servos on their setpoints, and hides nothing."""

import numpy as np
import pytest
from planning.robots import READY, arm, arm_pose, arm_track, off_line
from pytest import approx
from scenes import G, codes, final, run_text, scene_from

import mechcheck

MOVE = "{move_tool: {tool: tcp, at: [300, 400, 200], rotate: [180, 20, 150]}, speed: 250, timeout: 2.4}"


def stray(servo):
    return off_line(arm_track(run_text(arm([MOVE], servo=servo)), "Position")[0], arm_pose(*READY)[0], [300, 400, 200])


def test_soft_arm_keeps_within_a_tenth_of_a_millimetre_of_its_line():
    assert stray(", damping: 5 N m s/rad") < 0.1
    assert stray(", feedforward: false") > 2


def lift(servo, program):
    return f"""
        nodes:
          z:
            mass: 10
            axis:
              slide: z
              servo: {{kp: 20 N/mm, armature: 2, following_error: {{limit: 0.5}}, {servo}}}
        program: {program}
        """


SETTLE = "[{move_tool: {tool: z, by: [0, 0, 1]}}, {wait: 0.5}]"


def test_axis_sags_by_load_over_kp_without_it():
    result = run_text(lift("force_limit: 500, feedforward: false", SETTLE))
    assert final(result, "z.Position") == approx(1 - 10 * G / 20, abs=1e-3)
    assert final(result, "z.FollowingError") == approx(0, abs=1e-3)


def test_it_is_the_default_under_a_tool_move_only():
    result = run_text(lift("force_limit: 500", SETTLE))
    assert result.signals["z.Position"] == approx(result.signals["z.Setpoint"], abs=1e-6)
    assert result.signals["z.FollowingError"].max() < 1e-6 and final(result, "z.IsTorque") == approx(10 * G)
    assert sum("feed-forward" in problem.message for problem in result.problems if problem.code == "servo-assumed") == 1
    assert final(run_text(lift("force_limit: 500", "[{wait: 0.5}]")), "z.Position") == approx(-10 * G / 20, abs=1e-3)


def test_torque_is_mass_times_acceleration():
    move = "[{move: {z: 100}, speed: 300, acceleration: 2000}]"
    result = run_text(lift("force_limit: 500, feedforward: true", move))
    assert result.signals["z.IsTorque"].max() == approx(10 * G + (10 + 2) * 2, rel=1e-3)
    assert result.signals["z.FollowingError"].max() < 1e-6


def test_outside_force_still_shows():
    push = "[{load: {body: z, force: [0, 0, -40]}}, {wait: 0.5}]"
    result = run_text(lift("force_limit: 500, feedforward: true", push))
    assert (final(result, "z.FollowingError"), final(result, "z.IsTorque")) == approx((40 / 20, 10 * G + 40), rel=1e-3)
    assert "axis-overload" in codes(result)


def test_it_stays_within_the_force_limit():
    result = run_text(lift("force_limit: 80, feedforward: true", "[{wait: 0.3}]"))
    assert result.signals["z.IsTorque"].max() == approx(80) and "axis-overload" in codes(result)
    assert final(result, "z.Speed") == approx(-(10 * G - 80) / 12 * result.time[-1] * 1e3, rel=0.02)


@pytest.mark.parametrize("mode", ["friction", "form"])
def test_held_part_is_carried_without_error(mode):
    pad = "mass: 0.05, shapes: [{box: [30, 4, 30]}]"
    result = run_text(f"""
        nodes:
          part: {{at: [400, 0, 0], free: true, mass: 2, shapes: [{{box: [60, 20, 60]}}]}}
          swing:
            mass: 1
            axis: {{turn: y, speed: 120, acceleration: 600, jerk: 6000, servo: {{kp: 500 N m/rad, feedforward: true}}}}
            nodes:
              hand:
                at: [400, 0, 0]
                grip: {{jaws: [left, right], force: 200, start: closed, mode: {mode}}}
                nodes:
                  left: {{at: [0, -13, 0], axis: {{slide: y, limits: [0, 5]}}, {pad}}}
                  right: {{at: [0, 13, 0], axis: {{slide: -y, limits: [0, 5]}}, {pad}}}
        program: [{{move: {{swing: -45}}}}]
        """)
    # Unaided, the part's inertia would make it lag by 2 kg × 0.4² m² × 10.5 rad/s² / kp = 0.38°.
    assert np.abs(result.signals["swing.Position"] - result.signals["swing.Setpoint"]).max() < 0.004


def test_only_a_position_servo_takes_it():
    with pytest.raises(mechcheck.SceneError, match="`feedforward` has no effect"):
        scene_from(lift("kind: velocity, feedforward: true", "[]"))

"""Tool moves, against closed-form kinematics."""

import math

import numpy as np
import pytest
from planning.robots import READY, arm, arm_pose, arm_track, off_line, scara, steps, two_link
from pytest import approx
from scenes import codes, final, find, run_text, scene_from

import mechcheck
from mechcheck.planning import Chain, ToolPose, solve

HOME = arm_pose(*READY)[0]
FAST = "speed: 500, acceleration: 4000"


def gantry(program, x="", extra=""):
    axes = f"x: {{axis: {{slide: x{x}}}, nodes: {{y: {{axis: {{slide: y}}, nodes: {{tcp: {{at: [0, 0, 50]}}}}}}}}}}"
    return f"nodes:\n  {axes}\n{extra}program:\n{steps(program)}"


def rate(result, values, order):
    return np.diff(values, order, axis=0) / (result.time[1] - result.time[0]) ** order


def angle_between(a, b):
    return math.degrees(2 * math.asin(min(np.linalg.norm(a - b) / math.sqrt(8), 1)))


def test_line_is_straight_to_a_micron_and_turns_evenly():
    goal = "tool: tcp, at: [300, 400, 200], rotate: [180, 0, 120]"
    result = run_text(arm([f"{{move_tool: {{{goal}}}, {FAST}}}"]))
    points, rotations = arm_track(result)
    assert points[-1] == approx([300, 400, 200], abs=1e-6)
    assert off_line(points, HOME, [300, 400, 200]) < 1e-3
    shares = np.linalg.norm(points - HOME, axis=1) / math.dist(HOME, [300, 400, 200])
    # The arm starts at [180, 0, 180], so the tool turns by 60° about Z.
    assert [angle_between(rotations[0], each) for each in rotations] == approx(60 * shares, abs=1e-3)
    assert np.linalg.norm(rate(result, points, 1), axis=1).max() == approx(500, rel=1e-3)


def test_jerk_is_limited_by_default_and_said():
    result = run_text(gantry([f"{{move_tool: {{tool: tcp, by: [300, 400, 0]}}, {FAST}}}"]))
    assert np.abs(rate(result, result.signals["y.Setpoint"], 3)).max() == approx(0.8 * 4000 / 0.1, rel=1e-3)
    assert result.time[-1] == approx(500 / 500 + 500 / 4000 + 0.1, abs=0.003)
    assert "0.1 s" in find(result, "motion-assumed").message


@pytest.mark.parametrize("step", ["move_tool: {tool: tcp, by: [100, 0, 0]}", "move: {x: 100}"])
def test_written_jerk_is_kept(step):
    result = run_text(gantry([f"{{{step}, speed: 200, acceleration: 1000, jerk: 20000}}"]))
    assert result.time[-1] == approx(100 / 200 + 200 / 1000 + 1000 / 20000, abs=0.003)
    assert "motion-assumed" not in codes(result)


def test_pure_turn_runs_at_the_angular_speed():
    move = "{move_tool: {tool: tcp, frame: tcp, rotate: [0, 0, 90]}, speed: 180 deg/s, acceleration: {angular: 1800}}"
    result = run_text(scara([move]))
    assert (final(result, "tcp.Position"), result.signals["tcp.Speed"].max()) == approx((90, 180))


@pytest.mark.parametrize("path", ["line", "joint"])
@pytest.mark.parametrize("sign", [1, -1])
def test_scara_keeps_its_elbow(path, sign):
    goal = f"tool: tcp, at: [150, 300, -40], rotate: [0, 0, 30], path: {path}"
    result = run_text(scara([f"{{move_tool: {{{goal}}}, {FAST}}}"], elbow=f"start: {60 * sign}"))
    shoulder, elbow = two_link(150, 300, sign)
    ends = [final(result, f"{name}.Position") for name in ("shoulder", "elbow", "quill", "tcp")]
    assert ends == approx([shoulder, elbow, -40, 30 - shoulder - elbow], abs=1e-4)
    if path == "joint":
        assert result.signals["quill.Setpoint"] / -40 == approx(
            result.signals["shoulder.Setpoint"] / shoulder, abs=1e-6
        )


def test_other_elbow_is_taken_only_for_a_limit_and_said():
    move = "move_tool: {tool: tcp, at: [400, 0, 0], path: joint}"
    result = run_text(scara([move], shoulder="limits: [-10, 90]"))
    assert (final(result, "shoulder.Position"), final(result, "elbow.Position")) == approx(two_link(400, 0, -1))
    assert "configuration" in find(result, "motion-adjusted").message


def test_six_axes_keep_their_configuration_however_far_the_pose():
    chain, random = Chain(scene_from(arm(["wait: 0"])), "tcp"), np.random.default_rng(1)
    for _ in range(15):
        # The elbow and the wrist stay bent the same way, and the hand in front of the base.
        wanted = random.uniform([-170, 0, 20, -170, 15, -170], [170, 50, 110, 170, 120, 170])
        position, rotation = arm_pose(*wanted)
        assert np.degrees(solve(chain, ToolPose(position / 1e3, rotation), np.radians(READY))) == approx(
            wanted, abs=1e-5
        )


@pytest.mark.parametrize("path", ["line", "joint"])
@pytest.mark.parametrize(("limits", "first"), [("", 30), (", limits: [0, 10]", 10), (", limits: [-10, 0]", 0)])
def test_spare_axes_share_the_motion_within_their_limits(path, limits, first):
    nodes = f"nodes: {{a: {{axis: {{slide: x{limits}}}, nodes: {{b: {{axis: {{slide: x}}}}}}}}}}\n"
    result = run_text(f"{nodes}program: [{{move_tool: {{tool: b, at: [60, 0, 0], path: {path}}}, {FAST}}}]")
    assert (final(result, "a.Position"), final(result, "b.Position")) == approx((first, 60 - first), abs=1e-3)


def test_arm_on_a_rail_stays_on_its_line():
    text = arm([f"{{move_tool: {{tool: tcp, by: [-100, 500, -100]}}, {FAST}}}"])
    result = run_text(text.replace("nodes:\n  ", "nodes:\n  rail:\n    axis: {slide: y}\n    nodes:\n      ", 1))
    points = arm_track(result)[0] + np.outer(result.signals["rail.Setpoint"], [0, 1, 0])
    assert points[-1] - HOME == approx([-100, 500, -100], abs=1e-6) and 0 < final(result, "rail.Position") < 500
    assert off_line(points, HOME, points[-1]) < 1e-3
    assert np.abs(rate(result, result.signals["rail.Setpoint"], 2)).max() < 4000


def test_geared_axis_follows_its_leader_and_a_free_orientation_needs_no_wrist():
    result = run_text("""
        nodes:
          motor: {axis: {turn: z, start: 120}}
          shoulder:
            axis: {turn: z}
            nodes:
              elbow:
                at: [300, 0, 0]
                axis: {turn: z, follows: {axis: motor, ratio: 0.5}}
                nodes: {tcp: {at: [200, 0, 0]}}
        program: [{move_tool: {tool: tcp, at: [300, 250, 0], rotate: free}, speed: 500}]
        """)
    shoulder, elbow = two_link(300, 250)
    assert (final(result, "shoulder.Position"), final(result, "motor.Position")) == approx((shoulder, 2 * elbow))


def test_frames_turn_and_shift_the_goal():
    fixture = "  fixture: {at: [100, 20, 50], rotate: [0, 0, 90]}\n"
    program = [
        f"{{move_tool: {{tool: tcp, frame: fixture, {goal}}}, {FAST}}}" for goal in ("at: [5, 0, 0]", "by: [0, 7, 0]")
    ]
    result = run_text(gantry(program, extra=fixture))
    assert (final(result, "x.Position"), final(result, "y.Position")) == approx((93, 25))
    result = run_text(arm([f"{{move_tool: {{tool: tcp, frame: tcp, by: [0, 0, 30]}}, {FAST}}}"]))
    assert arm_track(result)[0][-1] == approx(HOME - [0, 0, 30])


def test_line_is_slowed_to_the_rates_of_the_axes():
    move = "{move_tool: {tool: tcp, at: [200, 300, 300]}, speed: 2000, acceleration: 20000}"
    result = run_text(arm([move], axis=", speed: 90, acceleration: 400, jerk: 3000"))
    setpoints = np.column_stack([result.signals[f"a{n}.Setpoint"] for n in range(1, 7)])
    speed, acceleration, jerk = (np.abs(rate(result, setpoints, order)).max() for order in (1, 2, 3))
    assert 50 < speed <= 90.01 and acceleration <= 400.1 and jerk <= 3100
    assert "in place of 2000 mm/s" in find(result, "motion-adjusted").message


LONG = f"move_tool: {{tool: tcp, by: [-100, 500, 0]}}, {FAST}"


@pytest.mark.parametrize(
    "step",
    [
        f"{{{LONG}, until: {{signal: a1.Position, above: 15}}}}",
        f"parallel: [{{{LONG}}}, [{{wait: 0.4}}, {{stop: {{axes: [a5]}}}}]]",
        f"parallel: [{{{LONG}}}, [{{wait: 0.4}}, {{stop: {{deceleration: 2000}}}}]]",
    ],
)
def test_braking_stays_on_the_line(step):
    result = run_text(arm([step, "wait: 0.01"]))
    points = arm_track(result)[0]
    assert off_line(points, HOME, HOME + np.array([-100, 500, 0])) < 1e-3
    assert 100 < points[-1, 1] < 250 and points[-1] == approx(points[-4], abs=1e-9)
    if "deceleration" not in step:
        assert np.linalg.norm(rate(result, points, 2), axis=1).max() < 4000 * 1.02


def test_trip_brakes_on_the_line():
    push = "[{wait: 0.3}, {load: {body: tcp, force: [0, 0, -60], at: [0, 0, 0]}}]"
    watch = ", following_error: {limit: 0.1, time: 20 ms, trip: true}"
    result = run_text(arm([f"parallel: [{{{LONG}}}, {push}]"], servo=watch))
    points = arm_track(result)[0]
    assert "axis-overload" in codes(result) and points[-1, 1] < 300
    assert off_line(points, HOME, HOME + np.array([-100, 500, 0])) < 1e-3


def test_move_goes_on_from_where_an_earlier_one_really_ended():
    search = f"{{move_tool: {{tool: tcp, by: [-80, 0, 0]}}, {FAST}, until: {{signal: x.Position, below: -1}}}}"
    result = run_text(gantry([search, f"{{move_tool: {{tool: tcp, by: [100, 0, 0]}}, {FAST}}}"]))
    assert final(result, "x.Position") == approx(result.signals["x.Position"].min() + 100)
    result = run_text(gantry([search, "move_tool: {tool: tcp, by: [100, 0, 0]}"], x=", limits: [-100, 30]"))
    assert result.verdict == "fails" and "past its limit of 30 mm" in find(result, "tool-move-refused").message


def test_move_waits_for_an_earlier_command_and_refuses_a_forced_axis():
    result = run_text(gantry(["set: {x.Setpoint: 5}", "move_tool: {tool: tcp, by: [5, 0, 0]}"]))
    assert final(result, "x.Position") == approx(10)
    simulation = mechcheck.Simulation(scene_from(gantry(["wait: 0.01", "move_tool: {tool: tcp, by: [5, 0, 0]}"])))
    simulation.force("y.Setpoint", 0)
    simulation.advance(0.02)
    assert "y is forced" in find(simulation.result(), "tool-move-refused").message


def test_move_to_where_the_tool_is_takes_no_time():
    program = [f"move_tool: {{tool: tcp, by: [0, 0, 0], path: {path}}}" for path in ("line", "joint")]
    assert run_text(arm(program)).time[-1] <= 0.002

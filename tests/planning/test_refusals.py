"""What is wrong with a tool move is found when the scene is loaded."""

import math

import pytest
from planning.robots import arm, scara, two_link
from scenes import scene_from

import mechcheck


def errors(text):
    with pytest.raises(mechcheck.SceneError) as caught:
        scene_from(text)
    return [problem for problem in caught.value.problems if problem.severity == "error"]


def only(text):
    (error,) = errors(text)
    return error


@pytest.mark.parametrize("path", ["line", "joint"])
def test_pose_beyond_the_reach_says_how_far(path):
    error = only(scara([f"{{move_tool: {{tool: tcp, at: [360, 480, 0], path: {path}}}, label: place}}"]))
    assert (error.code, error.line, error.path, error.node) == ("tool-unreachable", 12, "program[0]", "tcp")
    assert '"place"' in error.message and "out of reach by 100 mm" in error.message


@pytest.mark.parametrize("path", ["line", "joint"])
def test_scara_cannot_tilt(path):
    error = only(scara([f"move_tool: {{tool: tcp, at: [300, 0, 0], rotate: [10, 0, 0], path: {path}}}"]))
    assert "orientation is then missed by 10°" in error.message and "rotate: free" in error.remedy


def test_line_through_the_dead_zone_is_unreachable_though_its_ends_are_not():
    error = only(scara([f"move_tool: {{tool: tcp, at: [{x}, 40, 0]}}" for x in (300, -300)]))
    assert error.code == "tool-unreachable" and error.path == "program[1]"
    assert "300 mm along the line of 600 mm" in error.message and "by 60 mm" in error.message


@pytest.mark.parametrize("path", ["line", "joint"])
def test_joint_limit_names_the_axis_and_the_angle(path):
    error = only(
        scara([f"move_tool: {{tool: tcp, at: [200, 0, 0], path: {path}}}"], elbow="start: 60, limits: [0, 120]")
    )
    assert error.code == "tool-joint-limit" and f"elbow would need {two_link(200, 0)[1]:.4g}°" in error.message


def test_limit_in_the_middle_of_a_line_is_found():
    error = only(
        scara(
            [f"move_tool: {{tool: tcp, at: [{x}, 200, 0]}}" for x in (300, -300)], elbow="start: 60, limits: [0, 120]"
        )
    )
    # At 120°, the tool is √(300² + 200² − 300 × 200) from the base.
    met = float(error.message.partition("meets the limit ")[2].split()[0])
    assert met == pytest.approx(300 - math.sqrt(70000 - 200**2), abs=0.1)
    assert f"elbow would need {two_link(0, 200)[1]:.4g}°" in error.message


def test_line_past_the_aligned_wrist_is_singular_but_point_to_point_is_not():
    # The hand points along X. Its wrist is straight where the forearm is level, at a height of 163 + 425 mm.
    there = "move_tool: {tool: tcp, at: [492, 0.2, 638], rotate: [0, 90, 0], path: joint}"
    error = only(arm([there, "move_tool: {tool: tcp, by: [0, 0, -100]}"]))
    assert error.code == "tool-singular" and ("a4 would" in error.message or "a6 would" in error.message)
    assert float(error.message.partition("singularity ")[2].split()[0]) == pytest.approx(50, abs=2)
    scene_from(arm([there, "move_tool: {tool: tcp, by: [0, 0, -100], path: joint}"]))


def test_stretched_arm_cannot_start_a_line_inwards():
    assert only(scara(["move_tool: {tool: tcp, by: [-50, 0, 0]}"], elbow="start: 0")).code == "tool-singular"
    scene_from(scara(["move_tool: {tool: tcp, by: [-50, 0, 0], path: joint}"], elbow="start: 0"))


def test_all_mistakes_come_at_once_and_none_twice():
    goals = [
        "at: [700, 0, 0]",
        "by: [0, 0, -5]",
        "at: [300, 0, 0]",
        "rotate: [20, 0, 0]",
        "at: [300, 9, 0]",
        "by: [0, 0, 9]",
    ]
    found = errors(scara([f"move_tool: {{tool: tcp, {goal}}}" for goal in goals]))
    assert [(error.path, error.code) for error in found] == [
        ("program[0]", "tool-unreachable"),
        ("program[3]", "tool-unreachable"),
        ("program[5]", "tool-joint-limit"),
    ]


def test_laps_moves_and_branches_are_followed():
    lap = "repeat: {times: %d, steps: [{move_tool: {tool: tcp, by: [0, 0, -20]}}]}"
    before = "parallel: [{move: {quill: -40}}, {wait: 1}]"
    scene_from(scara([before, lap % 5]))
    error = only(scara([before, lap % 9]))
    assert error.path == "program[1].repeat.steps[0]" and "would need -160 mm" in error.message


def test_tool_moves_count_towards_the_time_limit():
    there_and_back = "[{move_tool: {tool: tcp, by: [0, 0, -100]}}, {move_tool: {tool: tcp, by: [0, 0, 100]}}]"
    lap = 2 * (100 / 100 + 100 / 1000 + 0.1)
    assert f"{100000 * lap:.6g} s" in only(scara([f"repeat: {{times: 100000, steps: {there_and_back}}}"])).message


def test_passive_axis_is_said_to_stay():
    text = scara(["move_tool: {tool: tcp, by: [5, 0, 0]}"]).replace("limits: [-150, 0]}", "spring: {}}, mass: 1")
    assert any("as if quill stayed" in problem.message for problem in scene_from(text).problems)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("move_tool: {tool: tcp}", "no goal"),
        ("move_tool: {tool: tpc, by: [1, 0, 0]}", "Did you mean `tcp`"),
        ("move_tool: {tool: table, by: [1, 0, 0]}", "No axis"),
        ("move_tool: {tool: tcp, at: [1, 0, 0], by: [1, 0, 0]}", "only one of"),
        ("move_tool: {tool: tcp, by: [1, 0, 0], frame: elbow}", "can move"),
        ("move_tool: {tool: tcp, at: [1, 0, 0], frame: tcp}", "Write `by`"),
        ("move_tool: {tool: tcp, rotate: [0, 0, 270], frame: tcp}", "shortest way"),
        ("move_tool: {tool: tcp, by: [1, 0, 0], rotate: any}", "or `free`"),
        ("move_tool: {tool: tcp, by: [1, 0, 0], path: linear}", "`line`"),
        ("move_tool: {tool: tcp, by: [1, 0, 0], speed: 5}", "beside `move_tool`"),
        ("{move_tool: {tool: tcp, rotate: [0, 0, 9]}, speed: 5}", "only turns"),
        ("{move_tool: {tool: tcp, by: [1, 0, 0]}, speed: 5 deg/s}", "no effect"),
        ("{move_tool: {tool: tcp, by: [1, 0, 0]}, speed: {elbow: 5}}", "no part"),
        ("{move_tool: {tool: tcp, by: [1, 0, 0]}, jerk: 0}", "above 0"),
        ("{wait: 1, jerk: 5}", "no effect"),
        ("parallel: [{move_tool: {tool: tcp, by: [1, 0, 0]}}, {move: {quill: -5}}]", "axis-role-conflict"),
    ],
)
def test_mistake_is_named(step, words):
    assert words in str(only(scara([step], extra="  table: {}\n")))

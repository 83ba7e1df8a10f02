"""A UR5e with a Robotiq 2F-85, both as MuJoCo Menagerie publishes them, moves a steel peg into a bore."""

import numpy as np
import pytest
from robots.models import place, watch
from scenes import codes, final, find, outside_data, overlap_um, run_text

CELL = """
nodes:
  table:
    contact: machine_frame
    shapes: [{box: [400, 400, 20], at: [500, 0, -10]}]
  fixture:
    at: [500, 100, 0]
    contact: fixture_bore
    shapes:
      - box: [60, 60, 30]
        at: [0, 0, 15]
        cut: [{bore: {diameter: 20.1, depth: 20, chamfer: 1}, at: [0, 0, 15]}]
  peg:
    at: [500, -100, 30]
    free: true
    material: steel
    contact: workpiece
    shapes: [{cylinder: {diameter: DIAMETER, length: 60}}]
  robot:
    model: {file: "ARM", start: home}
    nodes:
      gripper:
        mount: attachment_site
        model: {file: "GRIPPER"}
        grip: {jaws: [left_pad, right_pad]}
program:
  - move_tool: {tool: pinch, at: [500, -100, 120], rotate: [180, 0, 0], path: joint}
  - move_tool: {tool: pinch, by: [0, 0, -70]}
  - close: gripper
  - move_tool: {tool: pinch, by: [0, 0, 60]}
  - wait: HOLD
  - move_tool: {tool: pinch, by: [0, 200, 0]}
  - move_tool: {tool: pinch, by: [0, 0, -49.9]}
    speed: 20
  - check: {held: gripper}
  - open: gripper
  - move_tool: {tool: pinch, by: [0, 0, 60]}
"""


def run(diameter, hold):
    text = CELL.replace("DIAMETER", str(diameter)).replace("HOLD", str(hold))
    text = text.replace("ARM", outside_data("universal_robots_ur5e/ur5e.xml"))
    return run_text(text.replace("GRIPPER", outside_data("robotiq_2f85/2f85.xml")) + watch("pinch"))


@pytest.fixture(scope="module")
def seated():
    return run(diameter=20, hold=10)


def track(result, name):
    return np.column_stack([result.signals[f"{name}.{field}"] for field in "XYZ"])


def test_peg_is_seated_in_a_bore_with_a_tenth_of_clearance(seated):
    assert seated.verdict == "works"
    x, y, z = place(seated, "peg")
    assert z == pytest.approx(30 - 20 + 60 / 2, abs=0.005)
    assert np.hypot(x - 500, y - 100) <= 0.05
    assert overlap_um(seated) < 5


def test_friction_holds_the_peg_for_ten_seconds(seated):
    holding = seated.signals["gripper.Holding"] > 0
    assert np.ptp(seated.time[holding]) > 10
    assert final(seated, "gripper.PartSlip") < 0.02
    # Also from the positions alone, which owe nothing to the slip monitor.
    in_hand = (track(seated, "peg") - track(seated, "pinch"))[holding]
    assert np.linalg.norm(in_hand - in_hand[0], axis=1).max() < 0.02


def test_straight_moves_keep_to_their_lines(seated):
    points = track(seated, "pinch")
    points = points[np.argmax(np.linalg.norm(points - (500, -100, 119), axis=1) < 0.5) :]
    x, y, z = points.T
    distances = np.hypot(x - 500, y + 100), np.hypot(x - 500, z - 110), np.hypot(x - 500, y - 100)
    assert np.ptp(y) > 199 and np.min(distances, axis=0).max() < 0.1


def test_peg_that_is_too_thick_for_the_bore_gives_way_in_the_gripper():
    result = run(diameter=20.13, hold=0)
    assert result.verdict == "fails" and "grip-slip" in codes(result)
    assert find(result, "grip-slip").node == "gripper" and "It met fixture" in find(result, "grip-slip").message
    assert "in gripper" in result.summary


def test_peg_that_is_wider_than_the_stroke_is_not_grasped():
    result = run(diameter=90, hold=0)
    assert result.verdict == "fails" and find(result, "grip-empty").node == "gripper"

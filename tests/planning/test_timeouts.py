"""A tool move that does not arrive is one failure."""

import re

import pytest
from planning.robots import arm
from pytest import approx
from scenes import run_text, verdict_of

# The wall stops the ball after 7 mm in X and 6 mm in Y: 3 and 4 mm short, so 5 mm from its goal.
CORNER = """
nodes:
  walls: {shapes: [{box: [10, 60, 20], at: [17, 0, 0]}, {box: [60, 10, 20], at: [0, 16, 0]}]}
  x:
    mass: 1
    axis: {slide: x, servo: &drive {kp: 20 N/mm, force_limit: 50}}
    nodes: {y: {mass: 1, axis: {slide: y, servo: *drive}, nodes: {tcp: {shapes: [{sphere: {diameter: 10}}]}}}}
program: [{move_tool: {tool: tcp, by: [10, 10, 0]}, timeout: 0.5}]
"""


def timeouts(result):
    return [problem for problem in result.problems if problem.code == "move-timeout"]


def test_blocked_tool_says_how_far_it_is_from_its_goal():
    (found,) = timeouts(run_text(CORNER))
    assert found.node == "tcp" and "did not reach [10, 10, 0] mm" in found.message
    assert float(re.search(r"it is (\S+) mm away", found.message)[1]) == approx(5, abs=0.01)
    assert "y is 4 mm off" in found.message and "walls" in found.message and "Also late: x" in found.message


@pytest.mark.parametrize(("nodes", "verdict"), [(["tcp"], "works"), (["x", "y"], "works"), (["y"], "fails")])
def test_allowance_names_the_tool_or_every_late_axis(nodes, verdict):
    entries = ", ".join(f"{{code: move-timeout, node: {node}}}" for node in nodes)
    result = run_text(f"{CORNER}allow: [{entries}]")
    assert verdict_of(result) == verdict and len(timeouts(result)) == 1
    assert verdict == "works" or "x is 3 mm off" in result.summary


def test_turn_that_is_cut_short_says_the_angle_left():
    move = "{move_tool: {tool: tcp, frame: tcp, rotate: [0, 0, 40]}, speed: 20 deg/s, timeout: 1.05}"
    (found,) = timeouts(run_text(arm([move])))
    # Reaching 20 deg/s takes under 0.1 s, and so costs under 1°.
    assert 19 < float(re.search(r"it is 0 mm and (\S+)° away", found.message)[1]) < 20

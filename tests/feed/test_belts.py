"""A belt carries by friction, and stays where it is."""

import math

import numpy as np
import pytest
from pytest import approx
from scenes import G, codes, final, overlap_um, run_text, scene_from, verdict_of

from mechcheck import SceneError

BELT = """
    profiles: {band: {friction: 0.3, priority: 1}}
    nodes:
      belt:
        contact: band
        axis: {slide: x, belt: running, speed: 500, acceleration: 1000}
        shapes: [{box: [600, 200, 20], at: [0, 0, -10]}]
      box: {at: [-200, 0, 25], free: true, mass: 1, contact: workpiece, shapes: [{box: [100, 100, 50]}]}
    program: [{wait: 0.8}]
    """
STOPPER = "stopper: {at: [-140, 0, 10], contact: {friction: 0, priority: 2}, shapes: [{box: [10, 99, 20]}]}"


@pytest.mark.parametrize("contacts", ["coulomb", "mujoco"])
def test_box_reaches_the_belts_speed_by_coulombs_law(contacts):
    result = run_text(BELT + f"region: {{contacts: {contacts}}}")
    lag = final(result, "belt.Position") - (final(result, "box.X") + 200)
    assert lag == approx(1e3 * 0.5**2 / (2 * 0.3 * G), abs=1 if contacts == "coulomb" else 5)
    assert final(result, "belt.Position") == approx(400, abs=0.01)
    if contacts == "coulomb":
        assert result.time[np.argmax(result.signals["box.Speed"] > 499.9)] == approx(0.5 / (0.3 * G), abs=0.002)
        assert verdict_of(result) == "works" and overlap_um(result) < 1 and np.ptp(result.signals["box.Z"]) < 0.001


def test_box_crosses_to_a_second_belt_without_catching():
    second = "next: {at: [600, 0, 0], contact: band, axis: {slide: x, belt: running, speed: 500}, shapes: [*band]}"
    text = BELT.replace("[{box: [600", "[&band {box: [600").replace("    program", f"      {second}\n    program")
    result = run_text(text.replace("wait: 0.8", "wait: 1.4"))
    assert final(result, "box.X") > 400 and result.signals["box.Speed"][100:] == approx(500, abs=0.01)


def test_stopped_box_loads_the_drive_with_its_friction_and_a_weak_drive_stalls():
    held = BELT.replace("    program", f"      {STOPPER}\n    program")
    assert final(run_text(held), "belt.IsTorque") == approx(0.3 * G, rel=0.001)
    servo = "servo: {kind: velocity, kv: 1000 N s/m, armature: 1, force_limit: 2}}"
    assert final(run_text(held.replace("1000}", f"1000, {servo}")), "belt.Speed") == approx(0, abs=0.01)


@pytest.mark.parametrize(("slope", "holds"), [(16, True), (17.5, False)])
def test_inclined_belt_holds_a_box_up_to_its_angle_of_friction(slope, holds):
    assert (math.tan(math.radians(slope)) < 0.3) == holds
    result = run_text(f"""
        profiles: {{band: {{friction: 0.3, priority: 1}}}}
        nodes:
          frame:
            rotate: [0, {-slope}, 0]
            nodes:
              belt:
                contact: band
                axis: {{slide: x, belt: stopped, acceleration: 20}}
                shapes: [{{box: [600, 99, 20]}}]
              box: {{at: [0, 0, 15], free: true, mass: 1, contact: workpiece, shapes: [{{box: [50, 50, 10]}}]}}
        program: [{{drive: {{belt: 10}}}}, {{wait: 1}}]
        """)
    assert (final(result, "box.Speed") == approx(10, abs=0.01)) == holds and "energy-gained" not in codes(result)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("slide: x", "turn: x", "A belt slides"),
        ("slide: x", "slide: [1, 1, 0]", "along its box's X or Y"),
        (", speed: 500", "", "needs its `speed`"),
        ("belt: running", "belt: true", "`running` or `stopped`"),
        ("1000}", "1000, limits: [0, 9]}", "no effect on a belt"),
        ("1000}", "1000, servo: {force_limit: 9}}", "kind: velocity"),
        ("box: [600, 200, 20]", "sphere: {diameter: 20}", "one box"),
        ("wait: 0.8", "move: {belt: 5}", "Use `drive`"),
    ],
)
def test_mistake_in_a_belt_is_refused(old, new, words):
    with pytest.raises(SceneError) as caught:
        scene_from(BELT.replace(old, new))
    assert words in str(caught.value)

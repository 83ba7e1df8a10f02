import subprocess
import sys

import numpy as np
from pytest import approx
from scenes import G, codes, final, find, run_text

TWO = """
nodes:
  one:
    region: {timestep: 4 ms}
    nodes:
      floor: {shapes: [{box: [99, 99, 20], at: [0, 0, -10]}]}
      cube: {at: [0, 0, 5], free: true, mass: 1, shapes: [{box: [10, 10, 10]}]}
      a: {axis: {slide: x, speed: 100, acceleration: 1000}}
  two:
    region: {timestep: 1.5 ms}
    nodes:
      ball: {at: [0, 200, 5], free: true, mass: 2, shapes: [{sphere: {diameter: 10}}]}
      b: {axis: {slide: x, speed: 100, acceleration: 1000}}
program: [{move: {a: 10}}, {move: {b: 10}}]
expect: [{signal: a.Position, ends: 10, within: 0.01}, {signal: b.Position, ends: 10, within: 0.01}]
allow: [{code: ended-early, node: ball}]
"""


def test_regions_share_a_clock_and_nothing_else():
    result = run_text(TWO, confirm=True)
    assert result.verdict == "works"
    assert np.diff(result.time) == approx(0.004)
    assert [region["timestep_s"] for region in result.to_dict()["trust"]["regions"]] == approx([0.004, 0.004 / 3])
    assert final(result, "cube.Z") == approx(5, abs=0.001)
    assert final(result, "ball.Speed") == approx(G * 400)


def test_region_that_cannot_be_built_leaves_the_other_running():
    for broken, code in (
        (TWO.replace("mass: 1, ", ""), "mjcf-body-no-mass"),
        (TWO.replace("-10]", "-5]"), "start-overlap"),
    ):
        result = run_text(broken)
        assert result.verdict == "inconclusive"
        assert {code, "step-skipped"} <= codes(result)
        assert [outcome.met for outcome in result.expectations] == [None, True]
        assert "a.Position" not in result.signals


def test_disabled_region_passes_nothing_unless_that_is_allowed():
    result = run_text(TWO.replace("timestep: 4 ms", "enabled: false"))
    assert result.verdict == "inconclusive" and find(result, "mjcf-region-disabled").node == "one"
    meant = run_text(
        TWO.replace("timestep: 4 ms", "enabled: false").replace("allow: [", "allow: [{code: mjcf-region-disabled}, ")
    )
    assert meant.verdict == "works" and "1 not judged" in meant.summary


def test_file_with_every_region_disabled_loads_no_engine(tmp_path):
    path = tmp_path / "off.yaml"
    path.write_text(
        "format: 1" + TWO.replace("timestep: 4 ms", "enabled: false").replace("timestep: 1.5 ms", "enabled: false")
    )
    script = "import sys, mechcheck; print(mechcheck.run(mechcheck.load(sys.argv[1])).verdict, 'mujoco' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True).split() == ["inconclusive", "False"]


def test_one_move_may_take_axes_of_two_regions():
    result = run_text(TWO.replace("{move: {a: 10}}, {move: {b: 10}}", "{move: {a: 10, b: 10}}"))
    assert result.verdict == "works"
    assert result.signals["a.Position"] == approx(result.signals["b.Position"], abs=1e-4)

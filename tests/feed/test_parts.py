"""Parts come, queue, cross a region's box and go, and none is lost or doubled."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from report.pages import data_of, saved
from scenes import G, codes, final, find, run_text, scene_from, verdict_of

import mechcheck

LINE = """
    params: {count: 3, every: 0.1, speed: 400}
    profiles: {band: {friction: 0.4, priority: 1}}
    region: {box: [60, 100, 100], capacity: 3}
    nodes:
      belt:
        contact: band
        axis: {slide: x, belt: running, speed: =speed, acceleration: 2000}
        shapes: [{box: [400, 60, 10], at: [0, 0, -5]}]
      feeder:
        at: [-180, 0, 0]
        source: {every: =every, count: =count}
        nodes:
          block: {free: true, mass: 0.2, contact: workpiece, shapes: [{box: [20, 20, 10], at: [0, 0, 5]}]}
      eye: {at: [-100, 0, 5], sensor: {size: [2, 60, 1]}}
      bin: {at: [180, 0, 0], sink: {size: [20, 60, 50]}}
    """
STOPPER = "  gate: {at: [25, 0, 5], contact: {friction: 0, priority: 2}, shapes: [{box: [10, 40, 9]}]}\n    "
TWO_REGIONS = """
    nodes:
      one:
        region: {box: [60, 100, 100], capacity: 2}
        nodes:
          first: {axis: {slide: x, belt: running, speed: 200}, shapes: [{box: [200, 60, 10], at: [0, 0, -5]}]}
          feeder:
            at: [-80, 0, 5]
            source: {every: 0.5, count: 4}
            nodes: {block: {free: true, mass: 0.2, rotate: [0, 0, 20], shapes: [{box: [20, 10, 10]}]}}
      two:
        at: [200, 0, 0]
        region: {box: [60, 100, 100], capacity: 2, timestep: 1 ms}
        nodes:
          second: {axis: {slide: x, belt: running, speed: 200}, shapes: [{box: [200, 60, 10], at: [0, 0, -5]}]}
          bin: {at: [90, 0, 0], sink: {size: [20, 60, 50]}}
    """


def followed(text, seconds, **params):
    """The simulation, and for each part its position, rotation and place after every step."""
    simulation, tracks = mechcheck.Simulation(scene_from(text, **params)), defaultdict(list)
    for _ in range(round(seconds / 0.002)):
        simulation.advance(0.002)
        parts = list(simulation._feed.parts())
        assert max(Counter(part.number for part, *_ in parts).values(), default=1) == 1
        for part, *state in parts:
            tracks[part.number].append(state)
    return simulation, tracks


def handovers(track):
    return [place is not None for (_, _, before), (_, _, place) in pairwise(track) if place != before]


def test_a_hundred_parts_go_through_without_a_jump_or_a_flicker():
    simulation, tracks = followed(LINE, 11, count=100)
    assert sorted(tracks) == list(range(1, 101))
    for track in tracks.values():
        steps = np.diff([position for position, _, _ in track], axis=0)
        assert np.abs(steps - (0.4 * 0.002, 0, 0)).max() < 1e-6 and handovers(track) == [True, False]
    tally = {"made": 100, "riding": 0, "in_regions": 0, "removed": 100, "lost": 0, "handovers": 200}
    assert simulation.result().to_dict()["feed"] == tally and simulation.read("bin.Count") == 100


def test_part_goes_on_into_a_second_region_as_it_stood():
    simulation, tracks = followed(TWO_REGIONS, 3.5)
    assert simulation.read("bin.Count") == 4
    for track in tracks.values():
        assert handovers(track) == [True, False, True, False]
        assert np.abs(np.diff([position for position, _, _ in track], axis=0) - (0.2 * 0.002, 0, 0)).max() < 1e-6
        assert np.abs(track[-1][1] - track[0][1]).max() < 1e-5


def test_part_turns_a_corner_onto_a_belt_that_runs_backwards():
    cross = (
        "  across: {at: [230, 0, 0], axis: {slide: y, belt: stopped}, shapes: [{box: [60, 300, 10], at: [0, 0, -5]}]}\n"
    )
    text = LINE.replace("[180, 0, 0], sink: {size: [20,", "[200, -130, 0], sink: {size: [40,") + cross
    result = run_text(text + "    program: [{drive: {across: -300}}, {wait: 2}]")
    assert final(result, "bin.Count") == 3


def test_sensor_sees_a_part_for_its_length_over_the_speed():
    for place in ("-100, 0, 5", "0, 0, 5"):  # outside the box, and in it
        result = run_text(LINE.replace("-100, 0, 5", place) + "program: [{wait: 1}]", count=1)
        assert result.signals["eye.Occupied"].sum() * 0.002 == approx((20 + 2) / 400, abs=0.002)


def test_queue_closes_up_behind_a_stopper_and_only_parts_inside_push():
    simulation, tracks = followed(LINE + STOPPER, 3, count=20, speed=150)
    fronts = [1e3 * track[-1][0][0] + 10 for track in tracks.values()]
    # Ten fit between the stopper's face at 20 and the source, and three reach into the box.
    assert fronts == approx([20 - 20 * k for k in range(10)], abs=0.5) and (np.diff(fronts) <= -19.999).all()
    assert simulation.read("belt.IsTorque") == approx(3 * 0.4 * 0.2 * G, rel=0.01)
    assert "feed-queued" in codes(simulation.result())


def test_queue_moves_up_once_the_stopper_lifts():
    gate = STOPPER.replace("gate: {", "gate: {axis: {slide: z, speed: 100, acceleration: 2000}, ")
    result = run_text(LINE + gate + "program: [{wait: 2}, {move: {gate: 12}}, {wait: 2.5}]", count=6, speed=150)
    assert result.signals["bin.Count"][1000] == 0 and final(result, "bin.Count") == 6


def test_full_region_makes_the_next_part_wait():
    simulation, _ = followed(LINE.replace("capacity: 3", "capacity: 1") + STOPPER, 2, speed=150)
    result = simulation.result()
    assert result.to_dict()["feed"]["in_regions"] == 1 and "1 of block" in find(result, "region-full").message


def test_part_that_goes_back_and_forth_within_the_band_is_not_handed_over():
    shuttle = "{repeat: {times: 3, steps: [{drive: {belt: -50}}, {wait: 0.2}, {drive: {belt: 50}}, {wait: 0.2}]}}"
    _, tracks = followed(LINE + f"program: [{{wait: 2.9}}, {shuttle}]", 4.1, count=1, speed=50)
    fronts = [1e3 * position[0] + 10 for position, _, _ in tracks[1][1450:]]
    assert -40 < min(fronts) < -30 < max(fronts) and handovers(tracks[1]) == [True]


def test_held_part_is_not_given_back():
    hand = """  y:
        axis: {slide: x, speed: 200, acceleration: 2000}
        nodes:
          hand:
            grip: {jaws: [a, b], force: 20, speed: 100}
            nodes:
              a: {at: [0, -14, 6], mass: 0.02, axis: {slide: y, limits: [0, 4]}, shapes: [{box: [9, 4, 6]}]}
              b: {at: [0, 14, 6], mass: 0.02, axis: {slide: -y, limits: [0, 4]}, shapes: [{box: [9, 4, 6]}]}
    program: [{wait: 0.35}, {drive: {belt: 0}}, {wait: 0.3}, {close: hand}, {drive: {belt: 200}}, {move: {y: 90}}]
    """
    result = run_text(LINE + hand, count=1)
    assert "hand holds it" in find(result, "part-left-region").message and result.to_dict()["feed"]["in_regions"] == 1


def test_part_that_falls_off_is_lost_and_a_queue_that_backs_up_is_doubted():
    short = LINE.replace("[400, 60, 10], at: [0, 0,", "[220, 60, 10], at: [-90, 0,").replace(
        "[180, 0, 0], sink", "[900, 0, 0], sink"
    )
    result = run_text(short + "program: [{wait: 1.2}]", count=1)
    assert result.verdict == "fails" and find(result, "part-lost").node == "block"
    result = run_text(LINE.replace("[180, 0, 0], sink", "[900, 0, 0], sink") + "program: [{wait: 2}]", count=12)
    assert result.verdict == "inconclusive" and "feed-blocked" in codes(result)


def test_source_in_the_box_drops_parts_until_it_is_switched_off():
    result = run_text("""
        nodes:
          hopper:
            source: {every: 0.1, order: [ball, ball, cube]}
            nodes:
              ball: {free: true, mass: 1, shapes: [{sphere: {diameter: 10}}]}
              cube: {free: true, mass: 1, shapes: [{box: [9, 9, 9]}]}
          bin: {at: [0, 0, -100], sink: {size: [50, 50, 50]}}
        program: [{wait: 0.55}, {set: {hopper.Enabled: false}}, {wait: 0.3}]
        """)
    assert (final(result, "hopper.Count"), final(result, "bin.Count")) == (6, 6)
    assert result.time[np.argmax(result.signals["bin.Count"] > 0)] == approx(np.sqrt(2 * 0.075 / G), abs=0.003)


def test_stopper_outside_the_box_is_reported():
    result = run_text(LINE + STOPPER.replace("25, 0, 5", "-70, 0, 5") + "program: [{wait: 0.01}]")
    assert find(result, "feed-obstacle").node == "gate"


def test_gate_that_comes_down_outside_the_box_doubts_the_run_unless_the_pair_does_not_collide():
    axis = "axis: {slide: z, speed: 1000, acceleration: 50000}"
    gate = STOPPER.replace("at: [25, 0, 5]", f"at: [-70, 0, 25], mass: 1, {axis}")
    text = LINE + gate + "program: [{move: {gate: -20}}, {wait: 0.3}]\n    "
    # The part's front starts at -170 mm and the gate's face is at -75 mm.
    assert find(run_text(text, count=1), "feed-passes-through").time == approx(95 / 400, abs=0.025)
    assert run_text(text, count=1).verdict == "inconclusive"
    text = text.replace("wait: 0.3", "wait: 0.5") + "pairs: [{between: [gate, block], collide: false}]"
    assert verdict_of(run_text(text, count=1)) == "works"


@pytest.mark.parametrize(("wait", "count"), [(0.1, 3), (1, 0)])
def test_run_in_which_no_part_reaches_the_box_is_inconclusive(wait, count):
    result = run_text(LINE + f"program: [{{wait: {wait}}}]", count=count)
    assert result.verdict == "inconclusive" and find(result, "feed-unused").node == "feeder"


def test_guide_that_leaves_the_box_is_reported_only_if_it_is_too_narrow():
    for width, is_reported in ((20.1, False), (16, True)):
        cut = f"cut: [{{box: [200, {width}, 20], at: [0, 0, -3]}}]"
        guide = f"  guide: {{at: [-70, 0, 10], shapes: [{{box: [100, 40, 19], {cut}}}]}}\n    "
        result = run_text(LINE + guide + "program: [{wait: 0.25}]", count=1)
        assert ("feed-passes-through" in codes(result)) == is_reported


def test_sink_that_stands_on_the_belt_takes_a_part_whose_origin_is_its_underside():
    result = run_text(LINE.replace("[180, 0, 0], sink", "[180, 0, 25], sink") + "program: [{wait: 1}]", count=1)
    assert final(result, "bin.Count") == 1


def test_part_that_misses_a_sink_beyond_the_belt_is_said_to_wait_at_the_end():
    result = run_text(LINE.replace("[180, 0, 0], sink", "[220, 0, -50], sink") + "program: [{wait: 1}]", count=1)
    assert "at the end of belt" in find(result, "feed-queued").message


def test_replay_has_each_part_once(tmp_path):
    riders = data_of(saved(run_text(LINE + "program: [{wait: 0.2}]"), tmp_path))["replay"]["riders"]
    assert riders["counts"][-1] == 3
    assert sorted(riders["position"].reshape(3, -1)[0, -3:]) == approx([-180, -140, -100], abs=0.01)


def test_scene_in_the_manual_works():
    page = (Path(__file__).parents[2] / "docs" / "feed.md").read_text(encoding="utf-8")
    assert run_text(re.search("```yaml\nformat: 1\n(.*?)```", page, re.DOTALL)[1], confirm=True).verdict == "works"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[-180, 0, 0]", "[-180, 0, 3]", "3 mm above belt"),
        ("free: true, ", "", "Add `free: true`"),
        ("count: =count}", "count: =count, order: [blok]}", "Did you mean `block`?"),
        ("eye: {", "eye: {movable: {}, shapes: [{box: [5, 5, 5], at: [0, 45, 0]}], ", "cannot be dragged, and"),
        ("every: =every, ", "", "needs `every`"),
        ("box: [60, 100, 100], ", "exit_band: 5, ", "without `box`"),
        ("    region", "    expect: [{signal: block.X, reaches: 1}]\n    region", "stands for many parts"),
        ("    region", "    program: [{load: {body: block, force: [1, 0, 0]}}]\n    region", "stands for many parts"),
    ],
)
def test_mistake_in_a_line_is_refused(old, new, words):
    try:
        problems = run_text(LINE.replace(old, new)).problems
    except mechcheck.SceneError as error:
        problems = error.problems
    assert any(words in str(each) and each.severity == "error" for each in problems)


def test_belt_may_not_reach_into_another_regions_box():
    result = run_text(TWO_REGIONS.replace("[200, 60, 10]", "[400, 60, 10]", 1))
    assert result.verdict == "invalid" and "reaches into the box of two" in result.summary

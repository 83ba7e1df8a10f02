"""Where the verdict flips."""

import json
from concurrent.futures import Future

import pytest
from pytest import approx
from scenes import CASES, G, case_text

from mechcheck.study.flips import complete, spread, sweep
from mechcheck.study.margin import describe, margin_in, warnings_of
from mechcheck.study.trial import Task, Trial

pytestmark = pytest.mark.usefixtures("shared_workers")


@pytest.mark.parametrize(
    ("case", "vary", "threshold", "within", "works"),
    [
        ("hold", "force=1..50", 0.5 * (G + 0.2) / (2 * 0.3), 0.01, "above"),
        ("drawer", "offset=10..150", 30 / (2 * 0.2), 0.02, "below"),
        ("shove", "height=20..90", 40 / (2 * 0.4), 0.02, "below"),
    ],
)
def test_threshold_is_the_formulas(mechcheck, case, vary, threshold, within, works):
    status, output, _ = mechcheck("margin", CASES / f"{case}.yaml", "--vary", vary, "--json")
    document = json.loads(output)
    (flip,) = document["flips"]
    assert (status, document["parameter"], flip["works"], flip["confirmed"]) == (0, vary.split("=")[0], works, True)
    assert flip["threshold"] == approx(threshold, rel=within)
    assert 0 < flip["bracket"][1] - flip["bracket"][0] <= 0.005 * flip["threshold"]
    assert {sample["verdict"] for sample in document["samples"]} == {"works", "fails"}


def oracle(verdict_at):
    class Oracle:
        size = 1

        def submit(self, task):
            future = Future()
            future.set_result(Trial(verdict=verdict_at(task.params["x"], task.refinement), summary="so", cause="c"))
            return future

    return Oracle()


def search(verdict_at, low=0, high=10):
    def task_at(x):
        return Task(file="", sha256="", params={"x": x})

    return complete(oracle(verdict_at), [sweep(task_at, spread(low, high, 17))])[0]


def test_window_has_two_flips_and_a_steady_verdict_none():
    found = search(lambda x, _: "works" if 2.2 < x < 7.7 else "fails")
    assert [(flip.threshold, flip.works) for flip in found.flips] == [
        (approx(2.2, rel=0.003), "above"),
        (approx(7.7, rel=0.003), "below"),
    ]
    assert describe(found, "x").startswith("it works with x from 2.")
    assert search(lambda x, _: "works").flips == []


def test_narrow_range_far_from_zero_is_resolved_within_itself():
    (flip,) = search(lambda x, _: "works" if x < 10.05 else "fails", 10, 10.1).flips
    assert flip.threshold == approx(10.05, abs=0.005 * 0.1)


@pytest.mark.parametrize("undecided", ["inconclusive", "invalid", "crashed"])
def test_undecided_runs_count_for_neither_side(undecided):
    found = search(lambda x, _: "fails" if x < 4 else undecided if x < 6 else "works")
    (flip,) = found.flips
    assert 3.98 < flip.low < 4 and 6 <= flip.high < 6.03 and not flip.resolved
    assert "works with x above 6" in describe(found, "x") and "neither side" in next(warnings_of(found, "x"))
    assert search(lambda x, _: undecided if 4 < x < 6 else "works").flips == []


def test_summary_claims_nothing_of_what_is_undecided():
    pool = oracle(lambda x, _: "fails" if x < 2 else "works" if 6 <= x <= 7.5 else "inconclusive")
    summary = margin_in(pool, Task(file="", sha256="", params={}), "x", (0, 10), 7, 0.005, lambda runs: None)["summary"]
    assert "(seen up to 7.5)" in summary and "not decided" in summary
    assert float(summary.split("at least ")[1].split()[0]) == approx(7 - 6, abs=0.03)


def test_flip_that_moves_with_the_step_is_not_confirmed():
    found = search(lambda x, refinement: "works" if x > 5 + 0.5 * (refinement - 1) else "fails")
    assert found.flips[0].confirmed is False and "half the step" in next(warnings_of(found, "x"))
    assert search(lambda x, refinement: "works" if refinement == 1 else "fails").confirmed is False


@pytest.mark.parametrize(("stated", "survives"), [("", False), (", friction_range: [0.47, 0.6]", True)])
def test_verdict_survives_a_friction_only_above_what_the_pull_needs(mechcheck, tmp_path, stated, survives):
    (tmp_path / "a.yaml").write_text("format: 1\n" + case_text("pinch", ("=friction", f"=friction{stated}")))
    status, output, _ = mechcheck("margin", tmp_path / "a.yaml", "--set", "hold=0.3", "--json")
    document = json.loads(output)
    (friction,) = document["frictions"]
    assert (status, document["verdict"], document["survives"]) == (0, "works", survives)
    assert friction["range"] == ([0.47, 0.6] if stated else [0.25, 1])
    assert [flip["threshold"] for flip in friction["flips"]] == ([] if stated else [approx(36 / 80, rel=0.01)])


def test_frictions_that_are_harmless_alone_may_fail_together(mechcheck, tmp_path):
    # The floor resists with its friction × 100 N, and the top drags with its own × 50 N.
    (tmp_path / "a.yaml").write_text("""format: 1
gravity: 10 m/s^2
profiles:
  floor: {friction: 0.2, friction_range: [0.16, 0.3], priority: 1}
  top: {friction: 0.28, friction_range: [0.2, 0.36], priority: 1}
nodes:
  floor: {contact: floor, shapes: [{box: [200, 200, 10], at: [0, 0, -5]}]}
  tile: {at: [0, 0, 1], free: true, mass: 5, contact: workpiece, shapes: [{box: [99, 99, 2]}]}
  x:
    axis: {slide: x, speed: 20, acceleration: 1000}
    nodes: {top: {at: [0, 0, 3], mass: 5, contact: top, axis: {slide: z, spring: {}}, shapes: [{box: [50, 50, 2]}]}}
program: [{move: {x: 2}}]
expect: [{signal: tile.X, stays: [-0.1, 0.1]}]
""")
    status, output, _ = mechcheck("margin", tmp_path / "a.yaml")
    assert status == 0 and output.count("survives  ") == 2
    assert "alone, but fails with" in output and "0.16 for floor on tile" in output and "0.36 for tile on top" in output


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        ("froce=1..50", "Did you mean `force`?"),
        ("force=50..1", "lower end first"),
        ("force=1,5..50", "decimal points"),
        ("force", "NAME=LOW..HIGH"),
        ("force=-9..-1", "must be above 0"),
    ],
)
def test_bad_range_is_refused_with_its_cause(mechcheck, vary, words):
    status, output, _ = mechcheck("margin", CASES / "hold.yaml", "--vary", vary)
    assert status == 2 and words in output

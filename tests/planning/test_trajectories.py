"""Recorded trajectories, as controllers and spreadsheets save them."""

import pickle

import numpy as np
import pytest
from pytest import approx
from scenes import codes, final, find

import mechcheck

PLAIN = "time,x,wrist\n0,0,0\n0.25,12.5,-10\n0.5,20,-30.5\n"
SEMICOLONS = PLAIN.replace(",", ";").replace(".", ",")


@pytest.fixture
def load(tmp_path):
    def load(content, keys="", x="", step="- {play: {file: run.csv%s}}"):
        (tmp_path / "run.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        nodes = f"nodes: {{x: {{axis: {{slide: x{x}}}, nodes: {{wrist: {{axis: {{turn: z}}}}}}}}}}"
        (tmp_path / "scene.yaml").write_text(f"format: 1\n{nodes}\nprogram:\n{step % keys}\n", encoding="utf-8")
        return mechcheck.load(tmp_path / "scene.yaml")

    return load


def run(scene):
    return mechcheck.run(scene, confirm=False)


def notes(scene):
    return " ".join(problem.message for problem in scene.problems)


@pytest.mark.parametrize(
    ("content", "keys"),
    [
        (PLAIN, ""),
        (SEMICOLONS, ""),
        (SEMICOLONS.replace(";", "\t").replace("\n", "\r\n").encode("utf-16"), ""),
        (PLAIN.replace("wrist", "wrist [°]").encode("cp1252"), ""),
        (f"sep=;\r\n{SEMICOLONS};;\r\n;;\r\n".encode("utf-8-sig"), ""),
        ('"time","x","wrist"\n"0","0","0"\n"0,25","12,5","-10"\n"0,5","20","−30,5"', ""),
        ("# trace 7\n\nRobot,R1\n" + PLAIN.replace("\n", ",,\n") + "// end\n", ""),
        ("# " + PLAIN, ""),
        (PLAIN.replace("wrist\n", "wrist\ns,mm,deg\n").replace("\n0.5", "\n0.25,12.5,-10\n0.5"), ""),
        ("t [ms];X (m);Wrist\n9000;0;0\n9250;1.25E-2;-10\n9500;0.02;-30.5\n", ""),
        ("clock,A,B\n0,0,0\n250,1.25,-10\n500,2,-30.5\n", ", time: clock, columns: {x: A, wrist: B}, units: [ms, cm]"),
        ("t [ms];x;wrist\n0;0;0\n250;12,500;-10,000\n500;20,000;-30,500\n", ", decimal: comma"),
    ],
)
def test_every_way_of_saving_gives_the_same(load, content, keys):
    trajectory = pickle.loads(pickle.dumps(load(content, keys))).program[0].trajectory
    assert trajectory.times == approx([0, 0.25, 0.5])
    assert trajectory.positions["x"] == approx([0, 0.0125, 0.02])
    assert np.degrees(trajectory.positions["wrist"]) == approx([0, -10, -30.5])


@pytest.mark.parametrize(
    ("content", "keys", "line", "words"),
    [
        (PLAIN.replace("12.5", "n/a"), "", 3, "not a number"),
        (PLAIN.replace("12.5", "nan"), "", 3, "not a number"),
        (PLAIN.replace("0.25", "#N/A"), "", 3, "not a number"),
        (PLAIN.replace("12.5", "1e300"), "", 3, "beyond the limit"),
        (PLAIN.replace("12.5", ""), "", 3, "is empty"),
        (PLAIN.removesuffix(",-30.5\n"), "", 4, "is empty"),
        (PLAIN.replace("12.5", "12,5"), "", 3, "4 cells"),
        (PLAIN.replace("12.5", '"12.5'), "", 3, "not closed"),
        (PLAIN.replace("12.5", '"1,200,300"'), "", 3, "thousands"),
        (SEMICOLONS.replace("12,5", "1.200.300"), "", 3, "thousands"),
        (SEMICOLONS.replace(";20;", ";1.200;"), "", 4, "decimal comma"),
        ("t;x\n0;0\n1;1.200\n", "", 3, "ambiguous"),
        (SEMICOLONS, ", decimal: point", 3, "said to be the point"),
        (PLAIN.replace("0.5,", "0.25,"), "", 4, "The time goes from"),
        ("t,wrist\n0,0\n1,1.57\n", "", 1, "look like rad"),
        ("t,x\n0,0.1\n1,0.35\n", "", 1, "look like m"),
        ("t,x\n0,0\n400,10\n800,20\n", "", 1, "look like ms"),
        (PLAIN.replace("x", "x [deg]"), "", 1, "must hold a length"),
        (PLAIN.replace("wrist", "x"), "", 1, "both called"),
        (PLAIN.replace("time", "clock"), "", 1, "`time: COLUMN`"),
        (PLAIN.replace("x,wrist", "a,b"), "", 1, "`columns:"),
        (PLAIN, ", columns: {x: wirst}", 1, "Did you mean `wrist`"),
        (PLAIN.partition("\n")[2], "", 1, "no header"),
        ("time,x\n", "", 1, "no rows"),
        ("time,x\n0,5\n", "", 2, "two rows"),
        ("time x\n0 5\n1 9\n", "", 1, "one column"),
    ],
)
def test_mistake_names_its_line_in_the_table(load, content, keys, line, words):
    with pytest.raises(mechcheck.SceneError) as caught:
        load(content, keys)
    (error,) = caught.value.problems
    assert error.file.endswith("run.csv") and error.line == line and words in str(error)


@pytest.mark.parametrize(
    ("content", "keys", "words"),
    [
        (b"", "", "is empty"),
        (b"PK\x03\x04\x14\0", "", "workbook"),
        (b"t,x\n" + b"0,0\n" * 200_001, "", "200,000 rows"),
        (PLAIN, "x", "Did you mean `run.csv`"),
        (PLAIN, ", units: N", "no unit of time"),
        (PLAIN, ", units: [mm, m]", "second unit"),
        (PLAIN.replace("wrist", "wrist [deg]"), ", units: rad", "no effect"),
        (PLAIN, ", columns: {y: x}", "no axis"),
        ("t [h],x\n0,0\n2,10\n", "", "the limit is 3600 s"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_mistake_of_the_file_or_the_step_names_the_step(load, content, keys, words):
    with pytest.raises(mechcheck.SceneError, match=words) as caught:
        load(content, keys)
    assert caught.value.problems[0].line == 4


def test_uneven_rows_are_joined_smoothly_without_overshoot(load):
    result = run(load("t,x\n0,0\n0.1,1\n0.13,10\n0.3,10\n0.4,10.5\n0.6,4\n"))
    setpoints = result.signals["x.Setpoint"]
    assert np.interp([0.1, 0.13, 0.2, 0.4, 0.6], result.time, setpoints) == approx([1, 10, 10, 10.5, 4])
    assert setpoints.min() == 0 and setpoints.max() == approx(10.5) and setpoints[:150].max() == approx(10)
    # Straight pieces would change the speed by 300 mm/s in one step.
    assert np.abs(np.diff(setpoints, 2)).max() / 0.002 < 130


def test_own_signals_play_back_as_they_were_made(load, tmp_path):
    rates = ", speed: 200, acceleration: 2000"
    first = run(load(PLAIN, x=rates, step="- move: {x: 2, wrist: 3}%s\n- move: {x: 50}"))
    first.save(tmp_path / "out")
    scene = load((tmp_path / "out" / "signals.csv").read_bytes(), x=rates)
    again = run(scene)
    assert again.signals["x.Position"] == approx(first.signals["x.Position"], abs=1e-5)
    assert "without the columns `x.Position`, `x.Speed`" in notes(scene) and "passes" not in notes(scene)


def test_far_first_row_gets_an_approach(load):
    result = run(load("t,x\n0,40\n0.1,41\n0.2,45\n0.3,46\n"))
    assert "x from 0 mm to 40 mm" in find(result, "motion-adjusted").message
    assert result.time[-1] == approx(40 / 100 + 100 / 1000 + 0.1 + 0.3, abs=0.005)
    assert final(result, "x.Position") == approx(46)


def test_limits_and_rates_are_reported_with_their_lines(load):
    scene = load(PLAIN, x=", limits: [0, 15], speed: 40")
    assert "In line 4 it asks for 20 mm, and x takes 15 mm" in notes(scene)
    assert "speed of 40 mm/s, with 50 mm/s at line 2" in notes(scene)
    result = run(scene)
    assert final(result, "x.Position") == approx(15) and "setpoint-clamped" in codes(result)


@pytest.mark.parametrize("first", [0, 60])
def test_until_brakes_along_the_recording(load, first):
    rows = "".join(f"{k / 10},{first + 10 * k},{(first + 10 * k) / 2}\n" for k in range(11))
    step = "- {play: {file: run.csv%s}, until: {signal: x.Position, above: 30}}"
    result = run(load(f"t,x,wrist\n{rows}", step=step))
    assert result.signals["wrist.Setpoint"] == approx(result.signals["x.Setpoint"] / 2)
    assert final(result, "x.Position") == approx(30 + 100 * (100 / 1000 + 0.1) / 2, abs=0.3)

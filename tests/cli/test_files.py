"""No command costs the user a file, or leaves an old verdict to pass for the present one."""

import hashlib
import json
import os
from xml.etree import ElementTree

import pytest
from scenes import CASES, run_case

from mechcheck import load, run

SLIDE = CASES / "slide.yaml"
PLAY = """format: 1
nodes: {x: {axis: {slide: x, speed: 500, acceleration: 9000}}}
program: [{play: {file: signals.csv}}]
expect: [{signal: x.Position, reaches: 1}]
"""
RECORDING = "time,x [mm]\n0,0\n0.1,1\n0.2,2\n"


@pytest.fixture
def playing(tmp_path):
    (tmp_path / "play.yaml").write_text(PLAY)
    (tmp_path / "signals.csv").write_text(RECORDING)


@pytest.mark.parametrize("options", [("--out", "."), ("--junit", "signals.csv"), ("--junit", "play.yaml")])
def test_run_replaces_none_of_its_inputs(mechcheck, tmp_path, playing, options):
    assert mechcheck("run", "play.yaml", "--no-confirm", *options)[0] == 2
    assert [(tmp_path / name).read_text() for name in ("play.yaml", "signals.csv")] == [PLAY, RECORDING]


def test_recording_that_an_earlier_run_wrote_is_an_input_too(mechcheck, tmp_path):
    (tmp_path / "a.yaml").write_text(PLAY.replace("{play: {file: signals.csv}}", "{move: {x: 2}}"))
    assert mechcheck("run", "a.yaml", "--no-confirm", "--out", ".")[0] == 0
    recorded = (tmp_path / "signals.csv").read_bytes()
    (tmp_path / "b.yaml").write_text(PLAY.replace("signals.csv", "signals.csv, columns: {x: x.Position}"))
    status, output, _ = mechcheck("run", "b.yaml", "--no-confirm", "--out", ".")
    assert status == 2 and "files that are read" in output
    with pytest.raises(FileExistsError):
        run(load("b.yaml"), confirm=False).save(".")
    (tmp_path / "b.yaml").write_text(PLAY + "]")
    assert mechcheck("run", "b.yaml", "--out", ".")[0] == 2
    assert (tmp_path / "signals.csv").read_bytes() == recorded


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (("run", SLIDE, "--out", "."), "report.html"),
        (("run", SLIDE, "--junit", "mine.xml"), "mine.xml"),
        (("margin", SLIDE, "--out", "."), "margin.json"),
        (("export", SLIDE, "--out", "."), "model.xml"),
        (("study", "study.yaml", "--out", "."), "runs.csv"),
        (("lab", "--out", "."), "results.md"),
    ],
)
def test_file_that_mechcheck_did_not_write_stays(mechcheck, tmp_path, command, name):
    (tmp_path / "study.yaml").write_text(f"format: 1\nscene: {SLIDE.as_posix()}\nvary: {{speed: [500, 900]}}")
    (tmp_path / name).write_text("mine")
    status, *said = mechcheck(*command)
    assert status == 2 and name in "".join(said) and (tmp_path / name).read_text() == "mine"


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace a file that is open")
def test_result_that_another_program_has_open_keeps_all_from_being_replaced(mechcheck, tmp_path):
    command = ("run", CASES / "pinch.yaml", "--out", "out", "--no-confirm", "--set")
    assert mechcheck(*command, "hold=0.3")[0] == 0
    before = {path: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    with (tmp_path / "out/report.html").open("rb"):
        status, _, error = mechcheck(*command, "hold=0.4")
    assert status == 2 and "report.html" in error
    assert {path: path.read_bytes() for path in (tmp_path / "out").iterdir()} == before
    assert mechcheck(*command, "hold=0.4")[0] == 0


def test_own_results_are_replaced_until_they_are_edited(mechcheck, tmp_path):
    command = "run", SLIDE, "--no-confirm", "--out", "out", "--junit", "junit.xml"
    assert [mechcheck(*command, "--set", f"speed={speed}")[0] for speed in (500, 900)] == [0, 0]
    (tmp_path / "out").rename(tmp_path / "moved")
    run_case("slide").save(tmp_path / "moved")
    with (tmp_path / "moved/signals.csv").open("a") as stream:
        stream.write("my own sum\n")
    before = {path: path.read_bytes() for path in (tmp_path / "moved").iterdir()}
    status, output, _ = mechcheck("run", SLIDE, "--no-confirm", "--out", "moved")
    assert status == 2 and "changed since" in output
    assert {path: path.read_bytes() for path in (tmp_path / "moved").iterdir()} == before


@pytest.mark.parametrize("bad", [("missing.yaml",), (SLIDE, "--set", "sped=1")])
def test_invalid_run_sets_the_earlier_result_aside(mechcheck, tmp_path, bad):
    mechcheck("run", SLIDE, "--out", "out", "--no-confirm")
    for _ in range(2):
        assert mechcheck("run", *bad, "--out", "out")[0] == 2
        assert not [path for path in (tmp_path / "out").glob("[!.]*") if path.is_file()]
        assert json.loads((tmp_path / "out/earlier/result.json").read_text())["verdict"] == "works"
    assert mechcheck("run", SLIDE, "--out", "out", "--no-confirm")[0] == 0


def test_result_has_the_hash_of_every_file_that_was_read(tmp_path, playing):
    (tmp_path / "m.xml").write_text('<mujoco><include file="parts/body.xml"/></mujoco>')
    (tmp_path / "parts").mkdir()
    mesh = '<asset><mesh name="a" file="parts/a.obj"/></asset>'
    (tmp_path / "parts/body.xml").write_text(
        f'<mujoco>{mesh}<worldbody><geom type="mesh" mesh="a"/></worldbody></mujoco>'
    )
    (tmp_path / "parts/a.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")
    (tmp_path / "play.yaml").write_text(PLAY.replace("nodes: {", "nodes: {m: {model: {file: m.xml}}, "))
    inputs = run(load(tmp_path / "play.yaml"), confirm=False).to_dict()["provenance"]["inputs"]
    names = "play.yaml", "signals.csv", "m.xml", "parts/body.xml", "parts/a.obj"
    hashes = {name: hashlib.sha256((tmp_path / name).read_bytes()).hexdigest() for name in names}
    assert {each["file"]: each["sha256"] for each in inputs} == hashes


def test_junit_has_the_text_of_a_warning_beside_a_pass(mechcheck, tmp_path):
    (tmp_path / "a.yaml").write_text(SLIDE.read_text().replace("    contact: workpiece\n", ""))
    assert mechcheck("run", "a.yaml", "--junit", "junit.xml")[0] == 0
    assert "taken to be a workpiece" in ElementTree.parse(tmp_path / "junit.xml").find(".//system-out").text


def test_margin_writes_a_report_with_what_it_found(mechcheck, tmp_path):
    options = "--vary", "height=40..60", "--tolerance", 5, "--workers", 1, "--out", "out"
    assert mechcheck("margin", CASES / "shove.yaml", *options)[0] == 0
    summary = json.loads((tmp_path / "out/margin.json").read_text())["summary"]
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert summary in page and "Signature" in page
    assert mechcheck("run", CASES / "shove.yaml", "--set", "height=60", "--out", "out")[0] == 1
    assert not (tmp_path / "out/margin.json").exists() and (tmp_path / "out/earlier/margin.json").exists()


def test_unconfirmed_failure_says_so(mechcheck):
    assert (
        "unconfirmed"
        in mechcheck("run", CASES / "drawer.yaml", "--set", "offset=78", "--no-confirm")[1].splitlines()[-1]
    )

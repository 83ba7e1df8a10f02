"""Mistakes that would load, and simulate another machine than was meant."""

import pytest
from robots.models import block_stl, joint, link, scene, urdf
from scenes import G, final


@pytest.fixture(autouse=True)
def _arm(cell):
    elbow = joint("elbow", "continuous", "base", "fore", '<axis xyz="0 1 0"/>')
    cell.write("r.urdf", urdf(link("base"), link("fore", 1, at="0.1 0 0"), elbow))


def test_start_in_bare_radians_is_refused(cell):
    assert "look like radians" in cell.refusal(scene("r.urdf", "start: {elbow: -1.57}"))


@pytest.mark.parametrize(("start", "degrees"), [("1.5 deg", 1.5), ("1.5708 rad", 90), ("5", 5), ("22.5", 22.5)])
def test_other_starts_are_taken(cell, start, degrees):
    result = cell.run(scene("r.urdf", f"start: {{elbow: {start}}}"))
    assert result.signals["elbow.Setpoint"][0] == pytest.approx(degrees, abs=1e-3)


def test_mass_is_overridden_on_the_link_and_not_on_its_joint(cell):
    assert "Override `fore` instead" in cell.refusal(scene("r.urdf", "overrides: {elbow: {mass: 3}}"))
    heavier = "overrides: {fore: {mass: 3, shapes: [{box: [20, 20, 20], at: [100, 0, 0]}]}}"
    result = cell.run(scene("r.urdf", heavier, program="{wait: 0.5}"))
    assert abs(final(result, "elbow.IsTorque")) == pytest.approx(3 * G * 0.1, rel=0.01)


@pytest.mark.parametrize(("side", "unit", "size"), [(0.04, "mm", "0.04 mm across"), (40, "m", "40 m across")])
def test_mesh_in_the_wrong_one_of_m_and_mm_is_refused(cell, side, unit, size):
    cell.write("b.stl", block_stl(side, side, side))
    text = "nodes: {block: {shapes: [{mesh: {file: b.stl, unit: %s}}]}}\nprogram: [{wait: 0.02}]"
    said = cell.refusal(text % unit)
    assert size in said and "would be 40 mm" in said
    cell.load(text % f"{unit}, scale: 1")

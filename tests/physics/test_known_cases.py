"""The scenes in tests/cases, at the default step and confirmed at half of it."""

import math

import numpy as np
import pytest
from pytest import approx
from scenes import G, codes, final, find, overlap_um, peak, run_case


def run(name, **params):
    return run_case(name, confirm=True, **params)


def test_jaws_lift_a_block_with_3_percent_more_than_the_needed_force():
    result = run("hold")
    assert approx(8.34, abs=0.01) == 0.5 * (G + 0.2) / (2 * 0.3)
    assert result.verdict == "works"
    assert result.to_dict()["trust"]["confirmed"]
    assert peak(result, "gripper.PartSlip") < 0.005
    assert final(result, "gripper.GripForce") == approx(8.6, rel=0.01)
    assert final(result, "gripper.FrictionUse") == approx(0.5 * G / (2 * 0.3 * 8.6), rel=0.01)


def test_block_stays_on_the_table_with_3_percent_less():
    result = run("hold", force=8.1)
    assert result.verdict == "fails"
    assert "grip-slip" in codes(result)
    assert peak(result, "block.Z") == approx(10, abs=0.01)
    assert "weight" in result.summary and "2 × 0.3 × 8.1 N can hold 4.86 N" in result.summary


def test_light_part_does_not_sink_into_strong_jaws():
    result = run("hold", mass=0.01, force=100)
    assert result.verdict == "works"
    assert overlap_um(result) < 20


def test_pinched_plate_does_not_creep_just_below_the_limit():
    result = run("pinch", pull=39.6)
    assert result.verdict == "works"
    assert peak(result, "gripper.PartSlip") < 0.001


def test_pinched_plate_goes_just_above_the_limit_and_slip_keeps_its_value():
    result = run("pinch", pull=40.4, hold=0.6)
    assert result.verdict == "fails"
    assert {"grip-slip", "part-dropped"} <= codes(result)
    assert final(result, "gripper.Holding") == 0
    # It leaves the pads after half the plate and half a pad.
    assert final(result, "gripper.PartSlip") == approx(50, abs=1.5)


def test_square_pads_hold_a_twist_below_their_limit():
    result = run("pinch", pull=0, twist=0.28)
    assert result.verdict == "works"
    assert final(result, "gripper.FrictionUse") == approx(0.28 / (2 * 0.3826 * 0.5 * 40 * 0.02), rel=0.01)


def test_square_pads_twist_out_above_their_limit():
    result = run("pinch", pull=0, twist=0.335, hold=0.6)
    assert result.verdict == "fails"
    assert "twisted" in find(result, "grip-slip").message
    assert final(result, "gripper.PartSlip") < 1
    assert final(result, "gripper.PartTwist") > 360  # it does not wrap


def test_plate_slides_to_rest_under_a_steady_force():
    result = run("slide")
    assert result.verdict == "works"
    assert final(result, "plate.X") == approx(1000**2 / (2 * 0.3 * 9810), abs=2)  # one step's travel
    sliding = (result.time >= 0.02) & (result.signals["plate.Speed"] > 0.01)
    assert sliding.sum() > 150
    assert result.signals["plate.ContactForce"][sliding] == approx(G * math.hypot(1, 0.3), rel=0.05)


@pytest.mark.parametrize("offset", [37.5, 67.5])
def test_drawer_slows_with_the_offset(offset):
    result = run("drawer", offset=offset)
    assert result.verdict == "works"
    assert final(result, "travel.Speed") == approx(100 * (1 - 2 * 0.2 * offset / 30), abs=1)


def test_drawer_locks_beyond_critical_offset():
    result = run("drawer", offset=78)
    assert result.verdict == "fails"
    assert abs(final(result, "travel.Speed")) < 0.01


def mean_force(result, low, high):
    depth = result.signals["z.Position"]
    return np.mean(result.signals["z.IsTorque"][(depth > low) & (depth < high)])


def test_compliant_peg_needs_the_force_of_the_planar_equilibrium():
    result = run("compliant-peg")
    assert result.verdict == "works"
    assert mean_force(result, 19, 20) == approx(0.575, rel=0.03)


def test_tight_compliant_peg_meets_no_spike_at_the_end_of_the_chamfer():
    result = run("compliant-peg", clearance=0.02)
    assert result.verdict == "works"
    assert mean_force(result, 19, 20) == approx(1.486, rel=0.03)
    assert mean_force(result, 11, 12) == approx(1.974, rel=0.03)
    depth = result.signals["z.Position"]
    assert result.signals["z.IsTorque"][(depth > 0.6) & (depth < 27)].max() < 3


def test_chamfer_leads_the_peg_in():
    result = run("insert")
    assert result.verdict == "works"
    assert peak(result, "gripper.PartSlip") < 0.1
    assert overlap_um(result) < 20


@pytest.mark.parametrize(("params", "slip"), [({"peg": 10.07, "offset": 0}, 18.8), ({"offset": 2}, 19.75)])
def test_blocked_peg_gives_way_in_the_jaws_before_the_axis_does(params, slip):
    result = run("insert", **params)
    assert result.verdict == "fails"
    assert "grip-slip" in codes(result) and "axis-overload" not in codes(result)
    assert final(result, "gripper.PartSlip") == approx(slip, abs=0.3)
    assert result.summary.startswith("peg slipped") and "against fixture" in result.summary
    assert "2 × 0.5 × 50 N can hold 50 N" in find(result, "grip-slip").message


def test_peg_5_microns_over_size_does_not_seat():
    result = run("insert", peg=10.055, offset=0, force=200)
    assert result.verdict == "fails"
    assert final(result, "peg.Z") == approx(24, abs=0.01)


def test_ram_sags_by_its_weight_without_an_error():
    result = run("press")
    assert result.verdict == "works"
    assert final(result, "ram.Position") - 10 == approx(5 * G / 100, rel=0.01)
    assert final(result, "ram.FollowingError") < 0.01
    assert peak(result, "ram.Overload") == 0


def test_sag_counts_with_its_sign():
    result = run("press", travel=20.6)
    assert result.verdict == "fails"
    assert result.to_dict()["pairs"][0]["between"] == ["anvil", "ram"]
    assert final(result, "ram.IsTorque") + 5 * G == approx(109, rel=0.01)
    message = find(result, "axis-overload").message
    for figure in ("1.09 mm off", "raw error 0.6 mm", "base -0.49", "limit 0.2 mm", "60 N", "anvil", "109 N"):
        assert figure in message


def test_ram_stops_on_the_anvil_at_its_force_limit():
    result = run("press", travel=30)
    assert result.verdict == "fails"
    assert "axis-overload" in codes(result)
    assert final(result, "ram.Position") == approx(20, abs=0.001)
    assert final(result, "ram.Saturated") == 1
    assert final(result, "ram.IsTorque") == approx(300)


def test_block_pushed_low_slides():
    assert run("shove").verdict == "works"


def test_block_pushed_high_tips():
    result = run("shove", height=60)
    assert result.verdict == "fails"
    assert final(result, "block.Turn") > 5

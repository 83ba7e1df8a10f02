"""Belts, sources, sinks and sensors."""

import numpy as np
import pytest
from realvirtual import glbs
from realvirtual.glbs import Ref, box, cuboid, cycle, delay, drive, go, node, put, region, solid, step, xyz
from scenes import final, verdict_of

PART = solid("Workpiece", box(10, 10, 10))


def belt(direction=(-1, 0, 0), **own):
    """A metre long, with its top at Y = 0. Unity's −X is the file's +X."""
    motor = drive("LinearX", 200, 2000, JogForward=True) | own.pop("Drive", {})
    surface = {
        "TransportSurface": {"TransportDirection": xyz(*direction)},
        "ContactProfile": {"Profile": "BeltSurface"},
    }
    return node("Belt", mesh=cuboid(1, 0.02, 1, (0, -0.01, 0)), Drive=motor, **surface, **own)


def block():
    return node("Block", at=(0, 0.01, 0), FreeBody={"MassKg": 1}, **PART)


@pytest.mark.parametrize(("direction", "x", "y"), [((-1, 0, 0), 1, 0), ((1, 0, 0), -1, 0), ((0, 0, 1), 0, -1)])
def test_belt_carries_along_its_mirrored_direction(tmp_path, direction, x, y):
    result = glbs.run(tmp_path, region(belt(direction), block()), cycle(delay(0.3)))
    run = 200 * 0.3 - 200**2 / (2 * 0.8 * 9810)
    assert [final(result, "Block.X"), final(result, "Block.Y")] == pytest.approx([x * run, y * run], abs=0.5)


@pytest.mark.parametrize("relative", [False, True])
def test_belt_indexes_by_a_distance(tmp_path, relative):
    standing = belt(Drive={"JogForward": False})
    result = glbs.run(tmp_path, region(standing, block()), cycle(go("Belt", -50, Relative=relative)))
    assert final(result, "Block.X") == pytest.approx(-50, abs=200 * 0.002)


@pytest.mark.parametrize(
    "eye",
    [
        {"BoxCollider": {"size": xyz(0.002, 0.02, 0.2)}, "Sensor": {}},
        {"mesh": cuboid(0.002, 0.02, 0.2), "Sensor": {}},
        {"Sensor": {"Mode": "Raycast", "RayCastDirection": xyz(1, 0, 0), "RayCastLength": 1}},
    ],
)
def test_sensor_stops_the_belt_and_is_in_nobodys_way(tmp_path, eye):
    eye["Sensor"]["SensorOccupied"] = Ref("Seen")
    line = belt(Drive_Simple={"Forward": Ref("Run")}), block(), node("Eye", at=(0.101, 0.01, 0), **eye)
    steps = put("Run"), step("WaitForSensor", Sensor=Ref("Eye")), put("Run", False), delay(0.2)
    result = glbs.run(
        tmp_path, region(*line), cycle(*steps), node("Run", PLCOutputBool={}), node("Seen", PLCInputBool={})
    )
    assert final(result, "Block.X") == pytest.approx(100 - 10 + 200**2 / (2 * 2000), abs=0.5)
    assert final(result, "Seen") == 1


def line(source, seconds, *more):
    """Only the middle is in the region, and the rest lies outside its subtree."""
    volume = {"WebMuJoCoRegion": {"ExitBandM": 0.02}, "BoxCollider": {"size": xyz(0.1, 0.1, 0.1)}}
    feeder = node("Feeder", at=(-0.2, 0.05, 0), Source={"ThisObjectAsMU": "Box", "Mass": 0.3} | source)
    bin = node("Bin", at=(0.22, 0, 0), Sink={}, BoxCollider={"size": xyz(0.02, 0.002, 0.1)})
    return region(**volume), belt(), feeder, bin, node("Box", at=(5, 5, 5), MU={}, **PART), cycle(*more, delay(seconds))


def made_at(result):
    return result.time[np.flatnonzero(np.diff(result.signals["Feeder.Count"], prepend=0))]


def test_parts_ride_through_the_region_into_the_sink(tmp_path):
    result = glbs.run(tmp_path, *line({"Interval": 0.5, "LimitNumber": True, "MaxNumberMUs": 2}, 2.6))
    assert verdict_of(result) == "works" and made_at(result) == pytest.approx([0, 0.5])
    assert result.to_dict()["feed"] | {"made": 2, "removed": 2, "handovers": 4} == result.to_dict()["feed"]
    # Its front touches the sink once it has gone 400 mm.
    assert result.time[result.signals["Bin.Count"].argmax() - 1] == pytest.approx(2.5, abs=0.01)


def test_exit_band_takes_effect(tmp_path):
    assert glbs.load(tmp_path, *line({}, 1)).regions[0].exit_band == pytest.approx(0.02)


def test_source_keeps_its_distance(tmp_path):
    assert made_at(glbs.run(tmp_path, *line({"GenerateIfDistance": 80}, 1))) == pytest.approx([0, 0.4, 0.8], abs=0.005)


@pytest.mark.parametrize(("first", "times"), [(True, [0, 0.3]), (False, [0.3])])
def test_source_makes_one_part_on_each_edge(tmp_path, first, times):
    model = line({"SourceGenerate": Ref("Make"), "GenerateMU": first}, 0.5, delay(0.3), put("Make"))
    assert made_at(glbs.run(tmp_path, *model, node("Make", PLCOutputBool={}))) == pytest.approx(times, abs=0.005)

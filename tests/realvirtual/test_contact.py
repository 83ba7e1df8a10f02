"""Their roles, priorities and grips keep their meaning."""

import pytest
from realvirtual import glbs, stations
from realvirtual.glbs import Ref, box, cycle, delay, drive, go, node, put, region, said, solid, step
from scenes import G, codes, final, find, verdict_of

from mechcheck import load, run


def resting(floor, part):
    table = node("Table", at=(0, -0.005, 0), CollisionShapeSet=glbs.shapes(box(50, 5, 50)), ContactProfile=floor)
    block = node("Block", at=(0, 0.005, 0), FreeBody={"MassKg": 1}, ContactProfile=part)
    block["components"]["CollisionShapeSet"] = glbs.shapes(box(5, 5, 5))
    return region(table, block), cycle(delay(0.02))


def only_pair(result):
    (pair,) = result.to_dict()["pairs"]
    return pair


@pytest.mark.parametrize(
    ("role", "friction"),
    [
        *[("Pallet", 0.3), ("Workpiece", 0.5), ("BeltSurface", 0.8), ("StopperFace", 0.2)],
        *[("GripperJaw", 0.7), ("MachineFrame", 0.4), ("FixtureBore", 0.15)],
    ],
)
def test_role_is_rigid_and_has_their_friction_as_an_assumption(tmp_path, role, friction):
    result = glbs.run(tmp_path, *resting({"Profile": role, "Priority": 2, "FrictionSlide": 0.9}, {}))
    pair = only_pair(result)
    assert (pair["friction"], pair["solref"], pair["stiffness_n_per_mm"]) == (friction, None, None)
    assert pair["assumed_range"][0] <= friction <= pair["assumed_range"][1] and "friction-assumed" in codes(result)
    assert "only a `Custom` profile's own numbers count" in said(result)


def test_role_left_at_priority_0_stays_there(tmp_path):
    result = glbs.run(tmp_path, *resting({"Profile": "FixtureBore"}, {}))
    assert only_pair(result)["friction"] == 0.5
    assert find(result, "mjcf-profile-priority-not-applied").node == "Table"


def test_custom_profile_has_its_own_numbers(tmp_path):
    own = {"Profile": "Custom", "Priority": 1, "FrictionSlide": 0.12, "FrictionSpin": 0.0002, "CondDim": "Full"}
    pair = only_pair(glbs.run(tmp_path, *resting(own, {})))
    numbers = [pair[key] for key in ("friction", "spin_friction_mm", "roll_friction_mm")]
    assert numbers == pytest.approx([0.12, 0.2, 0.1]) and pair["assumed_range"] is None


def test_mujocos_own_contact_mixes_their_compliance_by_solmix(tmp_path, mechcheck):
    model = glbs.write(tmp_path / "m.glb", *resting({"Profile": "MachineFrame", "Solmix": 3}, {}))
    mechcheck("convert", model, "--out", ".")
    scene = tmp_path / "scene.yaml"
    scene.write_text(scene.read_text().replace("{timestep: 2 ms}", "{contacts: mujoco}"))
    pair = only_pair(run(load(scene), confirm=False))
    assert pair["solref"] == pytest.approx([0.75 * 0.01 + 0.25 * 0.02, 1])
    assert pair["solimp"][:2] == pytest.approx([0.75 * 0.95 + 0.25 * 0.9, 0.75 * 0.99 + 0.25 * 0.95])
    assert pair["spin_friction_mm"] == pytest.approx(5)


def test_jaw_meets_the_frame_until_the_reported_line_is_added(tmp_path, mechcheck):
    watch = {"Kv": 500, "ForceRangeMin": -20, "ForceRangeMax": 20, "FollowingErrorLimit": 0.5}
    jaw = node("Jaw", at=(0, 0.01, 0), Drive=drive("LinearY"), DynamicAxis=watch, MechanismBody={})
    jaw["components"] |= solid("GripperJaw", box(5, 5, 5), Priority=1)
    frame = node("Frame", at=(0, -0.005, 0), **solid("MachineFrame", box(50, 5, 50)))
    model = glbs.write(tmp_path / "m.glb", region(jaw, frame), cycle(go("Jaw", -8)))
    result = run(load(model), confirm=False)
    assert result.verdict == "fails" and final(result, "Jaw.Position") == pytest.approx(-5, abs=0.01)
    line = find(result, "contact-unexpected").remedy.partition("`pairs`: ")[2]
    mechcheck("convert", model, "--out", ".")
    scene = tmp_path / "scene.yaml"
    scene.write_text(scene.read_text().replace("pairs:\n", f"pairs:\n  {line}\n"))
    assert run(load(scene), confirm=False).verdict == "works"


@pytest.mark.parametrize(("base", "verdict"), [(0.5, "works"), (0.2, "fails")])
def test_declared_base_error_is_used_in_place_of_the_sag(tmp_path, base, verdict):
    watch = {"Kp": 20000, "Kv": 300, "BaseFollowingError": base, "FollowingErrorLimit": 0.1}
    lift = node("Lift", Drive=drive("LinearY"), DynamicAxis=watch, MechanismBody={"MassOverrideKg": 1})
    result = glbs.run(tmp_path, region(lift), cycle(delay(0.5)))
    assert result.verdict == verdict
    assert final(result, "Lift.FollowingError") == pytest.approx(max(G / 20 - base, 0), abs=1e-3)


def test_inverted_force_range_is_swapped(tmp_path):
    watch = {"Kv": 300, "ForceRangeMin": 4, "ForceRangeMax": -9}
    lift = node("Lift", Drive=drive("LinearY"), DynamicAxis=watch, MechanismBody={"MassOverrideKg": 1})
    assert final(glbs.run(tmp_path, region(lift), cycle(delay(0.05))), "Lift.IsTorque") == pytest.approx(4)


def parts(model):
    """The nodes of a model by name, to be changed."""
    found = {}
    for root in model:
        found |= {root["own"]["name"]: root} | parts(root["children"])
    return found


def with_steps(model, *steps):
    return model[0], cycle(*steps)


def pick(kind="GripPick"):
    return step(kind, Grip=Ref("Hand", "realvirtual.Grip"))


def test_form_fit_grip_carries_what_friction_could_not_and_measures_no_slip(tmp_path):
    model = stations.gripper(1, Mode="formfit")
    parts(model)["Hand"]["components"]["Grip"] = {}
    result = glbs.run(tmp_path, *with_steps(model, put("Close"), delay(0.4), pick(), go("Lift", 50)))
    assert result.verdict == "works" and final(result, "Block.Z") == pytest.approx(60, abs=0.3)
    assert result.to_dict()["signals"]["Hand.PartSlip"]["note"] == "not measured"
    assert "slip-not-measured" in codes(result)


@pytest.mark.parametrize(("reach", "verdict"), [(25, "works"), (15, "fails")])
def test_grip_without_jaws_picks_within_its_range_and_places(tmp_path, reach, verdict):
    station, _ = resting({}, {})
    cup = node("Hand", at=(0, 0.03, 0), Drive=drive("LinearX"), Grip={"GripRange": reach})
    station["children"] += (cup,)
    result = glbs.run(tmp_path, station, cycle(pick(), go("Hand", 20), pick("GripPlace"), go("Hand", 0)))
    assert verdict_of(result) == verdict and ("grip-empty" in codes(result)) == (verdict == "fails")
    assert final(result, "Block.X") == pytest.approx(-20 if verdict == "works" else 0, abs=0.05)


def test_grip_beside_a_force_fit_load_attaches_nothing(tmp_path):
    model = stations.gripper(6)
    parts(model)["Hand"]["children"] += (node("TCP", Grip={}),)
    picking = step("GripPick", Grip=Ref("TCP"))
    result = glbs.run(tmp_path, *with_steps(model, put("Close"), delay(0.4), picking, go("Lift", 50)))
    assert result.verdict == "fails" and "grip-slip" in codes(result)


def test_dropped_part_fails_without_a_slip_limit(tmp_path):
    result = glbs.run(tmp_path, *stations.gripper(6, SlipLimit=0))
    assert result.verdict == "fails" and "part-dropped" in codes(result) and "grip-slip" not in codes(result)


def test_jaws_that_miss_the_part_fail(tmp_path):
    model = stations.gripper(10)
    parts(model)["Block"]["own"]["translation"] = (0, 0.01, 0.03)
    result = glbs.run(tmp_path, *model)
    assert result.verdict == "fails" and "grip-empty" in codes(result)


def test_opening_is_no_drop_and_a_second_pick_is_watched(tmp_path):
    first = put("Close"), delay(0.3), go("Lift", 2), put("Close", False), delay(0.3)
    again = put("Close"), delay(0.3)
    held = glbs.run(tmp_path, *with_steps(stations.gripper(10), *first, *again))
    assert held.verdict == "works" and final(held, "Hand.Holding") == 1
    missed = glbs.run(tmp_path, *with_steps(stations.gripper(10), *first, go("Lift", 40), *again, delay(0.3)))
    assert missed.verdict == "inconclusive" and "closed on nothing" in missed.summary


def test_jaws_sent_past_the_part_arrive_on_it(tmp_path):
    result = glbs.run(tmp_path, *with_steps(stations.gripper(10), delay(0.01), go("Hand", 6), go("Lift", 20)))
    assert result.verdict == "works" and final(result, "Block.Z") == pytest.approx(30, abs=0.3)


def test_force_limit_is_that_of_the_first_geared_jaw(tmp_path):
    model = stations.gripper(10)
    named = parts(model)
    named["Hand"]["components"]["Drive_Cylinder"]["MaxPos"] = 12
    for jaw in ("Left", "Right"):
        named[jaw]["components"]["Drive_Gear"]["GearFactor"] /= 2
    named["Left"]["components"]["DynamicAxis"] = named["Hand"]["components"].pop("DynamicAxis")
    assert final(glbs.run(tmp_path, *model), "Hand.GripForce") == pytest.approx(5, rel=0.01)


def test_jaws_without_a_dynamic_axis_press_with_the_declared_force(tmp_path):
    model = stations.gripper(10, GripForce=7)
    del parts(model)["Hand"]["components"]["DynamicAxis"]
    result = glbs.run(tmp_path, *model)
    assert result.verdict == "works" and final(result, "Hand.GripForce") == pytest.approx(7, rel=0.01)


def test_declared_grip_force_is_compared_with_the_measured(tmp_path):
    assert "5 N each" in said(glbs.run(tmp_path, *stations.gripper(10, GripForce=10)), "grip-force-mismatch")


def test_load_without_jaws_is_inconclusive(tmp_path):
    station, sequence = resting({}, {})
    station["children"] += (node("Hand", GripLoad={"Mode": "forcefit", "SlipLimit": 1}),)
    result = glbs.run(tmp_path, station, sequence)
    assert result.verdict == "inconclusive" and "not-modelled" in codes(result)


def test_stroke_on_air_before_the_first_grasp_is_inconclusive(tmp_path):
    miss = go("Lift", 40), put("Close"), delay(0.3), put("Close", False), delay(0.3), go("Lift", 0)
    result = glbs.run(tmp_path, *with_steps(stations.gripper(10), *miss, put("Close"), delay(0.3)))
    assert final(result, "Hand.Holding") == 1 and result.verdict == "inconclusive"


def test_closing_part_of_the_way_is_no_miss(tmp_path):
    steps = delay(0.01), go("Hand", 2), delay(0.1), go("Hand", 6), go("Lift", 5)
    assert glbs.run(tmp_path, *with_steps(stations.gripper(10), *steps)).verdict == "works"


def test_gripper_that_is_never_closed_is_inconclusive(tmp_path):
    result = glbs.run(tmp_path, *with_steps(stations.gripper(10), go("Lift", 5)))
    assert result.verdict == "inconclusive" and "grip-unclear" in codes(result)


def test_second_gripper_on_the_flange_is_neither_taken_for_jaws_nor_judged(tmp_path):
    model, spare = stations.gripper(10), stations.hand(10, 0.016, (3, 7, 7))
    for each in (spare, *spare["children"]):
        each["id"] = each["own"]["name"] = f"Spare {each['id']}"
        each["components"].get("Drive_Gear", {})["MasterDrive"] = Ref("Spare Hand")
    spare["components"]["Drive_Cylinder"] = {"Mode": "DoubleActing", "MaxPos": 6, "Out": Ref("Spare Close")}
    spare["own"]["translation"] = (0, 0.1, 0)
    lift = parts(model)["Lift"]
    lift["children"] += (spare,)
    lift["components"]["GripLoad"] = parts(model)["Hand"]["components"].pop("GripLoad")
    result = glbs.run(tmp_path, *model)
    assert result.verdict == "works" and "Left and Right for Lift" in said(result)


def test_form_fit_jaws_arrive_on_their_part_before_the_pick(tmp_path):
    model = stations.gripper(10, Mode="formfit")
    parts(model)["Hand"]["components"]["Grip"] = {}
    result = glbs.run(tmp_path, *with_steps(model, delay(0.01), go("Hand", 6), pick(), go("Lift", 20)))
    assert result.verdict == "works" and final(result, "Block.Z") == pytest.approx(30, abs=0.3)


def test_grip_picks_the_part_and_not_the_tray_around_it(tmp_path):
    station, _ = resting({}, {})
    rim = solid("Pallet", box(2, 10, 20, at=(-25, 10, 0)), box(2, 10, 20, at=(25, 10, 0)))
    cup = node("Hand", at=(0, 0.012, 0), Drive=drive("LinearY"), Grip={})
    station["children"] += (node("Tray", FreeBody={"MassKg": 1}, **rim), cup)
    result = glbs.run(tmp_path, station, cycle(pick(), go("Hand", 20)))
    assert [final(result, "Block.Z"), final(result, "Tray.Z")] == pytest.approx([25, 0], abs=0.05)
    assert "Tray was within its reach too" in said(result, "grasp-unusual")


def test_pick_without_a_part_fails_after_one_that_held(tmp_path):
    model = stations.gripper(10)
    parts(model)["Hand"]["components"]["Grip"] = {}
    first = put("Close"), delay(0.3), pick(), put("Close", False), pick("GripPlace"), delay(0.3)
    result = glbs.run(tmp_path, *with_steps(model, *first, go("Lift", 40), put("Close"), pick(), delay(0.3)))
    assert result.verdict == "fails" and "grip-empty" in codes(result)


def test_pick_closes_jaws_that_nothing_else_commands(tmp_path):
    model = stations.gripper(10)
    hand = parts(model)["Hand"]["components"]
    hand |= {"Grip": {}, "Drive_Cylinder": {"MaxPos": 6, "TimeOut": 0.2}}
    result = glbs.run(tmp_path, *with_steps(model, pick(), delay(0.3), go("Lift", 20)))
    assert result.verdict == "works" and final(result, "Block.Z") == pytest.approx(30, abs=0.3)
    assert "Nothing commands the jaws" in said(result, "model-incomplete")


def test_one_moving_jaw_works_against_a_fixed_one(tmp_path):
    model = stations.gripper(5)
    fixed = parts(model)["Right"]
    fixed["own"]["translation"] = (-0.013, 0, 0)
    del fixed["components"]["Drive"], fixed["components"]["Drive_Gear"]
    result = glbs.run(tmp_path, *model)
    assert result.verdict == "works" and final(result, "Hand.GripForce") == pytest.approx(5, rel=0.01)


def test_part_that_slides_without_a_limit_is_inconclusive(tmp_path):
    result = glbs.run(tmp_path, *with_steps(stations.gripper(6, SlipLimit=0), put("Close"), delay(0.3), go("Lift", 5)))
    assert result.verdict == "inconclusive" and "`SlipLimit`" in result.summary


def test_move_that_the_sequence_only_starts_is_run_to_its_end(tmp_path):
    steps = put("Close"), delay(0.3), go("Lift", 50, "StartDriveTo")
    assert "grip-slip" in codes(glbs.run(tmp_path, *with_steps(stations.gripper(6), *steps)))


@pytest.mark.parametrize(("waits", "verdict"), [(False, "inconclusive"), (True, "fails")])
def test_lift_that_is_too_weak_never_works(tmp_path, waits, verdict):
    weak = {"Kv": 300, "ForceRangeMin": -5, "ForceRangeMax": 5}
    limited = drive("LinearY", UseLimits=True, LowerLimit=0)
    lift = node("Lift", Drive=limited, DynamicAxis=weak, MechanismBody={"MassOverrideKg": 1})
    steps = [go("Lift", 10, "StartDriveTo")] + [step("WaitForDrivesAtTarget", Drives=[Ref("Lift")])] * waits
    assert glbs.run(tmp_path, region(lift), cycle(*steps)).verdict == verdict


def test_part_that_falls_out_of_the_region_is_inconclusive(tmp_path):
    station, _ = resting({}, {})
    parts([station])["Block"]["own"]["translation"] = (0.1, 0.005, 0)
    result = glbs.run(tmp_path, station, cycle(delay(0.4)))
    assert result.verdict == "inconclusive" and "Block has fallen" in result.summary


def test_open_mesh_whose_hull_would_fill_a_bore_is_inconclusive(tmp_path):
    points, faces = stations.bored_plate()
    bottomless = faces[points[faces][:, :, 1].max(axis=1) > -0.02]
    plate = node("Plate", mesh=(points, bottomless), colliders=[{"type": "Mesh"}])
    assert "not closed" in glbs.run(tmp_path, region(plate), cycle(delay(0.01))).summary

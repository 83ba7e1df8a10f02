"""Directions, units and frames. Each expected place is worked out by hand, in the file's axes and in mm."""

import math

import pytest
from realvirtual import glbs
from realvirtual.glbs import Ref, box, cuboid, cycle, delay, drive, go, node, region, said, solid, xyz
from scenes import G, codes, final

from mechcheck import load, run

HALF = math.sqrt(0.5)
ABOUT_Y = (0, HALF, 0, HALF)  # a quarter turn, which takes +X to −Z and +Z to +X


@pytest.fixture
def place(tmp_path, mechcheck):
    """Where a node ends up, in the file's axes: by way of the converted scene, which can be asked for it."""

    def of(name, *roots, **options):
        assert mechcheck("convert", glbs.write(tmp_path / "model.glb", *roots, **options), "--out", ".")[0] == 0
        with (tmp_path / "scene.yaml").open("a", encoding="utf-8") as scene:
            print("expect:", *(f"- {{signal: {name}.{axis}, reaches: 0}}" for axis in "XYZ"), sep="\n", file=scene)
        result = run(load("scene.yaml"), confirm=False)
        x, y, z = (final(result, f"{name}.{axis}") for axis in "XYZ")
        return pytest.approx((x, z, -y), abs=1e-3)

    return of


def arm(direction, **more):
    """Its tip is at (10, 20, 30) from a node at (100, 200, 300)."""
    turn, scale = more.pop("turn", None), more.pop("scale", None)
    tip = node("Tip", at=(0.01, 0.02, 0.03))
    return node("Arm", tip, at=(0.1, 0.2, 0.3), turn=turn, scale=scale, Drive=drive(direction, 1000, 1e5, **more))


@pytest.mark.parametrize(
    ("direction", "reverse", "tip"),
    [
        ("LinearX", False, (20, 220, 330)),
        ("LinearX", True, (200, 220, 330)),
        ("LinearY", False, (110, 310, 330)),
        ("LinearY", True, (110, 130, 330)),
        ("LinearZ", False, (110, 220, 420)),
        ("LinearZ", True, (110, 220, 240)),
        ("RotationX", False, (110, 170, 320)),  # about +X: (x, y, z) to (x, −z, y)
        ("RotationX", True, (110, 230, 280)),
        ("RotationY", False, (70, 220, 310)),  # about −Y: to (−z, y, x)
        ("RotationY", True, (130, 220, 290)),
        ("RotationZ", False, (120, 190, 330)),  # about −Z: to (y, −x, z)
        ("RotationZ", True, (80, 210, 330)),
    ],
)
def test_drive_moves_as_the_specification_says(place, direction, reverse, tip):
    assert place("Tip", region(arm(direction, ReverseDirection=reverse)), cycle(go("Arm", 90))) == tip


def test_linear_drive_runs_along_its_own_turned_axis(place):
    # The tip is at (30, 20, −10), and its −X is the world's +Z.
    assert place("Tip", region(arm("LinearX", turn=ABOUT_Y)), cycle(go("Arm", 90))) == (130, 220, 380)


def test_offset_and_start_add_to_the_authored_place(place):
    assert place("Tip", region(arm("LinearY", Offset=5, StartPosition=7)), cycle(delay(0.01))) == (110, 232, 330)


def test_limits_apply_before_the_offset(place):
    limited = arm("LinearY", Offset=5, UseLimits=True, LowerLimit=0, UpperLimit=40)
    assert place("Tip", region(limited), cycle(go("Arm", 90))) == (110, 265, 330)


def test_travel_is_in_mm_under_a_parent_that_is_in_mm(place):
    inner = node("Arm", node("Tip", at=(10, 20, 30)), at=(100, 200, 300), Drive=drive("LinearZ", 1000, 1e5))
    assert place("Tip", region(node("Import", inner, scale=(0.001,) * 3)), cycle(go("Arm", 90))) == (110, 220, 420)


def test_mirror_above_a_drive_mirrors_its_turn(place):
    mirrored = node("Mirror", arm("RotationY"), scale=(-1, 1, 1))
    assert place("Tip", region(mirrored), cycle(go("Arm", 90))) == (-70, 220, 310)


def test_own_mirror_of_a_drive_leaves_its_travel(place):
    assert place("Tip", region(arm("LinearZ", scale=(1, 1, -1))), cycle(go("Arm", 90))) == (110, 220, 360)


def test_gear_scales_and_offsets_its_master(place):
    gear = {"MasterDrive": Ref("Motor", "Drive"), "GearFactor": -0.5, "Offset": 3}
    slide = node("Slide", node("Tip"), Drive={"Direction": "LinearY", "TargetSpeed": 1}, Drive_Gear=gear)
    motor = node("Motor", Drive=drive("RotationZ", 1000, 1e5))
    assert place("Tip", region(motor, slide), cycle(go("Motor", 90))) == (0, -42, 0)


@pytest.mark.parametrize("ids", [False, True])
def test_groups_and_parents_carry_nodes_from_where_they_are(place, ids):
    gather = {"IntegrateGroupEnable": True, "GroupName": "Y", "GroupNamePrefix": Ref("Station", as_text=True)}
    lift = node("Lift", at=(0.5, 0, 0), turn=ABOUT_Y, Drive=drive("LinearY", 1000, 1e5), Kinematic=gather)
    member = node("Plate", Group={"GroupName": "Other"}, Group_1={"GroupName": "StationY"})
    hung = node("Arm", node("Tip"), at=(0, 0, 0.1), Drive=drive("LinearZ", 1000, 1e5))
    hung["components"]["Kinematic"] = {"KinematicParentEnable": True, "Parent": Ref("Plate", as_text=True)}
    model = region(lift), node("CAD", member), hung, cycle(go("Lift", 20), go("Arm", 5))
    assert place("Tip", *model, ids=ids) == (0, 20, 105)


@pytest.mark.parametrize("entry", [{"Group1": {"GroupName": "G"}}, {"Group": {"GroupName": "G", "_enabled": False}}])
def test_what_is_no_membership_is_not_carried(place, entry):
    gather = {"IntegrateGroupEnable": True, "GroupName": "G"}
    lift = node("Lift", Drive=drive("LinearY", 1000, 1e5), Kinematic=gather)
    assert place("Tip", region(lift, node("Plate", node("Tip"), **entry)), cycle(go("Lift", 20))) == (0, 0, 0)


def test_joint_turns_its_body_about_the_mirrored_anchor(place):
    # The anchor is at (100 − 40, 0, 0), and the axis is −X: the tip goes from (40, 20, 0) off it to (40, 0, −20).
    joint = {"BodyB": Ref("Flap"), "AnchorB": xyz(40), "AxisA": xyz(1), "DrivenBy": Ref("Motor", "Drive")}
    flap = node("Flap", node("Tip", at=(0, 0.02, 0)), at=(0.1, 0, 0))
    parts = flap, node("Motor", Drive=drive("Virtual", 1000, 1e5)), node("Hinge", KinematicJoint=joint)
    assert place("Tip", region(*parts, KinematicMechanism={}), cycle(go("Motor", 90))) == (100, 0, -20)


def test_motor_on_a_node_of_its_own_bears_the_body_of_its_joint(tmp_path):
    joint = {"JointType": "Prismatic", "BodyB": Ref("Slide"), "AxisA": xyz(0, 1), "DrivenBy": Ref("Motor")}
    motor = node("Motor", Drive=drive("LinearY"), DynamicAxis={"Kv": 800}, KinematicJoint=joint)
    result = glbs.run(tmp_path, region(motor, node("Slide", MechanismBody={"MassOverrideKg": 2})), cycle(delay(0.2)))
    assert final(result, "Motor.IsTorque") == pytest.approx(2 * G, rel=1e-3)


def test_passive_joint_lets_its_body_fall_to_its_limit(place):
    # The anchor is at X = 60. Falling turns the body about −Z, as far as its limit of 30°.
    joint = {"BodyB": Ref("Flap"), "AnchorB": xyz(40), "AxisA": xyz(0, 0, -1), "UseLimits": True, "UpperLimit": 30}
    flap = node("Flap", node("Tip"), at=(0.1, 0, 0), MechanismBody={}, **solid("Pallet", box(5, 5, 5)))
    model = region(flap, node("Hinge", KinematicJoint=joint)), cycle(delay(0.3))
    assert place("Tip", *model) == (60 + 40 * math.cos(math.radians(30)), -20, 0)


FLOOR = node("Floor", at=(0, -0.01, 0), **solid("MachineFrame", box(200, 10, 200)))


@pytest.mark.parametrize(
    ("shape", "height"),
    [
        (box(30, 5, 20), 5),
        (box(30, 5, 20, at=(0, -3, 0)), 8),
        (box(5, 30, 20, Rotation=xyz(0, 0, 90)), 5),
        (box(30, 20, 5, Rotation=xyz(90, 0, 90)), 5),  # Rx Rz has Z up; the other order would have X
        ({"Kind": "sphere", "Size": xyz(7)}, 7),
        ({"Kind": "cylinder", "Size": xyz(4, 30)}, 4),
        ({"Kind": "cylinder", "Size": xyz(30, 4), "Rotation": xyz(90)}, 4),
        ({"Kind": "capsule", "Size": xyz(6, 30)}, 6),
        ({"Kind": "ellipsoid", "Size": xyz(30, 9, 20)}, 9),
    ],
)
def test_shape_rests_at_its_half_extent(tmp_path, shape, height):
    collider = {"BoxCollider": {"size": xyz(1, 1, 1)}}  # which the shape replaces
    part = node("Part", at=(0, (height + 1) / 1e3, 0), FreeBody={"MassKg": 1}, **solid("Pallet", shape), **collider)
    assert final(glbs.run(tmp_path, region(FLOOR, part), cycle(delay(0.1))), "Part.Z") == pytest.approx(
        height, abs=0.01
    )


def test_upright_capsule_is_as_long_as_its_shank_and_its_ends(tmp_path):
    capsule = {"Kind": "capsule", "Size": xyz(6, 30), "Rotation": xyz(90)}
    part = node("Part", at=(0, 0.037, 0), FreeBody={"MassKg": 1}, **solid("Pallet", capsule))
    assert final(glbs.run(tmp_path, region(FLOOR, part), cycle(delay(0.05))), "Part.Z") == pytest.approx(36, abs=0.01)


@pytest.mark.parametrize(
    "ledge",
    [
        {"BoxCollider": {"center": xyz(-0.1, -0.01), "size": xyz(0.04, 0.02, 0.04)}},
        {"colliders": [{"type": "Box", "center": xyz(-1, -0.5), "size": xyz(0.4, 1, 1)}], "scale": (0.1, 0.02, 0.04)},
        {"CollisionShapeSet": glbs.shapes(box(20, 10, 20, at=(100, -10, 0)))},
        {"colliders": [{"type": "MeshCollider"}], "mesh": cuboid(40, 20, 40, (100, -10, 0)), "scale": (0.001,) * 3},
        {"colliders": [{"type": "Mesh"}], "mesh": cuboid(0.04, 0.02, 0.04, (-0.1, -0.01, 0)), "scale": (-1, 1, 1)},
    ],
)
def test_only_a_colliders_centre_is_mirrored(tmp_path, ledge):
    part = node("Part", at=(0.1, 0.006, 0), FreeBody={"MassKg": 1}, **solid("Pallet", box(5, 5, 5)))
    result = glbs.run(tmp_path, region(node("Ledge", **ledge), part), cycle(delay(0.1)))
    assert final(result, "Part.Z") == pytest.approx(5, abs=0.01) and "mjcf-geom-no-profile" in codes(result)


def test_skewed_box_keeps_its_true_shape(tmp_path):
    # A cube of 20 mm stands on its edge, and is stretched to twice its height: its ridge is at 20 √2.
    cube = node(
        "Cube", turn=(0, 0, math.sin(math.pi / 8), math.cos(math.pi / 8)), BoxCollider={"size": xyz(0.02, 0.02, 0.02)}
    )
    ram = node(
        "Ram",
        at=(0, 0.04, 0),
        Drive=drive("LinearY"),
        DynamicAxis={"Kv": 500, "ForceRangeMin": -20, "ForceRangeMax": 20},
    )
    ram["components"] |= solid("Pallet", box(9, 5, 9)) | {"MechanismBody": {}}
    result = glbs.run(
        tmp_path, region(node("Tall", cube, scale=(1, 2, 1)), ram), cycle(go("Ram", -20, "StartDriveTo"), delay(0.4))
    )
    assert final(result, "Ram.Position") == pytest.approx(20 * math.sqrt(2) - 35, abs=0.01)
    assert "mjcf-scaled-frame" in codes(result)


@pytest.mark.parametrize(
    "collider", [{"isTrigger": True}, {"enabled": False}, {"size": xyz(1, 0, 1)}, {"type": "Sphere"}]
)
def test_collider_that_does_not_count_is_reported(tmp_path, collider):
    ledge = node("Ledge", colliders=[{"type": "Box", "center": xyz(0, -0.5), "size": xyz(1, 1, 1)} | collider])
    part = node("Part", at=(0, 0.005, 0), FreeBody={"MassKg": 1}, **solid("Pallet", box(5, 5, 5)))
    result = glbs.run(tmp_path, region(ledge, part), cycle(delay(0.1)))
    assert final(result, "Part.Z") < -40 and ": Ledge." in said(result)


def holding_force(tmp_path, direction, *children, **parts):
    axis = {"Drive": drive(direction), "DynamicAxis": {"Kv": 2000}}
    return final(
        glbs.run(tmp_path, region(node("Axis", *children, **axis, **parts)), cycle(delay(0.4))), "Axis.IsTorque"
    )


@pytest.mark.parametrize(
    ("body", "density"),
    [({}, 7850), ({"DensityPreset": "aluminum"}, 2700), ({"DensityPreset": "custom", "DensityKgM3": 900}, 900)],
)
def test_mass_comes_from_the_meshes_and_not_the_collision_shapes(tmp_path, body, density):
    parts = {"mesh": cuboid(0.1, 0.05, 0.02), "MechanismBody": body, **solid("Pallet", box(1, 1, 1))}
    force = holding_force(tmp_path, "LinearY", node("Lug", at=(0.2, 0, 0), mesh=cuboid(0.05, 0.05, 0.02)), **parts)
    assert force == pytest.approx(0.15 * 0.05 * 0.02 * density * G, rel=1e-3)


def test_mesh_of_a_virtual_drive_weighs_on_its_link(tmp_path):
    housing = node("Hand", mesh=cuboid(0.1, 0.1, 0.1), Drive={"Direction": "Virtual"})
    assert holding_force(tmp_path, "LinearY", housing, MechanismBody={}) == pytest.approx(7.85 * G, rel=1e-3)


def test_centre_of_mass_is_mirrored(tmp_path):
    # At X = −100 mm, the weight turns the body about +Z. RotationZ is −Z, so the drive holds with a positive torque.
    body = {"MassOverrideKg": 2, "ComOverrideLocalMm": xyz(100)}
    torque = holding_force(tmp_path, "RotationZ", MechanismBody=body, **solid("Pallet", box(9, 9, 9)))
    assert torque == pytest.approx(2 * G * 0.1, rel=1e-3)


def test_inertia_about_y_is_that_about_the_vertical(tmp_path):
    body = {"MassOverrideKg": 2, "InertiaOverrideLocalKgMm2": [30000, 20000, 40000, 0, 0, 0]}
    table = node("Table", Drive=drive("RotationY", 900, 900), DynamicAxis={"Kv": 50, "Armature": 0}, MechanismBody=body)
    result = glbs.run(tmp_path, region(table), cycle(go("Table", 900, "StartDriveTo"), delay(0.3)))
    assert result.signals["Table.IsTorque"][150] == pytest.approx(0.02 * math.radians(900), rel=1e-3)


def test_mass_override_wins_over_that_of_the_free_body(tmp_path):
    masses = {"FreeBody": {"MassKg": 1}, "MechanismBody": {"MassOverrideKg": 3}}
    part = node("Part", at=(0, 0.005, 0), **masses, **solid("Pallet", box(5, 5, 5)))
    result = glbs.run(tmp_path, region(FLOOR, part), cycle(delay(0.05)))
    assert final(result, "Part.ContactForce") == pytest.approx(3 * G, rel=1e-3)


def test_free_body_on_a_drive_starts_where_that_has_put_it(tmp_path):
    part = node("Part", at=(0, 0.01, 0), FreeBody={"MassKg": 1}, **solid("Pallet", box(5, 5, 5)))
    lift = node("Lift", part, Drive=drive("LinearY", StartPosition=30, Offset=4), **solid("Pallet", box(20, 5, 20)))
    result = glbs.run(tmp_path, region(lift), cycle(go("Lift", 40)))
    assert result.signals["Part.Z"][[0, -1]] == pytest.approx([44, 54], abs=0.01)


def test_movable_takes_the_axes_of_the_world(tmp_path):
    movable = {"Axes": "Z", "SnapMm": 10, "ResetOnStop": True}
    scene = glbs.load(tmp_path, region(node("Post", Movable=movable, **solid("Pallet", box(5, 5, 5)))))
    found = scene.nodes["Post"].movable
    assert (found.axes, found.snap, found.reset_on_stop) == ("y", 0.01, True)

"""A gripper, a press and an insertion as realvirtual models, each with a twin that is written as a scene."""

import numpy as np
from manifold3d import Manifold
from realvirtual.glbs import Ref, box, cuboid, cycle, delay, drive, go, node, put, region, solid, xyz


def servo(kp, kv, force, **more):
    return {"Kp": kp, "Kv": kv, "ForceRangeMin": -force, "ForceRangeMax": force, **more}


def hand(force, opening, pad, at=(0, 0, 0), **load):
    """As in their library: a virtual drive with a cylinder, and two jaws that are geared to it."""

    def jaw(name, side):
        # LinearX runs along −X, so the jaw at +X closes with it, and the other one against it.
        gear = {"MasterDrive": Ref("Hand", "realvirtual.Drive"), "GearFactor": side}
        parts = {"Drive": {"Direction": "LinearX"}, "Drive_Gear": gear, "MechanismBody": {"MassOverrideKg": 0.03}}
        return node(name, at=(side * opening, 0, 0), **parts, **solid("GripperJaw", box(*pad), Priority=1))

    cylinder = {"MaxPos": 6, "TimeOut": 0.2, "TimeIn": 0.2, "OneBitCylinder": True}
    return node(
        "Hand",
        jaw("Left", 1),
        jaw("Right", -1),
        node("Close", PLCOutputBool={}),
        at=at,
        Drive=drive("Virtual", acceleration=2000),
        Drive_Cylinder=cylinder | {"Out": Ref("Close", "realvirtual.PLCOutputBool")},
        DynamicAxis=servo(80000, 200, force),
        GripLoad={"Mode": "forcefit", "SlipLimit": 1} | load,
    )


def gripper(force, **load):
    lift = {"Drive": drive("LinearY", 100, 200), "MechanismBody": {"MassOverrideKg": 1}}
    watch = servo(200000, 1000, 300, BaseFollowingError=0.1, FollowingErrorLimit=0.5)
    table = {"BoxCollider": {"center": xyz(0, -0.005, 0), "size": xyz(0.1, 0.01, 0.1)}}
    return (
        region(
            node("Table", **table, ContactProfile={"Profile": "MachineFrame"}),
            node("Block", at=(0, 0.01, 0), FreeBody={"MassKg": 0.5}, **solid("Workpiece", box(10, 10, 10))),
            node("Lift", hand(force, 0.016, (3, 7, 7), **load), at=(0, 0.012, 0), **lift, DynamicAxis=watch),
        ),
        cycle(put("Close"), delay(0.4), go("Lift", 50), delay(0.5)),
    )


HAND = """
          Hand:
            grip: {{jaws: [Left, Right], slip_limit: 1}}
            contact: pad
            nodes:
              Piston:
                mass: 0.000001
                inertia: [0.001 kg mm^2, 0.001 kg mm^2, 0.001 kg mm^2]
                axis:
                  slide: -x
                  limits: [0, 6]
                  speed: 30
                  acceleration: 2000
                  servo: {{kp: 80 N/mm, kv: 200 N s/m, force_limit: =force}}
              Left:
                at: [{opening}, 0, 0]
                mass: 0.03
                shapes: [{{box: {pad}}}]
                axis: {{slide: -x, follows: {{axis: Piston}}}}
              Right:
                at: [-{opening}, 0, 0]
                mass: 0.03
                shapes: [{{box: {pad}}}]
                axis: {{slide: -x, follows: {{axis: Piston, ratio: -1}}}}
"""

GRIPPER = f"""
params: {{force: 0}}
profiles:
  pad: {{role: gripper_jaw, friction: 0.7}}
  part: {{friction: 0.5}}
  frame: {{role: machine_frame, friction: 0.4}}
program:
  - set: {{Hand.Close: true}}
  - wait: 0.4
  - move: {{Lift: 50}}
  - wait: 0.5
nodes:
  Station:
    nodes:
      Table: {{contact: frame, shapes: [{{box: [100, 100, 10], at: [0, 0, -5]}}]}}
      Block: {{at: [0, 0, 10], free: true, mass: 0.5, contact: part, shapes: [{{box: [20, 20, 20]}}]}}
      Lift:
        at: [0, 0, 12]
        mass: 1
        axis:
          slide: z
          speed: 100
          acceleration: 200
          servo: {{kp: 200 N/mm, kv: 1000 N s/m, force_limit: 300, following_error: {{base: 0.1, limit: 0.5}}}}
        nodes:{HAND.format(opening=16, pad=[6, 14, 14])}"""


def press(travel):
    """The ram is a mesh of steel, 40 × 50 × 40 mm, and the anvil one that is scaled to its size."""
    watch = servo(100000, 800, 300, BaseFollowingError=0.07, FollowingErrorLimit=0.2, Armature=2)
    meshed = {"colliders": [{"type": "MeshCollider", "convex": False}]}
    anvil = {"mesh": cuboid(1, 1, 1), "scale": (0.06, 0.02, 0.06), "ContactProfile": {"Profile": "FixtureBore"}}
    ram = {"Drive": drive("LinearY", 20, 500, ReverseDirection=True), "DynamicAxis": watch, "MechanismBody": {}}
    ram |= {"mesh": cuboid(0.04, 0.05, 0.04), "ContactProfile": {"Profile": "StopperFace", "Priority": 1}}
    station = region(node("Anvil", at=(0, -0.01, 0), **anvil, **meshed), node("Ram", at=(0, 0.045, 0), **ram, **meshed))
    return [node("Cell", station, cycle(go("Ram", travel), delay(0.5)))]


PRESS = """
params: {travel: 0}
nodes:
  Anvil: {contact: fixture_bore, shapes: [{box: [60, 60, 20], at: [0, 0, -10]}]}
  Ram:
    at: [0, 0, 45]
    material: steel
    contact: stopper_face
    shapes: [{box: [40, 40, 50]}]
    axis:
      slide: -z
      speed: 20
      acceleration: 500
      servo: {kp: 100 N/mm, kv: 800 N s/m, force_limit: 300, armature: 2, following_error: {base: 0.07, limit: 0.2}}
program:
  - move: {Ram: =travel}
  - wait: 0.5
"""


def bored_plate():
    """40 × 25 × 40 mm with its top at Y = 0, and a bore of 10.2 mm that has a chamfer of 1 mm."""
    hole = Manifold.cylinder(30, 5.1, 5.1, 128).translate((0, 0, -28))
    mouth = Manifold.cylinder(2, 5.1, 7.1, 128).translate((0, 0, -1))
    mesh = (Manifold.cube((40, 40, 25)).translate((-20, -20, -25)) - hole - mouth).rotate((-90, 0, 0)).to_mesh()
    return np.array(mesh.vert_properties)[:, :3] / 1e3, np.array(mesh.tri_verts)


def gantry():
    """An asset of its own, whose gripper is too weak until a model overrides it."""
    z = {"Drive": drive("LinearY", 50, 500), "MechanismBody": {"MassOverrideKg": 2}}
    x = {"Drive": drive("LinearX", 200, 1000), "MechanismBody": {"MassOverrideKg": 1}}
    watch = servo(200000, 1300, 200, BaseFollowingError=0.11, FollowingErrorLimit=0.5)
    carriage = node("Z", hand(1, 0.011, (3, 8, 8), SlipLimit=1), **z, DynamicAxis=watch)
    return node("Gantry", node("X", carriage, **x, DynamicAxis=servo(50000, 800, 200, ArrivalTolerance=0.5)))


def insertion(offset, *, ids):
    """The peg stands 100 mm along +X, so `LinearX` takes it to the bore. The gantry is placed by reference."""

    def inside(path, kind):
        target = {"address": f"id-Robot#id-{path.rpartition('/')[2]}"} if ids else {"path": f"Station/Robot/{path}"}
        return {"type": "ComponentReference", "componentType": kind, **target}

    def move(path, to):
        return node(f"To {to}", LogicStep_DriveTo={"drive": inside(path, "Drive"), "Destination": to})

    stronger = {"DynamicAxis": {"ForceRangeMin": -100, "ForceRangeMax": 100}}
    overrides = {"byAddress": {"#id-Hand": stronger}} if ids else {"byPath": {"Gantry/X/Z/Hand": stronger}}
    peg = {"Kind": "cylinder", "Size": xyz(5, 25), "Rotation": xyz(90)}
    plate = {"colliders": [{"type": "Mesh"}], "ContactProfile": {"Profile": "FixtureBore", "Priority": 1}}
    return (
        region(
            node("Table", at=(0.1, -0.005, 0), **solid("MachineFrame", box(20, 5, 20))),
            node("Fixture", mesh=bored_plate(), **plate),
            node("Peg", at=(0.1, 0.025, 0), FreeBody={}, MechanismBody={}, **solid("Workpiece", peg)),
            node("Robot", at=(0.1, 0.042, 0), AssetReference={"path": "parts/gantry.glb"}, AssetOverrides=overrides),
        ),
        cycle(
            node("Grip", LogicStep_SetSignalBool={"Signal": inside("Gantry/X/Z/Hand/Close", "PLCOutputBool")}),
            delay(0.4),
            move("Gantry/X/Z", 10),
            move("Gantry/X", 100 - offset),
            move("Gantry/X/Z", -20),
            delay(0.3),
        ),
    )


INSERTION = f"""
params: {{force: 100, offset: 0}}
friction_rule: higher
profiles:
  pad: {{role: gripper_jaw, friction: 0.7}}
  part: {{friction: 0.5}}
  frame: {{role: machine_frame, friction: 0.4}}
program:
  - set: {{Hand.Close: true}}
  - wait: 0.4
  - move: {{Z: 10}}
  - move: {{X: =100 - offset}}
  - move: {{Z: -20}}
  - wait: 0.3
nodes:
  Table: {{contact: frame, shapes: [{{box: [40, 40, 10], at: [100, 0, -5]}}]}}
  Fixture:
    contact: fixture_bore
    shapes:
      - box: [40, 40, 25]
        at: [0, 0, -12.5]
        cut: [{{bore: {{diameter: 10.2, depth: 25, chamfer: 1}}, at: [0, 0, 12.5]}}]
  Peg:
    at: [100, 0, 25]
    free: true
    material: steel
    contact: part
    shapes: [{{cylinder: {{diameter: 10, length: 50}}}}]
  X:
    at: [100, 0, 42]
    mass: 1
    axis:
      slide: -x
      speed: 200
      acceleration: 1000
      servo: {{kp: 50 N/mm, kv: 800 N s/m, force_limit: 200, arrival_tolerance: 0.5, following_error: {{base: 0}}}}
    nodes:
      Z:
        mass: 2
        axis:
          slide: z
          speed: 50
          acceleration: 500
          servo: {{kp: 200 N/mm, kv: 1300 N s/m, force_limit: 200, following_error: {{base: 0.11, limit: 0.5}}}}
        nodes:{HAND.format(opening=11, pad=[6, 16, 16])}"""

"""Scene texts for tests to build on."""

from pathlib import Path

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.yaml"))
CUBE = "shapes: [{box: [10, 10, 10]}]"


def scene(*nodes, **top):
    """A scene with these lines under `nodes`, and these top-level keys after them."""
    lines = ["format: 1", "nodes:", *(f"  {node}" for node in nodes or ["origin: {}"])]
    return "\n".join([*lines, *(f"{key}: {value}" for key, value in top.items())]) + "\n"


def changed(old, new, text=None):
    text = CELL if text is None else text
    assert text.count(old) == 1, old
    return text.replace(old, new)


CELL = """\
format: 1
name: Every feature once
params: {reach: 100, k: 200}
gravity: 9.81 m/s^2
region: {timestep: 1 ms, tolerance: 20 µm, box: {size: [500, 500, 500], at: [0, 0, 100]}, show_box: true}
profiles:
  pad: {role: gripper_jaw, friction: 0.6, stiffness: 1000 N/mm, damping_ratio: 0.5, source: tilt test}
  oiled: {friction: 0.1, solref: [0.01, 1], solimp: [0.9, 0.95, 0.001], margin: 0.1 mm, solmix: 2}
pairs:
  - {between: [pad, oiled], friction: 0.12}
  - {between: [table, left], collide: false}
signals:
  go: {type: bool, initial: false}
  count: {type: int}
  gap: {unit: mm, initial: 0.5 in}
nodes:
  table:
    contact: machine_frame
    shapes:
      - box: [200, 200, 20]
        cut: [{bore: {diameter: 10.1, depth: 15, chamfer: 1, chamfer_angle: 30}, at: [0, 0, 10]}]
      - {prism: {outline: [[0, 0], [20, 0], [0, 20]], height: 5}, contact: {friction: 0.2}}
  peg:
    at: [=reach, 0, 35]
    free: true
    material: steel
    contact: oiled
    shapes: [{cylinder: {diameter: 10, length: 50, chamfer: 0.5}}]
  belt: {mass: 2, axis: {slide: y, servo: {kind: velocity, kv: 500 N s/m, force_limit: 50}}}
  ram: {mass: 1, axis: {slide: -z, speed: 300, servo: {kind: motor, force_limit: [-20, 80]}}}
  flap: {mass: 0.1, axis: {turn: x, spring: {stiffness: 2 N m/rad, rest: 5}}}
  dial: {axis: {turn: z, follows: {axis: lift, ratio: 3.6, offset: 10}}}
  lift:
    mass: 1
    axis:
      slide: z
      limits: [5, 80]
      speed: 50
      servo: {kp: =k N/mm, force_limit: 300, following_error: {limit: 0.5, time: 100 ms}}
    nodes:
      wrist:
        axis: {turn: z}
        contact: pad
        grip: {jaws: [left, right], force: 40, speed: 30}
        nodes:
          left: {mass: 30 g, axis: {slide: x, limits: [-1, 6]}, shapes: [{box: [6, 14, 14]}]}
          right: {shapes: [{capsule: {diameter: 6, length: 14}}]}
program:
  - {close: wrist, label: grasp}
  - move: {lift: 50, wrist: 90}
    speed: {lift: 20}
    until: {signal: lift.IsTorque, above: 0.1 kN}
    label: raise
  - parallel:
      - drive: {belt: 300, ram: 40}
      - [wait: 200 ms, stop: ~]
  - repeat: {times: 3, steps: [set: {go: true, count: 2}, wait_for: {signal: go, is: true}]}
  - load: {body: peg, force: [0, 0, -5], at: [0, 0, 10], ramp: 0.1}
  - check: {signal: right.Z, stays: [0, .inf]}
  - open: wrist
expect:
  - held: wrist
  - {signal: peg.Z, ends: 5, within: 0.1}
  - {signal: lift.Position, reaches: 10, from: grasp, until: raise}
  - {contact: [peg, table], stays: [0, 200]}
  - no_contact: [wrist, table]
allow:
  - {code: move-timeout, node: lift}
"""

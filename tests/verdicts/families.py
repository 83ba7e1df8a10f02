"""Families of scenes with a threshold in closed form.

Each takes a random source and `ratio`, the load over the threshold, and returns a scene that works if that is under 1.
Those in `RATED` then have a safety factor of 1 / `ratio`.
"""

# ruff: noqa: E501
import math
import random

from scenes import G, run_text

SEED = 12


def _log(rng, low, high):
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def _gripper(force, mu, pad, width):
    jaw = f"mass: 0.05, shapes: [{{box: [10, {pad}, {pad}]}}]"
    return f"""{{contact: {{role: gripper_jaw, friction: {mu}}}, grip: {{jaws: [l, r], force: {force}, speed: 40, start: closed}},
        nodes: {{l: {{at: [{-width / 2 - 6}, 0, 0], axis: {{slide: x, limits: [0, 12]}}, {jaw}}},
                 r: {{at: [{width / 2 + 6}, 0, 0], axis: {{slide: -x, limits: [0, 12]}}, {jaw}}}}}}}"""


def _pinched(rng, load, program="{wait: 0.6}"):
    """`load` is given the force of a jaw, the friction, and the sizes [m] of the pad and the part."""
    force, mu, pad, width = _log(rng, 5, 500), rng.uniform(0.1, 0.8), rng.uniform(8, 30), rng.uniform(4, 30)
    return f"""
gravity: 0
nodes:
  part: {{free: true, mass: {force / 400}, contact: workpiece, shapes: [{{box: [{width}, 60, 60]}}]}}
  gripper: {_gripper(force, mu, pad, width)}
program: [{{load: {{body: part, {load(force, mu, pad / 1e3, width / 1e3)}, ramp: 0.1}}}}, {program}]
expect: [{{held: gripper}}]"""


def pull(rng, ratio):
    angle = rng.uniform(0, 2 * math.pi)
    size = lambda force, mu: ratio * 2 * mu * force  # noqa: E731
    return _pinched(
        rng, lambda f, mu, *_: f"force: [0, {size(f, mu) * math.cos(angle)}, {size(f, mu) * math.sin(angle)}]"
    )


def pull_as_the_last_step(rng, ratio):
    return _pinched(rng, lambda force, mu, *_: f"force: [0, 0, {ratio * 2 * mu * force}]", program="")


def twist(rng, ratio):
    return _pinched(rng, lambda force, mu, pad, _: f"torque: [{ratio * 2 * 0.3826 * mu * force * pad}, 0, 0]")


def push_open(rng, ratio):
    """Jaws that travel equally both give way once one carries the force of the two."""
    return _pinched(rng, lambda force, *_: f"force: [{ratio * 2 * force}, 0, 0]")


def lift(rng, ratio):
    mass, mu, acceleration = _log(rng, 0.02, 20), rng.uniform(0.1, 0.8), rng.uniform(1, 10)
    return f"""
nodes:
  part: {{free: true, mass: {mass}, contact: workpiece, shapes: [{{box: [20, 30, 30]}}]}}
  z:
    axis: {{slide: z, speed: {300 * acceleration}, acceleration: {1e3 * acceleration}}}
    nodes: {{gripper: {_gripper(mass * (G + acceleration) / (2 * mu * ratio), mu, 16, 20)}}}
program: [{{move: {{z: {90 * acceleration}}}}}]
expect: [{{held: gripper}}]"""


def v_jaws(rng, ratio):
    force, mu, half = _log(rng, 20, 500), rng.uniform(0.1, 0.4), math.radians(rng.uniform(40, 65))
    root, depth = -15 / math.sin(half), 12 / math.tan(half)
    outline = [[-40, -12], [root + depth, -12], [root, 0], [root + depth, 12], [-40, 12]]
    jaw = f"mass: 0.1, axis: {{slide: x, limits: [0, 6]}}, shapes: [{{prism: {{outline: {outline}, height: 30}}}}]"
    return f"""
gravity: 0
nodes:
  shaft: {{free: true, mass: {force / 400}, contact: workpiece, shapes: [{{cylinder: {{diameter: 30, length: 100}}}}]}}
  gripper:
    contact: {{role: gripper_jaw, friction: {mu}}}
    grip: {{jaws: [l, r], force: {force}, speed: 40, start: closed}}
    nodes: {{l: {{at: [-1, 0, 0], {jaw}}}, r: {{at: [1, 0, 0], rotate: [0, 0, 180], {jaw}}}}}
program: [{{load: {{body: shaft, force: [0, 0, {ratio * 2 * mu * force / math.sin(half)}], ramp: 0.1}}}}, {{wait: 0.6}}]
expect: [{{held: gripper}}]"""


def _on_table(mu, mass, size, table="", part=""):
    return f"""
nodes:
  table: {{{table} contact: {{friction: {mu}}}, shapes: [{{box: [900, 900, 10], at: [0, 0, -5]}}]}}
  part: {{at: [0, 0, {size[2] / 2}], {part} free: true, mass: {mass}, contact: workpiece, shapes: [{{box: {size}}}]}}"""


def breakaway(rng, ratio):
    mu, mass = rng.uniform(0.1, 0.8), _log(rng, 0.002, 50)
    return (
        _on_table(mu, mass, [60, 60, 20])
        + f"""
program: [{{load: {{body: part, force: [{ratio * mu * mass * G}, 0, 0]}}}}]
expect: [{{signal: part.X, stays: [-0.5, 0.5]}}]"""
    )


def slope(rng, ratio):
    mu = rng.uniform(0.1, 0.8)
    angle = math.atan(ratio * mu)
    return (
        f"gravity: [{G * math.sin(angle)} m/s^2, 0, {-G * math.cos(angle)} m/s^2]"
        + _on_table(mu, _log(rng, 0.002, 50), [60, 60, 20])
        + """
program: [{wait: 0.5}]
expect: [{signal: part.X, ends: 0, within: 0.1}]"""
    )


def tipping(rng, ratio):
    mass, width = _log(rng, 0.01, 20), rng.uniform(15, 40)
    return (
        _on_table(0.9, mass, [width, 60, 100])
        + f"""
program: [{{load: {{body: part, force: [{ratio * mass * G * width / 180}, 0, 0], at: [0, 0, 40], ramp: 0.1}}}}, {{wait: 0.2}}]
expect: [{{signal: part.Tilt, stays: [0, 1]}}]"""
    )


def stopping(rng, ratio):
    mu, speed = rng.uniform(0.15, 0.8), rng.uniform(600, 1000)
    return (
        _on_table(mu, _log(rng, 0.002, 50), [80, 80, 10], part=f"velocity: [{speed}, 0, 0],")
        + f"""
program: [{{wait: 0.05}}]
expect: [{{signal: part.X, stays: [0, {speed**2 / (2e3 * mu * G) / ratio}]}}]"""
    )


def tray(rng, ratio):
    mu = rng.uniform(0.1, 0.6)
    acceleration = 1e3 * ratio * mu * G
    axis = f"axis: {{slide: x, speed: {0.3 * acceleration}, acceleration: {acceleration}}},"
    return (
        _on_table(mu, _log(rng, 0.002, 50), [60, 60, 20], table=axis)
        + f"""
program:
  - parallel:
    - move: {{table: {0.09 * acceleration}}}
    - [{{wait: 0.3}}, {{check: {{signal: part.Speed, ends: {0.3 * acceleration}, within: {0.006 * acceleration}}}}}]"""
    )


def drawer(rng, ratio):
    length, mu = rng.uniform(20, 60), rng.uniform(0.15, 0.5)
    return f"""
gravity: 0
profiles: {{way: {{friction: {mu}, dimensions: sliding}}}}
nodes:
  guide: {{contact: way, shapes: [{{box: [400, 20, 40], at: [0, 20.025, 0]}}, {{box: [400, 20, 40], at: [0, -20.025, 0]}}]}}
  travel:
    mass: 0.005
    axis: {{slide: x, spring: {{damping: 200 N s/m}}}}
    nodes:
      play:
        mass: 0.005
        axis: {{slide: y, spring: {{}}}}
        nodes: {{carriage: {{mass: 0.1, contact: way, axis: {{turn: z, spring: {{}}}}, shapes: [{{box: [{length}, 20, 20]}}]}}}}
program: [{{load: {{body: carriage, force: [20, 0, 0], at: [0, {ratio * length / (2 * mu)}, 0], ramp: 0.1}}}}, {{wait: 0.7}}]
expect: [{{signal: travel.Position, reaches: 0.5}}]"""


def hoist(rng, ratio):
    mass = _log(rng, 0.5, 50)
    servo = f"kp: {mass * rng.uniform(10, 100)} N/mm, force_limit: {mass * G / ratio}, armature: {mass * rng.uniform(0.1, 3)}"
    return f"""
nodes: {{z: {{mass: {mass}, axis: {{slide: z, servo: {{{servo}}}}}}}}}
program: [{{wait: {rng.choice([0.002, 0.02, 0.1])}}}]
expect: [{{signal: z.Position, ends: 0, within: 2}}]"""


def following_error(rng, ratio):
    kp, limit = _log(rng, 20, 500), rng.uniform(0.1, 1)
    servo = f"kp: {kp} N/mm, force_limit: 5000, armature: 1, following_error: {{limit: {limit}}}"
    return f"""
nodes: {{x: {{mass: 2, axis: {{slide: x, servo: {{{servo}}}}}}}}}
program: [{{load: {{body: x, force: [{ratio * kp * limit}, 0, 0], ramp: 0.1}}}}, {{wait: 0.5}}]"""


def gauge(rng, ratio):
    """Here the ratio stands for the size: 1.5 is 50 µm over."""
    bore = rng.uniform(4, 30)
    return f"""
profiles: {{steel: {{friction: {rng.uniform(0.1, 0.5)}}}}}
nodes:
  plate: {{contact: steel, shapes: [{{box: [60, 60, 10], at: [0, 0, -5], cut: [{{bore: {{diameter: {bore}, depth: 10}}, at: [0, 0, 5]}}]}}]}}
  peg: {{at: [0, 0, 15.5], free: true, material: steel, contact: steel, shapes: [{{cylinder: {{diameter: {bore + 0.1 * (ratio - 1)}, length: 30}}}}]}}
program: [{{wait: 0.12}}]
expect: [{{signal: peg.Z, reaches: -10}}]"""


RATED = (pull, pull_as_the_last_step, twist, push_open, lift, v_jaws, hoist, following_error)
FAMILIES = (*RATED, breakaway, slope, tipping, stopping, tray, drawer, gauge)


def drawn(family, number):
    """The default run of that draw, and its ratio: by turns 3 to 40% under the threshold, and 3 to 60% over it."""
    rng = random.Random(f"{SEED} {family.__name__} {number}")
    ratio = 1 + _log(rng, 0.03, 0.6) if number % 2 else 1 - _log(rng, 0.03, 0.4)
    return run_text(family(rng, ratio), confirm=True), ratio

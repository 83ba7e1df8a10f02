"""Scene texts of robots, and their kinematics in closed form."""

import math

import numpy as np

UPPER, FORE, SHOULDER, HAND = 425.0, 392.0, 163.0, 100.0  # [mm]
READY = (0, 20, 80, 0, 80, 0)  # the tool points down


def arm(program, start=READY, *, servo=None, axis="", limits=None, extra="", tool=""):
    """Six axes with a spherical wrist, upright at 0. With `servo`, it has the masses and soft gains of a 5 kg cobot."""
    links = [
        ("z", 0, 3.7, 0),
        ("y", SHOULDER, 8.4, 212),
        ("y", UPPER, 2.3, 196),
        ("z", FORE, 1.2, -100),
        ("y", 0, 1.2, 20),
        ("z", HAND, 1.0, 0),
    ]
    text = f"tcp: {{{tool}}}"
    for number, (about, height, mass, center) in reversed(list(enumerate(links, start=1))):
        keys = f"turn: {about}, start: {start[number - 1]}{axis}"
        if limits and number in limits:
            keys += f", limits: {list(limits[number])}"
        if servo is not None:
            kp, kv, limit = (2000, 400, 150) if number <= 3 else (500, 100, 28)
            keys += f", servo: {{kp: {kp} N m/rad, kv: {kv} N m s/rad, armature: 0.1, force_limit: {limit}{servo}}}"
        body = f"at: [0, 0, {height}], mass: {mass}, center_of_mass: [0, 0, {center}]"
        text = f"a{number}: {{{body}, axis: {{{keys}}}, nodes: {{{text}}}}}"
    return f"nodes:\n  {text}\n{extra}program:\n{steps(program)}"


def steps(program):
    return "".join(f"  - {step}\n" for step in program)


def _about(axis, degrees):
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[c, -s, 0], [s, c, 0], [0, 0, 1]] if axis == "z" else [[c, 0, s], [0, 1, 0], [-s, 0, c]])


def arm_pose(a1, a2, a3, a4, a5, a6):
    """The tool's position [mm] and rotation, from the angles [deg]."""
    upper = _about("z", a1) @ _about("y", a2)
    fore = upper @ _about("y", a3)
    hand = fore @ _about("z", a4) @ _about("y", a5) @ _about("z", a6)
    return np.array([0, 0, SHOULDER]) + UPPER * upper[:, 2] + FORE * fore[:, 2] + HAND * hand[:, 2], hand


def arm_track(result, field="Setpoint"):
    """Positions (k, 3) and rotations (k, 3, 3) over the run."""
    poses = [arm_pose(*row) for row in zip(*(result.signals[f"a{n}.{field}"] for n in range(1, 7)), strict=True)]
    return np.array([position for position, _ in poses]), np.array([rotation for _, rotation in poses])


def off_line(points, start, end):
    """The largest distance from the line through two points."""
    direction = np.subtract(end, start) / math.dist(start, end)
    return np.linalg.norm(np.cross(points - start, direction), axis=1).max()


def scara(program, *, elbow="start: 60", shoulder="start: 0", extra=""):
    """Links of 300 and 200 mm, a quill and a wrist."""
    return f"""nodes:
  shoulder:
    axis: {{turn: z, {shoulder}}}
    nodes:
      elbow:
        at: [300, 0, 0]
        axis: {{turn: z, {elbow}}}
        nodes:
          quill: {{at: [200, 0, 0], axis: {{slide: z, limits: [-150, 0]}}, nodes: {{tcp: {{axis: {{turn: z}}}}}}}}
{extra}program:
{steps(program)}"""


def two_link(x, y, sign=1, first=300, second=200):
    """The angles [deg] of shoulder and elbow, by the law of cosines."""
    elbow = sign * math.acos((x * x + y * y - first**2 - second**2) / (2 * first * second))
    shoulder = math.atan2(y, x) - math.atan2(second * math.sin(elbow), first + second * math.cos(elbow))
    return math.degrees(shoulder), math.degrees(elbow)

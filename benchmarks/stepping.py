"""What a step of the `insert` example costs, and how time and memory grow with the simulated time.

    python benchmarks/stepping.py [--against SCRIPT.py] [--repeats N]

SCRIPT.py defines `coulomb_step(model, data)`: a step under a bare form of the contact law, with no signals and no
checks. It is given the same model and the same setpoints. All times are CPU times from this one run, the least of the
repeats, taken in turn.
"""

import argparse
import json
import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import mujoco
import numpy as np

import mechcheck
from mechcheck.engine.assembly import compile_spec
from mechcheck.engine.export import standalone_spec
from mechcheck.runs.regions import build_worlds

INSERT = Path(mechcheck.__file__).parent / "examples" / "insert.yaml"
LOOK_AHEAD = 1e-4  # [m] 2.5 steps' travel at the speed of the insertion

MEASURE_ONE_RUN = """
import json, resource, sys, time
import mechcheck
scene = mechcheck.load(sys.argv[1])
mechcheck.Simulation(scene)
start = time.process_time()
result = mechcheck.run(scene, confirm=False)
spent, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
print(json.dumps([result.verdict, result.time[-1], spent, peak / unit]))
"""


def bare_model(scene):
    """The exported model, set up for a law that works by rewriting the residuals of rigid rows."""
    built = standalone_spec(build_worlds(scene, [])[0].assembly)
    option = built.spec.option
    option.noslip_iterations, option.ccd_tolerance = 3, 1e-8
    option.enableflags |= mujoco.mjtEnableBit.mjENBL_PRIMALNOSLIP
    option.disableflags |= mujoco.mjtDisableBit.mjDSBL_REFSAFE
    for item in (*built.spec.geoms, *built.spec.pairs, *built.spec.equalities):
        item.solref, item.solimp = (option.timestep / 200, 1), (0.9999, 0.9999, 0.001, 0.5, 2)
    for geom in built.spec.geoms:
        geom.margin = LOOK_AHEAD / 2
    for pair in built.spec.pairs:
        pair.margin = LOOK_AHEAD
    grip = scene.nodes["gripper"].grip
    for jaw in grip.jaws:
        built.joints[jaw].damping[0] = grip.force / grip.speed
    return compile_spec(built)


def controls(model, scene, result):
    """The recorded setpoints, with their velocity fed forward, as one row of controls for each step."""
    rows = np.zeros((len(result.time) - 1, model.nu))
    for index in range(model.nu):
        name = model.actuator(index).name
        if name in scene.nodes["gripper"].grip.jaws:
            rows[:, index] = scene.nodes["gripper"].grip.force
        else:
            setpoint, (_, kp, kv) = result.signals[f"{name}.Setpoint"] / 1000, model.actuator_biasprm[index, :3]
            rows[:, index] = setpoint[1:] + kv / kp * np.diff(setpoint) / model.opt.timestep
    return rows


def time_bare(step, model, rows, part="peg"):
    data = mujoco.MjData(model)
    control, start = data.ctrl, time.process_time()
    for row in rows:
        control[:] = row
        step(model, data)
    return time.process_time() - start, data.body(part).xpos[2] * 1000


def time_product(scene, duration):
    simulation, start = mechcheck.Simulation(scene), time.process_time()
    simulation.advance(duration)
    return time.process_time() - start, simulation.read("peg.Z")


def compare(script, repeats):
    scene = mechcheck.load(INSERT)
    result = mechcheck.run(scene, confirm=False)
    model = bare_model(scene)
    rows, step = controls(model, scene, result), runpy.run_path(script)["coulomb_step"]
    trials = [(time_product(scene, result.time[-1]), time_bare(step, model, rows)) for _ in range(repeats)]
    ours, bare = (min(times) for times in zip(*trials, strict=True))
    for name, (spent, height) in (("mechcheck, with all signals and checks", ours), ("coulomb_step alone", bare)):
        print(f"{name:40}{spent / len(rows) * 1e6:5.0f} µs a step, peg ends at Z = {height:.3f} mm")
    print(f"{'ratio':40}{ours[0] / bare[0]:5.2f}")


def repeated(times, folder):
    """The example with its peg pulled out and put in again, so that the work is the same all along."""
    text = INSERT.read_text(encoding="utf-8")
    head, tail = text[: text.index("program:")], text[text.index("expect:") :]
    cycle = "[{move: {z: 10}}, {move: {x: -50}}, {move: {x: =offset - 100}}, {move: {z: -20}, speed: 20}]"
    path = Path(folder) / f"insert-{times}.yaml"
    path.write_text(
        f"{head}program: [{{close: gripper}}, {{repeat: {{times: {times}, steps: {cycle}}}}}]\n{tail}", "utf-8"
    )
    return path


def growth(repeats):
    with tempfile.TemporaryDirectory() as folder:
        paths = [INSERT, repeated(3, folder), repeated(30, folder)]
        command = [sys.executable, "-c", MEASURE_ONE_RUN]
        trials = [[json.loads(subprocess.check_output([*command, path])) for path in paths] for _ in range(repeats)]
    best = [min(runs, key=lambda run: run[2]) for runs in zip(*trials, strict=True)]
    for name, (verdict, simulated, spent, peak) in zip(("example", "3 cycles", "30 cycles"), best, strict=True):
        print(f"{name:10}{verdict:7}{simulated:6.1f} s simulated in {spent:5.2f} s; process {peak:.0f} MB")
    short, long = best[1:]
    print(f"{long[1] / short[1]:.1f} times the simulated time takes {long[2] / short[2]:.1f} times the time", end="")
    print(f" and {(long[3] - short[3]) / (long[1] - short[1]):.2f} MB more for each simulated second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", metavar="SCRIPT.py")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    growth(arguments.repeats)  # first, since a child's peak memory starts from its parent's
    if arguments.against:
        compare(arguments.against, 3 * arguments.repeats)

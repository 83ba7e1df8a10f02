"""How time and memory grow with the simulated time, in the `insert` example.

    python benchmarks/stepping.py [--repeats N]

All times are CPU times from this one run, the least of the repeats, taken in turn.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import mechcheck

INSERT = Path(mechcheck.__file__).parent / "examples" / "insert.yaml"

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
    parser.add_argument("--repeats", type=int, default=3)
    growth(parser.parse_args().repeats)

"""Containers of logic steps, and what starts by itself, as the program."""

from __future__ import annotations

import math
from collections.abc import Sequence

from mechcheck.realvirtual.components import Component
from mechcheck.realvirtual.draft import Draft
from mechcheck.realvirtual.drives import Drives
from mechcheck.realvirtual.graph import Node
from mechcheck.realvirtual.movers import condition
from mechcheck.realvirtual.paths import Paths
from mechcheck.realvirtual.signals import BOOLEANS, when
from mechcheck.realvirtual.steps import PREFIX, Steps
from mechcheck.realvirtual.writing import Keys
from mechcheck.scene.defaults import DEFAULT_WAIT_TIMEOUT
from mechcheck.scene.limits import MAX_SIMULATED_TIME, MAX_STEPS

SERIAL, PARALLEL = f"{PREFIX}SerialContainer", f"{PREFIX}ParallelContainer"
MOST_STEPS = 5000  # a jump may repeat the steps after it
_GATES = ("Always", "Connected", "Disconnected", "Never", "DontChange")


class Sequences:
    def __init__(self, draft: Draft, drives: Drives, steps: Steps) -> None:
        self._draft, self._drives, self._steps, self._paths = draft, drives, steps, Paths(draft, drives, steps)
        mode = next(draft.every("ConnectionMode"), None)
        self._is_connected = mode is None or mode.choice("StartMode", ("Simulation", "PLC")) == "PLC"
        self._count = 0
        self._idle: list[Keys] = []

    def program(self) -> list[Keys]:
        draft = self._draft
        tops = [
            node
            for node in draft.nodes
            if node.has(SERIAL, PARALLEL) and not (node.parent and node.parent.has(SERIAL, PARALLEL))
        ]
        branches = [(self._step(step), step.kind == SERIAL) for step in self._active(tops)]
        for path in draft.every("IKPath", [node for node in draft.nodes if self._has_robot(node)]):
            if path.flag("StartPath"):
                branches.append((self._paths.run(path.node), path.flag("LoopPath")))
            if signal := self._steps.signals.named(path, "SignalStart", BOOLEANS):
                self._steps.is_labelling = False
                if steps := self._paths.run(path.node):
                    draft.wiring.append(when([condition(signal, "is", True)], then=steps))
                self._steps.is_labelling = True
        branches = [(steps, loops) for steps, loops in branches if steps]
        # Of several sequences, one that begins by waiting may be meant for a case that never comes.
        self._idle = [steps[0] for steps, _ in branches if len(branches) > 1]
        if any(loops for _, loops in branches):
            draft.params["cycles"] = 1
        looped = [[{"repeat": {"times": "=cycles", "steps": steps}}] if loops else steps for steps, loops in branches]
        return self._jogs() + (
            [{"parallel": looped}] if len(looped) > 1 else looped[0] if looped else self._without_sequence()
        )

    def answering(self) -> list[Node]:
        """The drives outside every region that have a signal which a step waits for."""
        awaited = {wait["wait_for"]["signal"] for wait in self._steps.waits}
        return [
            node
            for node in self._draft.nodes
            for kind, fields in (node.extras.items() if node.has("Drive") and node not in self._drives.all else ())
            if kind.startswith("Drive_") and isinstance(fields, dict)
            for probe in [Component(node, kind, fields, self._draft.findings, set())]
            if any(self._steps.signals.name_of(probe.peek(name)) in awaited for name in fields if name.startswith("Is"))
        ]

    def _has_robot(self, node: Node) -> bool:
        robot = next((each for each in node.lineage() if each.has("RobotIK")), None) if node.has("IKPath") else None
        return robot is not None and any(each in self._draft.frames.of for each in robot.walk())

    def _jogs(self) -> list[Keys]:
        steps = []
        for mover in (mover for mover in self._drives.all.values() if not mover.hindrance):
            ahead, back = mover.drive.flag("JogForward"), mover.drive.flag("JogBackward")
            if ahead != back and not (ahead and "belt" in mover.frames[0].keys["axis"]):
                steps += mover.jog(1 if ahead else -1)
        return steps

    def _without_sequence(self) -> list[Keys]:
        text = "The model has no sequence that runs, so its operation did not take place."
        return [{"doubt": f"{text} Add one, or command it with `mechcheck serve`."}]

    def _active(self, nodes: Sequence[Node]) -> list[Component]:
        found = []
        for node in nodes:
            kind = next((key for key in node.extras if key.startswith(PREFIX) and node.has(key)), None)
            if kind is None or (step := self._draft.get(node, kind)) is None:
                continue
            gate = "Always" if step.fields.get("Active") is True else "Never"
            gate = gate if isinstance(step.raw("Active"), bool) else step.choice("Active", _GATES)
            if gate in ("Never", "Disconnected" if self._is_connected else "Connected"):
                state = (
                    "" if gate == "Never" else f" in a model that starts {'' if self._is_connected else 'dis'}connected"
                )
                self._draft.findings.changed(f"Steps with `Active` {gate} are not run{state}", node.name)
                for below in node.walk():
                    below.read |= {
                        key: set(fields)
                        for key, fields in below.extras.items()
                        if key.startswith(PREFIX) and isinstance(fields, dict)
                    }
            else:
                found.append(step)
        return found

    def _step(self, step: Component) -> list[Keys]:
        self._count += 1
        if self._count > MOST_STEPS:
            message = f"With their jumps followed, the sequences have more than {MOST_STEPS:,} steps."
            raise self._draft.findings.stop(step.node.path, message, "Keep them to one operation.")
        if step.kind == SERIAL:
            return self._serial(self._active(step.node.children), 0, None)
        if step.kind == PARALLEL:
            branches = [steps for child in self._active(step.node.children) if (steps := self._step(child))]
            return [{"parallel": [steps[0] if len(steps) == 1 else steps for steps in branches]}] if branches else []
        if step.kind == f"{PREFIX}IKPath":
            return self._paths.run(step.target("IKPath", "IKPath", needed=True))
        return self._steps.of(step)

    def _serial(self, children: list[Component], start: int, end: int | None) -> list[Keys]:
        steps: list[Keys] = []
        index, end = start, len(children) if end is None else end
        while index < end:
            step, index = children[index], index + 1
            if (jump := self._jump(step, children)) is None:
                steps += [] if _is_jump(step) else self._step(step)
                continue
            taken, target = jump
            if target < index and all(each.kind == f"{PREFIX}Delay" for each in children[target : index - 1]):
                steps += self._steps.wait(taken | {"is": not taken["is"]})
            elif target < index:
                steps.append(when([taken], then=[{"doubt": f"{step.node.name} jumps back, which is not followed."}]))
            elif all(
                own is None or own[1] <= target
                for own in (self._jump(each, children) for each in children[index:target])
            ):
                skipped, index = self._serial(children, index, target), target
                steps += [when([taken], otherwise=skipped)] if skipped else []
            else:
                ways = {"then": self._serial(children, target, end), "otherwise": self._serial(children, index, end)}
                return steps + ([when([taken], **ways)] if any(ways.values()) else [])
        return steps

    def _jump(self, step: Component, siblings: list[Component]) -> tuple[Keys, int] | None:
        """When it is taken, and to which of the `siblings`."""
        if not _is_jump(step):
            return None
        signal, name = self._steps.signals.named(step, "Signal", BOOLEANS, needed=True), step.text("JumpToStep")
        if len(found := [index for index, each in enumerate(siblings) if each.node.name == name]) != 1:
            cause = "ambiguous: " * bool(found) + f"{len(found)} of the steps that run beside it are called {name!r}"
            step.refuse("JumpToStep", f"The jump is {cause}." if found else f"The jump leads nowhere: {cause}.")
        return (condition(signal, "is", step.flag("JumpOn", True)), found[0]) if signal and len(found) == 1 else None

    def settle_waits(self) -> None:
        """Their waits have no end. Ours is a failure only where the machine should have answered."""
        draft, signals, waits = self._draft, self._steps.signals, self._steps.waits
        if not waits:
            return
        step = min(float(root.keys["region"]["timestep"].split()[0]) for root in draft.frames.roots) / 1e3
        share = min(MAX_SIMULATED_TIME, MAX_STEPS * step) / 2 / len(waits)
        draft.params["timeout"] = math.ceil(min(DEFAULT_WAIT_TIMEOUT + draft.patience, share))
        draft.findings.changed(f"A wait ends after {draft.params['timeout']} s, which is the parameter `timeout`")
        starts: dict[str, str] = {}
        for wait in waits:
            name = wait["wait_for"]["signal"]
            if name in signals.declared and name not in signals.written:
                if name not in starts:
                    starts[name] = draft.parameter(name, signals.declared[name].get("initial", 0))
                    signals.declared[name]["initial"] = starts[name]
                remedy = f"Give its value with --set {starts[name][1:]}=…, or use `mechcheck serve`."
                wait["otherwise"] = [
                    {"doubt": f"The sequence waits for {name}, which nothing in the model sets. {remedy}"}
                ]
            elif (name in signals.declared and name not in signals.measured) or any(
                wait is each for each in self._idle
            ):
                wait["otherwise"] = [{"doubt": f"A wait for {name} timed out. Each sequence runs only `cycles` times."}]


def _is_jump(step: Component) -> bool:
    return step.kind == f"{PREFIX}JumpOnSignal"

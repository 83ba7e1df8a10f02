"""The program."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from mechcheck.scene import program
from mechcheck.scene.defaults import DEFAULT_WAIT_TIMEOUT
from mechcheck.scene.limits import MAX_REPEAT
from mechcheck.scene.program import Condition, Step
from mechcheck.scene.resolve.axes import Axes
from mechcheck.scene.resolve.commands import Commands
from mechcheck.scene.resolve.expectations import ExpectationReader
from mechcheck.scene.resolve.grips import Grips
from mechcheck.scene.resolve.labels import Address, Labels
from mechcheck.scene.resolve.regions import Regions
from mechcheck.scene.resolve.signals import Signals, level, state
from mechcheck.scene.resolve.tool_moves import ToolMoves
from mechcheck.scene.resolve.trajectories import Trajectories
from mechcheck.scene.resolve.tree import Tree
from mechcheck.scene.schema.kinds import FORCE, LENGTH, TIME, TORQUE
from mechcheck.scene.schema.leaves import Word
from mechcheck.scene.schema.program import ConditionForm, LoadForm, RepeatForm, StepForm
from mechcheck.scene.schema.quantities import si, vec3, whole
from mechcheck.scene.syntax.mistakes import shown

_ACTIONS = (
    *("move", "move_tool", "play", "drive", "stop", "close", "open", "load"),
    *("wait", "wait_for", "set", "check", "parallel", "repeat"),
)
_TRAVELS = ("move", "move_tool", "play")
_OPTIONS = {
    **dict.fromkeys(("speed", "acceleration", "jerk"), ("move", "move_tool")),
    "until": _TRAVELS,
    "timeout": (*_TRAVELS, "wait_for"),
}


class ProgramReader:
    """A step that cannot be read has been reported, and is left out."""

    def __init__(self, tree: Tree, regions: Regions, axes: Axes, grips: Grips, signals: Signals) -> None:
        self._tree, self._regions, self._grips, self._signals = tree, regions, grips, signals
        self._commands = Commands(regions, axes, grips)
        self._tool_moves = ToolMoves(tree, regions, axes, grips)
        self._trajectories = Trajectories(self._commands)
        self.expectations = ExpectationReader(tree, regions, grips, signals)
        self.labels = Labels()

    def steps(self, forms: Sequence[StepForm], address: Address = ()) -> tuple[Step, ...]:
        steps = []
        for index, form in enumerate(forms):
            here: Address = (*address, ("step", index))
            label = self.labels.add(form.label, here)
            action = form.one_of(*_ACTIONS, remedy="Start each step with its own `- `.")
            if action is None:
                form.pass_over()
                continue
            form.refuse_idle([key for key, actions in _OPTIONS.items() if action not in actions], f"beside `{action}`")
            if step := self._step(form, action, here):
                steps.append(replace(step, label=label))
        return tuple(steps)

    def _step(self, form: StepForm, action: str, address: Address) -> Step | None:
        where, commands = form.where, self._commands
        if action in _TRAVELS:
            travel = self._travel(form, action)
            until, timeout = self._condition(form.until), si(form.timeout, TIME, "positive")
            return travel and replace(travel, until=until, timeout=timeout)
        if action == "drive":
            return program.Drive(commands=commands.setpoints(form, "drive"), where=where)
        if form.stop:
            return program.Stop(decelerations=commands.decelerations(form.stop), where=where)
        if action in ("close", "open"):
            grip = self._grips.find(form.close or form.open)
            if grip is None or not self._regions.holds(grip, form.place(action)):
                return None
            return (program.Close if action == "close" else program.Open)(grip=grip, where=where)
        if form.load:
            return self._load(form.load, form)
        if action == "wait":
            return program.Wait(duration=si(form.wait, TIME, "not negative") or 0.0, where=where)
        if action == "wait_for":
            timeout = si(form.timeout, TIME, "positive") or DEFAULT_WAIT_TIMEOUT
            condition = self._condition(form.wait_for)
            return program.WaitFor(condition=condition, timeout=timeout, where=where) if condition else None
        if action == "set":
            return self._set(form)
        if form.check:
            expectation = self.expectations.for_instant(form.check)
            return program.Check(expectation=expectation, where=where) if expectation else None
        if action == "parallel":
            return self._parallel(form, address)
        return self._repeat(form.repeat, form, address) if form.repeat else None

    def _travel(self, form: StepForm, action: str) -> program.Travel | None:
        if action == "move_tool":
            return self._tool_moves.read(form.move_tool, form) if form.move_tool else None
        if action == "play":
            return self._trajectories.read(form.play, form) if form.play else None
        targets = self._commands.setpoints(form, "move")
        return program.Move(
            axes=tuple(targets),
            targets=targets,
            speeds=self._commands.move_rates(form, "speed"),
            accelerations=self._commands.move_rates(form, "acceleration"),
            jerks=self._commands.move_rates(form, "jerk"),
            where=form.where,
        )

    def _condition(self, form: ConditionForm | None) -> Condition | None:
        if form is None:
            return None
        signal = self._signals.find(form.signal)
        key = form.one_of("above", "below", "is", remedy="For a range, use two steps.")
        test: Literal["above", "below", "is"] = "above" if key == "above" else "below" if key == "below" else "is"
        value = state(form.equals, signal) if test == "is" else level(form.above or form.below, signal)
        if key is None or signal is None or value is None:
            return None
        if signal.type == "bool" and ((test == "above" and value >= 1) or (test == "below" and value <= 0)):
            form.refuse(
                key, f"{shown(signal.name)} is 0 or 1, so this is never true.", "Use `is: true` or `is: false`."
            )
        return Condition(signal.name, test, value)

    def _load(self, form: LoadForm, step: StepForm) -> Step | None:
        force, torque, at = vec3(form.force, FORCE), vec3(form.torque, TORQUE), vec3(form.at, LENGTH)
        ramp = si(form.ramp, TIME, "not negative") or 0.0
        if form.lacks("force"):
            form.refuse_idle(["at"], "without `force`")
        body = self._tree.find(form.body)
        if body is None or not self._regions.holds(body, form.place("body")):
            return None
        if not self._tree.may_move(body):
            message = f"{shown(body)} is fixed to the world, so a load does nothing to it."
            form.refuse("body", message, "Load a node that is free, or that an axis carries.")
        zero = (0.0, 0.0, 0.0)
        return program.Load(body=body, force=force or zero, torque=torque or zero, at=at, ramp=ramp, where=step.where)

    def _set(self, form: StepForm) -> Step:
        if form.set == {}:
            form.refuse("set", "This `set` names no signal.", "Write `set: {signal: value}`.")
        values = {}
        for name, amount in (form.set or {}).items():
            word = Word(name, amount.where, form.mistakes)
            if (signal := self._signals.find(word)) is None:
                continue
            if signal.node and name.endswith(".Setpoint") and not self._commands.may_command(signal.node, word):
                continue
            if not signal.writable:
                remedy = "Set an axis's `Setpoint`, a grip's `Close`, or one of the scene's own `signals`."
                word.refuse(f"{shown(name)} is measured, and cannot be set.", remedy)
            elif (value := state(amount, signal)) is not None:
                values[name] = value
        return program.Set(values=values, where=form.where)

    def _parallel(self, form: StepForm, address: Address) -> Step:
        if form.parallel is not None and (not form.parallel or [] in form.parallel):
            form.refuse("parallel", "This `parallel` has no steps, or a branch with none.", "Add steps, or remove it.")
        branches = [
            self.steps(branch if isinstance(branch, list) else [branch], (*address, ("branch", index)))
            for index, branch in enumerate(form.parallel or ())
        ]
        claimed: dict[tuple[str, str], Step] = {}
        for branch in branches:
            claims = {claim: step for step in program.walk(branch) for claim in _claims(step)}
            for (what, name), step in claims.items():
                if (other := claimed.setdefault((what, name), step)) is not step:
                    message = f"Two parallel branches command the {what} {shown(name)}; see line {other.where.line}."
                    form.mistakes.conflict(step.where, name, message, "Command it from one branch only.")
        return program.Parallel(branches=tuple(branches), where=form.where)

    def _repeat(self, form: RepeatForm, step: StepForm, address: Address) -> Step:
        times = whole(form.times, 1, MAX_REPEAT)
        if form.steps == []:
            form.refuse("steps", "There are no steps to repeat.", "Add steps, or remove the `repeat`.")
        steps = self.steps(form.steps or (), address if times == 1 else (*address, ("loop", 0)))
        return program.Repeat(times=times or 1, steps=steps, where=step.where)


def _claims(step: Step) -> Iterator[tuple[str, str]]:
    """The axes and grips that a step sets going. A `stop` claims none: it is there to interrupt."""
    if isinstance(step, program.Travel | program.Drive):
        yield from (("axis", name) for name in (step.axes if isinstance(step, program.Travel) else step.commands))
    elif isinstance(step, program.Close | program.Open):
        yield "grip", step.grip
    elif isinstance(step, program.Set):
        for node, _, field in (name.rpartition(".") for name in step.values):
            if node:
                yield "grip" if field == "Close" else "axis", node

"""Which axes a tool move commands."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from mechcheck.scene.model import Axis, Gear, Servo


def leader_of(name: str, axes: Mapping[str, Axis]) -> tuple[str, float, float]:
    """The axis that drives this one through any gears, with the ratio and the offset from that to this."""
    ratio, offset = 1.0, 0.0
    for _ in axes:  # a cycle of gears is reported elsewhere, and must not hang this
        if name not in axes or not isinstance(gear := axes[name].drive, Gear):
            break
        name, ratio, offset = gear.axis, ratio * gear.ratio, offset + ratio * gear.offset
    return name, ratio, offset


def takes_positions(axis: Axis) -> bool:
    """Whether the program may send it to a position, were it no grip's."""
    is_position = axis.drive is None or (isinstance(axis.drive, Servo) and axis.drive.kind == "position")
    return is_position and axis.commanded_by != "policy"


def tool_axes(lineage: Iterable[str], axes: Mapping[str, Axis], taken: Collection[str]) -> tuple[str, ...]:
    """Those that move the nodes of `lineage`, directly or through gears. `taken` are the ones that grips drive."""
    leaders = dict.fromkeys(leader_of(name, axes)[0] for name in lineage)
    return tuple(name for name in leaders if name in axes and name not in taken and takes_positions(axes[name]))

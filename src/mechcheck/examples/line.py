"""The cycle of line.yaml, from an OPC UA client in the program's place. It stops when a peg slips in the jaws.

mechcheck serve line.yaml --out out      (with or without --lock-step)
python line.py [URL]                     (in a second terminal)
"""

import asyncio
import sys
from collections.abc import Callable

from asyncua import Client

CYCLE = 0.01  # [s]
TIMEOUT = 10.0  # [s] for anything that is waited for
ARRIVED = 0.5  # [mm]
PEGS = 5
INPUTS = (
    "run.Time",
    "run.LockStep",
    "eye.Occupied",
    "gripper.Holding",
    "gripper.PartSlipping",
    "gripper.PartSlip",
    "left.Position",
    "y.Position",
    "y.Speed",
    "z.Position",
    "z.Speed",
)


class Stop(Exception):
    """The cycle cannot go on."""


class Plc:
    """Works as a PLC does: in each cycle it writes its outputs, and reads all its inputs at once."""

    def __init__(self, client: Client, namespace: int) -> None:
        self.client, self.namespace = client, namespace
        self.inputs: dict[str, float] = {}

    async def write(self, outputs: dict[str, float]) -> None:
        nodes = [self.client.get_node(f"ns={self.namespace};s={name}") for name in outputs]
        await self.client.write_values(nodes, outputs.values())  # a float goes as a Double, a bool as a Boolean

    async def read(self) -> None:
        nodes = [self.client.get_node(f"ns={self.namespace};s={name}") for name in INPUTS]
        self.inputs = dict(zip(INPUTS, await self.client.read_values(nodes), strict=True))

    async def cycle(self) -> None:
        await (self.write({"run.Advance": CYCLE}) if self.inputs["run.LockStep"] else asyncio.sleep(CYCLE))
        await self.read()
        if self.inputs["gripper.PartSlipping"]:
            raise Stop(f"the peg has slipped {self.inputs['gripper.PartSlip']:.1f} mm")

    async def until(self, what: str, is_done: Callable[[dict[str, float]], object]) -> None:
        deadline = self.inputs["run.Time"] + TIMEOUT
        while not is_done(self.inputs):
            if self.inputs["run.Time"] > deadline:
                raise Stop(f"waited {TIMEOUT:g} s for {what}")
            await self.cycle()

    async def wait(self, seconds: float) -> None:
        end = self.inputs["run.Time"] + seconds
        await self.until("time to pass", lambda now: now["run.Time"] >= end)

    async def move(self, axis: str, target: float) -> None:
        await self.write({f"{axis}.Setpoint": target})
        await self.until(
            f"{axis} to arrive",
            lambda now: abs(now[f"{axis}.Position"] - target) < ARRIVED and abs(now[f"{axis}.Speed"]) < 1,
        )

    async def ramp(self, axis: str, target: float, speed: float) -> None:
        """Slower than the axis's own speed, by a new setpoint in each cycle."""
        start, began = self.inputs[f"{axis}.Position"], self.inputs["run.Time"]
        while (share := speed * (self.inputs["run.Time"] + CYCLE - began) / abs(target - start)) < 1:
            await self.write({f"{axis}.Setpoint": start + share * (target - start)})
            await self.cycle()
        await self.move(axis, target)


async def seat_a_peg(plc: Plc) -> None:
    await plc.until("a peg", lambda now: now["eye.Occupied"])
    await plc.wait(0.1)
    await plc.write({"gripper.Close": True})
    await plc.until("the grasp", lambda now: now["gripper.Holding"])
    await plc.move("z", 15.0)
    await plc.move("y", 80.0)
    await plc.ramp("z", -12.0, speed=50)
    await plc.write({"gripper.Close": False})
    await plc.until("the jaws to open", lambda now: now["left.Position"] < ARRIVED)
    await plc.move("z", 15.0)
    await plc.move("y", 0.0)
    await plc.move("z", 0.0)


async def main(url: str) -> int:
    client = Client(url, timeout=30)
    client.session_timeout = 60_000  # [ms]
    async with client:
        plc, status = Plc(client, await client.get_namespace_index("urn:mechcheck")), 0
        await plc.read()
        try:
            for number in range(1, PEGS + 1):
                await seat_a_peg(plc)
                print(f"Peg {number} is seated.")
        except Stop as stop:
            await plc.write({f"{axis}.Setpoint": plc.inputs[f"{axis}.Position"] for axis in "yz"})
            print(f"Stopped at peg {number}: {stop}.")
            status = 1
        await plc.write({"run.End": True})
    return status


if __name__ == "__main__":
    try:
        sys.exit(asyncio.run(main(sys.argv[1] if len(sys.argv) > 1 else "opc.tcp://127.0.0.1:4840")))
    except ConnectionRefusedError:
        sys.exit("Nothing answers. Start the server first: mechcheck serve line.yaml")

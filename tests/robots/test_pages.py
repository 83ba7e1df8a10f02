"""The YAML in the pages on robots and on motion is accepted."""

import re
from pathlib import Path

from robots.models import joint, link, urdf
from scenes import outside_data

import mechcheck

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language="yaml"):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def test_robot_with_its_gripper_loads(cell):
    text = blocks("robots.md")[0].replace("ur5e/ur5e.xml", outside_data("universal_robots_ur5e/ur5e.xml"))
    assert cell.load(text.replace("2f85/2f85.xml", outside_data("robotiq_2f85/2f85.xml"))).nodes["gripper"].grip


def test_overrides_apply(cell):
    joints = joint("shoulder", "continuous", "base", "upper"), joint("elbow", "continuous", "upper", "fore")
    cell.write("arm.urdf", urdf(link("base"), link("upper", mass=1), link("fore", mass=1), *joints))
    nodes = cell.load("nodes:\n robot:\n" + re.sub(r"(?m)^", "  ", blocks("robots.md")[1])).nodes
    assert nodes["shoulder"].axis.drive is None and nodes["fore"].mass == 2.5
    assert (nodes["elbow"].axis.drive.kp, nodes["elbow"].axis.drive.force_limit) == (20000, (-80, 80))


def test_programs_suit_the_example_arm(cell):
    arm = (Path(mechcheck.__file__).parent / "examples" / "arm.yaml").read_text(encoding="utf-8")
    arm = arm.partition("format: 1\n")[2].partition("\nprogram:")[0]
    cell.write("cycle.csv", blocks("motion.md", "csv")[0])
    cell.write("log.csv", "stamp,q1,q2\n0,0.35,0.09\n500,0.3,0\n")
    for program in blocks("motion.md"):
        assert cell.load(f"{arm}\n{program}").program

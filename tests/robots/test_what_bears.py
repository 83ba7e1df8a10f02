"""What a model's file says of a contact is read, and what is dropped of it is a doubt where it takes part."""

import pytest
from pytest import approx
from robots.models import mjcf, scene
from scenes import G, final, find, outside_data

SLEDGE = """<geom name="floor" type="box" size="1 1 0.01" pos="0 0 -0.01" friction="0.9" {masks}/>
    <body name="sledge" pos="0 0 0.01"><freejoint/>
    <geom name="runner" type="box" size="0.05 0.05 0.01" mass="1" friction="0.9" {masks}/>
    <geom type="box" size="0.01 0.01 0.01" pos="0 0 0.02" mass="0" friction="0.9"/></body>"""
PULL = "{load: {body: sledge, force: [5, 0, 0]}}, {wait: 0.2}"


@pytest.mark.parametrize("masks", ["", 'contype="0" conaffinity="0"'])
@pytest.mark.parametrize(
    ("pair", "friction"), [('friction="0.2 0.2"', 0.2), ('friction="0.3"', 0.3), ('condim="1"', 0)]
)
def test_pair_has_its_own_friction(cell, masks, pair, friction):
    cell.write(
        "m.xml", mjcf(SLEDGE.format(masks=masks), f'<contact><pair geom1="floor" geom2="runner" {pair}/></contact>')
    )
    result = cell.run(scene("m.xml", program=PULL))
    assert final(result, "sledge.Speed") == approx(200 * (5 - friction * G), rel=0.01)


def test_scenes_pair_beats_the_files(cell):
    cell.write(
        "m.xml", mjcf(SLEDGE.format(masks=""), '<contact><pair geom1="floor" geom2="runner" friction="0.2"/></contact>')
    )
    result = cell.run(scene("m.xml", program=PULL, rest="pairs: [{between: [sledge, worldbody], friction: 0.4}]"))
    assert final(result, "sledge.Speed") == approx(200 * (5 - 0.4 * G), rel=0.01)


@pytest.mark.parametrize(("moved", "verdict"), [("slow", "inconclusive"), ("plain", "works")])
def test_dropped_actuator_filter_is_a_doubt_only_if_its_joint_is_driven(cell, moved, verdict):
    bodies = "".join(
        f'<body pos="0 {y} 0"><joint name="{name}" type="slide" axis="1 0 0"/><geom size="0.01" mass="1"/></body>'
        for name, y in (("slow", 0), ("plain", 1))
    )
    servo = 'kp="9000" kv="200" forcerange="-99 99"'
    actuators = f'<position joint="slow" {servo} timeconst="0.5"/><position joint="plain" {servo}/>'
    cell.write("m.xml", mjcf(bodies, f"<actuator>{actuators}</actuator>"))
    result = cell.run(
        scene("m.xml", program=f"{{move: {{{moved}: 5}}}}", rest=f"expect: [{{signal: {moved}.Position, reaches: 4}}]")
    )
    assert result.verdict == verdict and "filter" in find(result, "model-incomplete").message


def held_from_the_start(cell, file, jaws, node, at):
    part = f"part: {{at: {at}, free: true, mass: 0.1, contact: {{friction: 0.5}}, shapes: [{{box: [20, 20, 20]}}]}}"
    grip = f"{node} grip: {{jaws: {jaws}, start: closed}}"
    result = cell.run(scene(file, node=grip, beside=part, program="{wait: 0.3}", rest="expect: [{held: robot}]"))
    assert result.verdict == "works", result.summary
    assert result.signals["robot.Holding"].all() and abs(final(result, "part.Z") - at[2]) < 1


def test_imported_sliding_jaws_start_closed(cell):
    jaws = "".join(
        f"""<body name="{name}" pos="{-0.02 * sign} 0 0"><joint name="{name}_joint" type="slide" axis="{sign} 0 0" range="0 0.01"/>
        <geom type="box" size="0.005 0.01 0.01" mass="0.05"/></body>"""  # noqa: E501
        for name, sign in (("left", 1), ("right", -1))
    )
    actuators = "".join(
        f'<position joint="{name}_joint" kp="20000" kv="60" forcerange="-20 20"/>' for name in ("left", "right")
    )
    cell.write("m.xml", mjcf(f'<body name="palm">{jaws}</body>', f"<actuator>{actuators}</actuator>"))
    held_from_the_start(cell, "m.xml", "[left, right]", "", [0, 0, 0])


def test_2f85_starts_closed(cell):
    held_from_the_start(
        cell, outside_data("robotiq_2f85/2f85.xml"), "[left_pad, right_pad]", "rotate: [180, 0, 0],", [0, 0, -145]
    )

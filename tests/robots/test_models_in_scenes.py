"""What a scene can say about a model: mounts, starts, overrides and names."""

import pytest
from robots.models import mjcf, place, said, scene, watch
from scenes import G, final

LIFT = mjcf(
    """<body name="carriage" pos="0 0 0.1"><joint name="z" type="slide" axis="0 0 1" range="-0.2 0.2"/>
    <geom type="box" size="0.01 0.01 0.01" mass="2" friction="0.6"/>
    <site name="flange" pos="0.05 0 0" euler="0 0 90"/></body>""",
    """<actuator><position joint="z" kp="4000" kv="200" forcerange="-100 100"/></actuator>
    <keyframe><key name="up" qpos="0.15"/></keyframe>""",
)


@pytest.fixture(autouse=True)
def _lift(cell):
    cell.write("m.xml", LIFT)


def run(cell, model="", node="", program="{wait: 0.6}", **more):
    return cell.run(scene("m.xml", model, node, program, **more))


@pytest.mark.parametrize(("mount", "x", "y"), [("flange", 50, 10), ("carriage", 10, 0)])
def test_mounted_child_rides_on_its_link_or_site(cell, mount, x, y):
    child = f"at: [0, 0, 7], nodes: {{tool: {{mount: {mount}, at: [10, 0, 0], mass: 1}}}}"
    result = run(cell, node=child, rest=watch("tool"))
    assert place(result, "tool") == pytest.approx((x, y, 107 - 3 * G / 4), abs=0.01)


@pytest.mark.parametrize(("start", "position"), [("up", 150), ("{z: -20}", -20), ("{z: 0.1 m}", 100)])
def test_start_is_a_keyframe_or_positions(cell, start, position):
    assert run(cell, f"start: {start}").signals["z.Position"][0] == pytest.approx(position - 2 * G / 4)


@pytest.mark.parametrize(
    ("model", "sag"),
    [
        ("overrides: {z: {axis: {servo: {kp: 20 N/mm}}}}", 2 * G / 20),
        ("axes: {servo: {kp: 20 N/mm}}", 2 * G / 20),
        ("axes: {servo: {kp: 20 N/mm}}, overrides: {z: {axis: {servo: {kp: 10 N/mm}}}}", 2 * G / 10),
        ("overrides: {carriage: {mass: 3}}", 3 * G / 4),
        ("overrides: {carriage: {material: steel}}", 7850 * 0.02**3 * G / 4),
        ("overrides: {z: {axis: {servo: null}}}", 0),
        ("overrides: {z: {axis: {spring: {stiffness: 5 N/mm, damping: 200 N s/m}}}}", 2 * G / 5),
    ],
)
def test_override_replaces_only_what_it_names_and_is_reported(cell, model, sag):
    result = run(cell, model)
    assert final(result, "z.Position") == pytest.approx(-sag, rel=2e-3, abs=1e-4)
    assert "the scene overrides" in said(result, "model-changed")


def test_force_limit_outlasts_an_override_of_the_gain(cell):
    result = run(
        cell, "axes: {servo: {kp: 20 N/mm}}", program="{load: {body: carriage, force: [0, 0, -90]}}, {wait: 0.1}"
    )
    assert final(result, "z.IsTorque") == pytest.approx(100)


def test_new_shapes_of_a_link_bring_their_own_centre_with_a_new_density(cell):
    cell.write("m.xml", mjcf('<body name="b"><joint name="j"/><geom size="0.01" pos="0.2 0 0"/></body>'))
    model = "overrides: {b: {material: steel, shapes: [{box: [10, 10, 10], contact: workpiece}]}}"
    assert cell.load(scene("m.xml", model)).nodes["b"].center_of_mass is None


@pytest.mark.parametrize(("model", "friction"), [("", 0.6), ("overrides: {carriage: {contact: {friction: 0.4}}}", 0.4)])
def test_part_on_a_link_slides_at_the_files_friction_or_the_scenes(cell, model, friction):
    part = "part: {at: [0, 0, 111], free: true, mass: 0.1, contact: workpiece, shapes: [{box: [4, 4, 2]}]}"
    push = "{load: {body: part, force: [0.7, 0, 0]}}, {wait: 0.04}"
    result = run(cell, f"axes: {{servo: null}}, {model}", program=push, beside=part)
    assert final(result, "part.Speed") == pytest.approx((7 - friction * G) * 40, rel=0.02)


def test_two_copies_of_a_model_have_their_own_names(cell):
    other = "other: {at: [500, 0, 0], model: {file: m.xml, start: {other/z: 5}}, nodes: {tool: {mount: flange}}}"
    program = "{move: {robot/z: 20, other/z: -30}}, {wait: 0.5}"
    result = run(cell, "overrides: {carriage: {mass: 4}}", program=program, beside=other, rest=watch("tool"))
    assert final(result, "robot/z.Position") == pytest.approx(20 - G, abs=0.01)
    assert place(result, "tool") == pytest.approx((550, 0, 70 - G / 2), abs=0.01)
    assert "z to robot/z" in said(result, "model-changed") and "worldbody" not in said(result, "model-changed")


def test_written_node_keeps_its_name_and_a_dot_is_replaced(cell):
    cell.write("m.xml", LIFT.replace('"flange"', '"tool.0"'))
    assert {"carriage", "robot/carriage", "tool_0"} <= cell.load(scene("m.xml", beside="carriage: {}")).nodes.keys()


def test_names_that_become_the_same_are_kept_apart(cell):
    cell.write("m.xml", mjcf('<body name="a.b" pos="1 0 0"/><body name="a_b" pos="2 0 0"/>'))
    nodes = cell.load(scene("m.xml")).nodes
    assert sorted(node.parent_from_node.position[0] for name, node in nodes.items() if "a_b" in name) == [1, 2]


@pytest.mark.parametrize(
    ("cause", "keys"),
    [
        ("flange", {"node": "nodes: {tool: {mount: flnge}}"}),
        ("parent has no `model`", {"beside": "tool: {mount: flange}"}),
        ("`up`", {"model": "start: upp"}),
        ("axis", {"model": "start: {carriage: 5}"}),
        ("limits", {"model": "start: {z: 500}"}),
        ("carriage", {"model": "overrides: {cariage: {mass: 1}}"}),
        ("each with a `mount`", {"model": "overrides: {carriage: {nodes: {}}}"}),
        ("inside `axis`", {"model": "overrides: {z: {servo: {}}}"}),
        ("unit", {"model": "axes: {servo: {kp: 5}}"}),
        ("`packages` has no effect", {"model": "packages: {a: b}"}),
        ("robot/z", {"beside": "other: {model: {file: m.xml}}", "program": "{move: {z: 1}}"}),
    ],
)
def test_mistake_about_a_model_names_its_cause(cell, cause, keys):
    assert cause in cell.refusal(scene("m.xml", **keys))


def test_axes_that_reach_no_joint_are_refused(cell):
    cell.write("m.xml", mjcf('<body name="b"><joint/><geom size="0.01"/></body>'))
    assert "no driven joint" in cell.refusal(scene("m.xml", "axes: {speed: 10}"))

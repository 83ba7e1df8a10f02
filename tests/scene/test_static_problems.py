import pytest
from scene.texts import CUBE, changed, scene

BODY = f"free: true, mass: 1, contact: workpiece, {CUBE}"


@pytest.mark.parametrize(
    ("old", "new", "code", "node"),
    [
        ("    contact: machine_frame\n", "", "mjcf-geom-no-profile", "table"),
        ("source: tilt test", "priority: 0", "mjcf-profile-priority-not-applied", "left"),
        (", force_limit: 50", "", "mjcf-axis-no-force-limit", "belt"),
        ("  flap:", "  ghost: {free: true, mass: 1}\n  flap:", "mjcf-body-no-geometry", "ghost"),
        ("force: 40", "force: 40, mode: form", "slip-not-measured", "wrist"),
        ("show_box: true", "contacts: mujoco", "soft-contact", None),
        ("show_box: true", "enabled: false", "mjcf-region-disabled", None),
    ],
)
def test_warning_names_its_node(read, old, new, code, node):
    assert [(found.code, found.node) for found in read(changed(old, new)).problems] == [(code, node)]


@pytest.mark.parametrize(
    ("monitor", "program", "warned"),
    [
        ("{}", "[wait: 1]", True),
        ("{limit: 0}", "[wait: 1]", True),
        ("{limit: 1}", "[wait: 1]", False),
        ("{}", "[check: {signal: x.Speed, stays: [0, 1]}]", False),
    ],
)
def test_nothing_to_judge(read, monitor, program, warned):
    axis = f"x: {{mass: 1, axis: {{slide: x, servo: {{force_limit: 5, following_error: {monitor}}}}}}}"
    assert [found.code for found in read(scene(axis, program=program)).problems] == ["nothing-to-judge"] * warned


@pytest.mark.parametrize(
    "shape",
    [
        "box: [10, 0, 10]",
        "ellipsoid: [10, -1, 10]",
        "sphere: {diameter: 0.5 µm}",
        "cylinder: {diameter: 10, length: 50, chamfer: 5}",
        "cylinder: {diameter: 50, length: 10, chamfer: 6}",
        "capsule: {diameter: 10, length: 9}",
        "prism: {outline: [[0, 0], [1, 1]], height: 1}",
        "prism: {outline: [[0, 0], [1, 1], [2, 2]], height: 1}",
        "prism: {outline: [[0, 0], [9, 5], [9, 0], [0, 1]], height: 1}",
        "prism: {outline: [[0, 0], [4, 0], [4, 4], [2, 0], [0, 4]], height: 1}",
        "box: [9, 9, 9], cut: [bore: {diameter: 2, depth: 1, chamfer: 1, chamfer_angle: 30}]",
        "box: [9, 9, 9], cut: [pocket: {size: [2, 0], depth: 1}]",
    ],
)
def test_shape_without_volume(mistake, shape):
    found = mistake(scene(f"a: {{shapes: [{{{shape}}}]}}"))
    assert (found.code, found.node) == ("mjcf-shape-degenerate", "a")


def test_concave_outline_with_corners_in_line_is_sound(read):
    outline = "[[0, 0], [3, 0], [6, 0], [6, 4], [4, 4], [4, 1], [2, 1], [2, 4], [0, 4]]"
    loaded = read(scene(f"a: {{shapes: [prism: {{outline: {outline}, height: 1}}]}}"))
    assert len(loaded.nodes["a"].shapes[0].solid.outline) == 9


@pytest.mark.parametrize(
    "node",
    [
        f"free: true, {CUBE}",
        f"free: true, mass: 0, {CUBE}",
        "free: true, material: steel",
        "free: true, nodes: {b: {mass: 1, axis: {slide: x}}}",
        "axis: {slide: x, spring: {}}",
        "axis: {slide: x, servo: {}}",
    ],
)
def test_node_that_forces_move_needs_mass(mistake, node):
    found = mistake(scene(f"a: {{{node}}}"))
    assert (found.code, found.node) == ("mjcf-body-no-mass", "a")


@pytest.mark.parametrize(
    "node",
    [
        "axis: {slide: x}",
        "axis: {slide: x, spring: {}}, nodes: {b: {mass: 1, axis: {slide: y}}}",
        f"free: true, material: pom, nodes: {{b: {{{CUBE}}}}}",
    ],
)
def test_carried_mass_is_enough(read, node):
    assert "error" not in {found.severity for found in read(scene(f"a: {{{node}}}")).problems}


def two_regions(second=f"b: {{{BODY}}}", **top):
    first = f"one: {{region: {{}}, nodes: {{a: {{{BODY}}}, x: {{axis: {{slide: x}}}}}}}}"
    return scene(first, f"two: {{region: {{timestep: 1 ms}}, nodes: {{{second}}}}}", f"decor: {{{BODY}}}", **top)


def test_regions_take_their_subtrees(read):
    loaded = read(two_regions(expect="[{signal: a.Z, reaches: 1}]"))
    assert [(region.node, region.nodes) for region in loaded.regions] == [
        ("one", ("one", "a", "x")),
        ("two", ("two", "b")),
    ]
    assert [(found.code, found.node) for found in loaded.problems] == [("shape-outside-region", "decor")]
    assert {signal.node for signal in loaded.signals.values()} == {"a", "x", "b"}


def test_broken_region_leaves_the_other_standing(read, mistake):
    text = two_regions(f"b: {{free: true, {CUBE}}}", expect="[{signal: b.Z, reaches: 1}]")
    errors = [(found.code, found.node) for found in read(text).problems if found.severity == "error"]
    assert errors == [("mjcf-body-no-mass", "b")]
    assert mistake(changed("region: {}", "region: {enabled: false}", text)).node == "b"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (two_regions(region="{}"), "of its own"),
        (two_regions("b: {region: {}}"), "do not nest"),
        (scene("x: {axis: {slide: x}, nodes: {r: {region: {}}}}"), "would move with"),
        (two_regions("y: {axis: {slide: y, follows: {axis: x}}}"), "not in the same region"),
        (two_regions(expect="[no_contact: [a, b]]"), "different regions"),
        (two_regions(pairs="[{between: [a, b], friction: 1}]"), "share no region"),
        (two_regions(expect="[{signal: decor.Z, reaches: 1}]"), "outside every region"),
        (two_regions(program="[load: {body: decor}]"), "outside every region"),
    ],
    ids=range(8),
)
def test_regions_are_independent(mistake, text, cause):
    assert cause in mistake(text).message

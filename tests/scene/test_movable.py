import pytest

import mechcheck

BOX = "contact: workpiece, shapes: [{box: [10, 10, 10]}]"


def scene(nodes):
    return f"format: 1\nnodes: {{{nodes}}}"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("{}", ("xy", None, False)),
        ("{axes: z, snap: 1 in, reset_on_stop: true}", ("z", 0.0254, True)),
        ("{enabled: false}", None),
    ],
)
def test_movable_is_read(read, written, expected):
    movable = read(scene(f"a: {{movable: {written}, {BOX}}}")).nodes["a"].movable
    assert (movable and (movable.axes, movable.snap, movable.reset_on_stop)) == expected


@pytest.mark.parametrize(
    ("nodes", "reason"),
    [
        (f"a: {{movable: {{}}, axis: {{slide: x}}, {BOX}}}", "with an `axis` cannot be dragged"),
        (f"a: {{axis: {{slide: x}}, nodes: {{b: {{movable: {{}}, {BOX}}}}}}}", "rides on"),
        ("a: {movable: {}}", "no shape"),
        (f"a: {{movable: {{}}, {BOX}}}, b: {{region: {{}}, {BOX}}}", "outside every region"),
        (f"a: {{movable: {{axes: xz}}, {BOX}}}", "xz"),
    ],
)
def test_movable_that_could_do_nothing_is_refused(mistakes, nodes, reason):
    (found,) = mistakes(scene(nodes))
    assert reason in found.message and "movable" in found.path


def test_movable_has_no_effect_on_a_run(read):
    texts = (
        scene(f"a: {{free: true, mass: 1, {key}{BOX}}}") + "\nprogram: [{wait: 0.1}]" for key in ("", "movable: {}, ")
    )
    plain, movable = (mechcheck.run(read(text), confirm=False) for text in texts)
    assert (plain.signals["a.Z"] == movable.signals["a.Z"]).all() and plain.summary == movable.summary

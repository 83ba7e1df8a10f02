"""Parts from CAD files go where their sizes let them, and nowhere else."""

import math
import struct

import numpy as np
import pytest
from cad.makers import INCH, METRIC
from manifold3d import Manifold
from scenes import G, case_text, codes, final, find, outside_data, overlap_um, run_case, run_text

STEP = {"mm": METRIC.as_posix(), "inch": INCH.as_posix()}
PLATE = """      - box: [40, 40, 25]
        at: [0, 0, -12.5]
        cut: [{bore: {diameter: =bore, depth: 25, chamfer: 1}, at: [0, 0, 12.5]}]
"""


def stl(path, solid):
    mesh = solid.to_mesh64()
    corners = np.asarray(mesh.vert_properties)[np.asarray(mesh.tri_verts)]
    faces = b"".join(struct.pack("<12fH", 0, 0, 0, *triangle.ravel(), 0) for triangle in corners)
    path.write_bytes(bytes(80) + struct.pack("<I", len(corners)) + faces)
    return f"{{file: '{path.as_posix()}', unit: mm}}"


def bored(size, centers, sides=96, chamfer=1):
    """A plate 20 mm thick with its top at Z = 0, and 10.1 mm bores."""
    hole = Manifold.cylinder(22, 5.05, 5.05, sides).translate((0, 0, -21))
    if chamfer:
        hole += Manifold.cylinder(2 * chamfer, 5.05, 5.05 + 2 * chamfer, sides).translate((0, 0, -chamfer))
    plate = Manifold.cube((size, size, 20), center=True).translate((0, 0, -10))
    for x, y in centers:
        plate -= hole.translate((x, y, 0))
    return plate


def insertion(fixture, *more, **params):
    return run_text(case_text("insert", (PLATE, f"      - {fixture}\n"), ("bore: 10.05, ", ""), *more), **params)


def drop(plate, peg, height=1):
    """The peg's underside starts at `height` over the mouth, which is at Z = 0."""
    return run_text(f"""
        profiles: {{oiled: {{friction: 0.1}}}}
        nodes:
          plate: {{contact: oiled, shapes: [{plate}]}}
          peg: {{at: [0, 0, {height}], free: true, material: steel, contact: oiled, shapes: [{peg}]}}
        program: [{{wait: 0.15}}]
        expect: [{{signal: peg.Z, reaches: -25}}]
        """)


def rod(diameter):
    return f"{{cylinder: {{diameter: {diameter}, length: 30}}, at: [0, 0, 15]}}"


def meshes(result):
    return {entry["node"]: entry for entry in result.to_dict()["trust"]["meshes"]}


def test_both_step_assemblies_take_the_peg_from_off_centre():
    results = []
    for file in STEP.values():
        peg = (
            "{cylinder: {diameter: =peg, length: 50}}",
            f"{{mesh: {{file: '{file}', part: 'Peg:1'}}, at: [0, 0, -25]}}",
        )
        lower = ("at: [100, 0, 42]", "at: [100, 0, 29]"), ("z: -20", "z: -15"), ("ends: 5", "ends: 10")
        results.append(insertion(f"{{mesh: {{file: '{file}', part: 'Plate:1'}}, at: [0, 0, -20]}}", peg, *lower))
    for result in results:
        assert result.verdict == "works"
        assert meshes(result)["fixture"]["max_intrusion_mm"] < 0.005 and overlap_um(result) < 5
        assert abs(final(result, "peg.X")) < 0.06
    for signal, within in (("peg.X", 0.002), ("peg.Z", 0.002), ("x.IsTorque", 0.1)):
        assert final(results[0], signal) == pytest.approx(final(results[1], signal), abs=within)


@pytest.mark.parametrize(("diameter", "passes"), [(10.097, True), (10.103, False)])
def test_step_bore_has_its_true_size(diameter, passes):
    result = drop(f"{{mesh: {{file: '{STEP['mm']}', part: 'Plate:1'}}, at: [0, 0, -20]}}", rod(diameter))
    assert (final(result, "peg.Z") < -25) == passes
    assert (result.verdict == "works") == passes


def test_one_bore_of_twenty_takes_the_peg_and_only_it_is_split(tmp_path):
    centers = [(x, y) for x in range(-80, 81, 40) for y in (-80, -40, 0, 40)]
    plate = stl(tmp_path / "plate.stl", bored(200, centers))
    result = insertion(f"{{mesh: {plate}}}", ("[100, 0,", "[140, 0,"), ("offset - 100", "offset - 140"))
    assert result.verdict == "works"
    assert meshes(result)["fixture"]["max_intrusion_mm"] < 0.005
    assert meshes(result)["fixture"]["pieces"] < 3 * 96  # each facet of a bore needs one


@pytest.mark.parametrize("size", [40, 200])
@pytest.mark.parametrize(("diameter", "verdict"), [(9.9, "works"), (10.06, "works"), (10.14, "fails")])
def test_stl_bore_passes_what_fits(tmp_path, size, diameter, verdict):
    plate = stl(tmp_path / "plate.stl", bored(size, [(0, 0)], sides=64, chamfer=0))
    assert drop(f"{{mesh: {plate}}}", rod(diameter)).verdict == verdict


@pytest.mark.parametrize("chamfer", [0, 1])
def test_facets_that_block_a_peg_which_the_round_bore_would_take_are_doubted(tmp_path, chamfer):
    plate = stl(tmp_path / "plate.stl", bored(40, [(0, 0)], sides=16, chamfer=chamfer))
    result = drop(f"{{mesh: {plate}}}", rod(10))
    assert result.verdict == "inconclusive"
    assert f"{10.1 * math.cos(math.pi / 16):.5g} mm" in find(result, "geometry-too-coarse").message
    assert drop(f"{{mesh: {plate}}}", rod(9.85)).verdict == "works"
    assert drop(f"{{mesh: {plate}}}", rod(10.2)).verdict == "fails"


def test_hull_fills_the_bore_and_says_how_deep(tmp_path):
    blind = Manifold.cube((40, 40, 20), center=True).translate((0, 0, -10)) - Manifold.cube((12, 12, 12), center=True)
    result = drop(f"{{mesh: {stl(tmp_path / 'plate.stl', blind)[:-1]}, collision: hull}}}}", rod(10))
    assert final(result, "peg.Z") == pytest.approx(0, abs=0.001)
    doubt, warning = (problem for problem in result.problems if problem.code == "mjcf-mesh-convexified")
    assert "6 mm deep" in warning.message
    assert result.verdict == "inconclusive" and "peg pressed on the hull of plate" in doubt.message


def test_hull_is_no_doubt_where_it_lies_on_the_mesh(tmp_path):
    blind = Manifold.cube((40, 40, 20), center=True).translate((0, 0, -10)) - Manifold.cube((12, 12, 12), center=True)
    result = drop(f"{{mesh: {stl(tmp_path / 'plate.stl', blind)[:-1]}, collision: hull}}}}", rod(30))
    assert result.verdict == "fails" and find(result, "mjcf-mesh-convexified").severity == "warning"


def test_compliant_peg_meets_the_same_force_in_the_step_fixture():
    bore = "      - box: [40, 40, 30]\n        at: [0, 0, -15]\n"
    bore += "        cut: [{bore: {diameter: =10 + clearance, depth: 30, chamfer: 1}, at: [0, 0, 15]}]\n"
    step = f"      - {{mesh: {{file: '{STEP['mm']}', part: 'Plate:1'}}, at: [0, 0, -20]}}\n"
    forces = []
    for result in (run_case("compliant-peg", clearance=0.1), run_text(case_text("compliant-peg", (bore, step)))):
        depth = result.signals["z.Position"]
        forces.append(
            [result.signals["z.IsTorque"][(depth > a) & (depth < b)].mean() for a, b in ((1.1, 1.4), (19, 20))]
        )
        assert result.verdict == "works"
    assert forces[1] == pytest.approx(forces[0], rel=0.1)


# The peg, the hole, and by how much the peg is scaled in X and Y to be 30 µm over size.
FACTORY = [
    ("round_peg_8mm_tight", "round_hole_8mm", (8.13 / 7.995,) * 2),
    ("round_peg_16mm_tight", "round_hole_16mm", (16.53 / 15.994,) * 2),
    ("rectangular_peg_8mm_tight_subdiv_3x", "rectangular_hole_8mm", (8.174 / 8, 7.164 / 7)),
    ("rectangular_peg_16mm_tight_subdiv_3x", "rectangular_hole_16mm", (16.248 / 16, 10.188 / 10)),
]


@pytest.mark.parametrize(("peg", "hole", "oversize"), FACTORY)
def test_factory_pegs_go_in_unless_they_are_over_size(peg, hole, oversize):
    plate = f"{{mesh: {{file: '{outside_data(f'pegs/factory_{hole}_subdiv_3x.obj')}', unit: m}}, at: [0, 0, -8.992]}}"
    for (x, y), verdict in (((1, 1), "works"), (oversize, "fails")):
        mesh = f"{{file: '{outside_data(f'pegs/factory_{peg}.obj')}', unit: m, scale: [{x}, {y}, 1]}}"
        assert drop(plate, f"{{mesh: {mesh}, at: [0.03, 0.03, 0]}}").verdict == verdict


@pytest.mark.parametrize("suffix", ["step", "stl"])
def test_so101_jaws_hold_up_to_their_friction(suffix):
    unit = ", unit: mm" * (suffix == "stl")
    fixed, moving = (
        outside_data(f"so101_jaws/{name}_SO101.{suffix}") for name in ("Wrist_Roll_Follower", "Moving_Jaw")
    )
    scene = f"""
        params: {{force: 1}}
        profiles: {{printed: {{friction: 0.5, priority: 1}}}}
        nodes:
          part: {{at: [-2.9, 0, -110], free: true, mass: 0.2, contact: workpiece, shapes: [{{box: [10, 8, 26]}}]}}
          hand:
            rotate: [180, 0, 0]
            contact: printed
            grip: {{jaws: [fixed, moving], force: =force, speed: 20, start: closed}}
            nodes:
              fixed: {{shapes: [{{mesh: {{file: '{fixed}'{unit}}}}}]}}
              moving:
                at: [15, 0, 23.4]
                material: abs
                axis: {{slide: -x, limits: [0, 3]}}
                shapes: [{{mesh: {{file: '{moving}'{unit}}}, rotate: [-90, 0, 0]}}]
        pairs: [{{between: [fixed, moving], collide: false}}]
        program: [{{wait: 0.4}}]
        expect: [{{held: hand}}]
        """
    needed = 0.2 * G / (2 * 0.5)
    held = run_text(scene, force=1.05 * needed)
    assert held.verdict == "works" and 1.02 < held.safety_factor < 1.051
    assert run_text(scene, force=0.95 * needed).verdict == "fails"


@pytest.mark.parametrize("part", ["box: [30, 30, 10]", "cylinder: {diameter: 30, length: 10}", "mesh"])
def test_seams_do_not_catch_a_part_that_slides_over_bores(tmp_path, part):
    # Stored askew, so that the file's rounding leaves the top face uneven.
    plate = stl(
        tmp_path / "plate.stl", bored(200, [(x, 3) for x in (-40, -10, 20)], 32).rotate((0, 0, 17)).rotate((23, 0, 0))
    )
    if part == "mesh":
        ring = Manifold.cylinder(10, 15, 15, 24, center=True) - Manifold.cube((9, 9, 20), center=True)
        part = f"mesh: {stl(tmp_path / 'ring.stl', ring)}"
    result = run_text(f"""
        profiles: {{dry: {{friction: 0.3}}}}
        nodes:
          tilted: {{rotate: [0, 0, -17], contact: dry, shapes: [{{mesh: {plate}, rotate: [-23, 0, 0]}}]}}
          part: {{at: [-70, 0, 5], velocity: [800, 0, 0], free: true, mass: 1, contact: dry, shapes: [{{{part}}}]}}
        program: [{{wait: 0.35}}]
        expect: [{{signal: part.Z, stays: [4.995, 5.005]}}]
        """)
    assert result.verdict == "works" and "impact-inelastic" not in codes(result)
    assert final(result, "part.X") == pytest.approx(-70 + 1e3 * 0.8**2 / (2 * 0.3 * G), abs=1.6)  # one step's travel


def test_meshes_that_overlap_at_the_start_are_refused(tmp_path):
    plate = stl(tmp_path / "plate.stl", bored(200, [(x, y) for x in range(-80, 81, 40) for y in (-40, 0, 40)]))
    result = drop(f"{{mesh: {plate}}}", f"{{mesh: {plate}, at: [1, 2, 0]}}", height=10)
    assert result.verdict == "invalid" and "start-overlap" in codes(result)


def test_flipped_faces_are_mended_and_reported(tmp_path):
    path = tmp_path / "plate.stl"
    plate = stl(path, bored(40, [(0, 0)], sides=64, chamfer=0))
    data = bytearray(path.read_bytes())
    for at in (84 + 12, 84 + 50 * 40 + 12):  # swaps two corners of a triangle
        data[at : at + 24] = data[at + 12 : at + 24] + data[at : at + 12]
    path.write_bytes(data)
    result = drop(f"{{mesh: {plate}}}", rod(10))
    assert result.verdict == "works"
    assert "2 flipped faces" in find(result, "mesh-mended").message

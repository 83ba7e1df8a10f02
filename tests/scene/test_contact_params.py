import math

import mujoco
import pytest
from pytest import approx

from mechcheck.scene.contact_params import ContactParams
from mechcheck.scene.profiles import Profile

DISTINCT = ContactParams(
    sliding_friction=0.4,
    torsional_friction=0.03,
    rolling_friction=0.002,
    solver_refaccl_timeconst=0.01,
    solver_refaccl_dampratio=1.2,
    solver_impedance_min=0.8,
    solver_impedance_max=0.9,
    solver_impedance_min2max_width=0.004,
    solver_impedance_transitionmidpoint=0.3,
    solver_impedance_transitionsharpness=5,
    margin=0.006,
)


@pytest.mark.parametrize(
    ("params", "friction", "solref", "solimp"),
    [
        (ContactParams(), (1, 1, 0.02, 1e-4, 1e-4), (2e-4, 1), (0.98, 0.99, 1e-5, 0.5, 3)),
        (DISTINCT, (0.4, 0.4, 0.03, 0.002, 0.002), (0.01, 1.2), (0.8, 0.9, 0.004, 0.3, 5)),
    ],
)
def test_values_reach_their_slots_in_a_compiled_contact(params, friction, solref, solimp):
    def listed(values):
        return " ".join(map(str, values))

    model = mujoco.MjModel.from_xml_string(f"""
        <mujoco>
          <worldbody>
            <geom name="floor" type="plane" size="1 1 1"/>
            <body pos="0 0 0.099"><freejoint/><geom name="ball" size="0.1"/></body>
          </worldbody>
          <contact>
            <pair geom1="floor" geom2="ball" condim="6" margin="{params.margin}"
                  friction="{listed(params.get_friction_tuple())}"
                  solref="{listed(params.get_solref_tuple())}" solimp="{listed(params.get_solimp_tuple())}"/>
          </contact>
        </mujoco>""")
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    contact = data.contact[0]
    assert [*contact.friction, *contact.solref, *contact.solimp] == approx([*friction, *solref, *solimp])
    assert contact.includemargin == approx(params.margin)


@pytest.mark.parametrize(
    ("field", "values", "getter"),
    [
        ("sliding_friction", [-0.1], "get_friction_tuple"),
        ("torsional_friction", [-0.1], "get_friction_tuple"),
        ("rolling_friction", [-0.1], "get_friction_tuple"),
        ("solver_refaccl_timeconst", [0], "get_solref_tuple"),
        ("solver_refaccl_dampratio", [0], "get_solref_tuple"),
        ("solver_impedance_min", [0, 0.995], "get_solimp_tuple"),
        ("solver_impedance_max", [1, 0.5], "get_solimp_tuple"),
        ("solver_impedance_min2max_width", [0], "get_solimp_tuple"),
        ("solver_impedance_transitionmidpoint", [0, 1], "get_solimp_tuple"),
        ("solver_impedance_transitionsharpness", [0.9], "get_solimp_tuple"),
        ("margin", [-1e-9], "is_valid"),
    ],
)
def test_bad_value_is_named(field, values, getter):
    for value in [*values, math.nan, math.inf, "1", None]:
        params = ContactParams(**{field: value})
        assert params.is_valid(raise_on_invalid=False) is False
        for method in (getattr(params, getter), params.is_valid):
            with pytest.raises(ValueError, match=field):
                method()


def test_boundary_values_are_valid():
    assert ContactParams(
        sliding_friction=0, margin=0, solver_impedance_min=0.99, solver_impedance_transitionsharpness=1
    ).is_valid()


def test_fields_are_keyword_only():
    with pytest.raises(TypeError):
        ContactParams(0.5)


@pytest.mark.parametrize(("unit", "metres"), [("mm", 1e-3), ("m", 1)])
def test_profile_takes_the_lengths_in_metres(unit, metres):
    profile = Profile.from_contact_params(DISTINCT, length_unit=unit)
    assert (profile.role, profile.dimensions, profile.friction, profile.solref) == ("custom", "full", 0.4, (0.01, 1.2))
    lengths = (profile.spin_friction, profile.roll_friction, profile.solimp[2], profile.margin)
    assert lengths == approx([metres * length for length in (0.03, 0.002, 0.004, 0.006)])


@pytest.mark.parametrize("unit", ["kg", "furlong"])
def test_length_unit_must_be_a_length(unit):
    with pytest.raises(ValueError, match=unit):
        Profile.from_contact_params(DISTINCT, length_unit=unit)


@pytest.mark.parametrize(
    "fields",
    [
        {"role": "jaw"},
        {"friction": -1},
        {"friction": math.nan},
        {"dimensions": "3"},
        {"priority": 1.5},
        {"stiffness": 0},
        {"stiffness": 1e6, "solref": (0.01, 1)},
        {"damping_ratio": 1},
        {"solmix": 1},
        {"solimp": (0.9, 0.95, 0.5, 2)},
    ],
)
def test_profile_validates_itself(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        Profile(**fields)

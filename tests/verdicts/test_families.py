"""No verdict is wrong on either side of a threshold. `benchmarks/thresholds.py` draws many more."""

import os

import pytest
from verdicts.families import FAMILIES, RATED, drawn


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.__name__)
def test_verdict_and_safety_factor_follow_the_formula(family):
    for number in range(int(os.environ.get("MECHCHECK_DRAWS", 4))):
        result, ratio = drawn(family, number)
        assert result.verdict == ("works" if ratio < 1 else "fails"), (number, result.summary)
        if family in RATED and ratio < 1:
            assert 0.97 <= result.safety_factor * ratio <= 1.001, (number, result.summary)

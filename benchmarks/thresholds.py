"""Counts wrong and inconclusive verdicts over scenes with a known threshold. Usage: thresholds.py [SCENES]"""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from verdicts.families import FAMILIES, RATED, drawn


def main(count: int) -> int:
    tally, factors = Counter[str](), []
    for index in range(count):
        number, family = index // len(FAMILIES), FAMILIES[index % len(FAMILIES)]
        result, ratio = drawn(family, number)
        is_right = result.verdict == ("works" if ratio < 1 else "fails")
        tally["right" if is_right else "inconclusive" if result.verdict == "inconclusive" else "wrong"] += 1
        if not is_right:
            print(f"{family.__name__} {number} at {ratio:.3f} of its threshold: {result.verdict}: {result.summary}")
        elif family in RATED and ratio < 1:
            factors.append(result.safety_factor * ratio)
    print(f"{count} scenes of {len(FAMILIES)} families: {tally['wrong']} wrong, {tally['inconclusive']} inconclusive.")
    print(f"{len(factors)} safety factors are {min(factors):.4f} to {max(factors):.4f} times their formulas'.")
    return tally["wrong"]


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)))

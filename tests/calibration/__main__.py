"""Prints the table of docs/method.md: `PYTHONPATH=py:tests .venv/bin/python -m calibration`.

Add part of a title, such as `groups`, to run only those rows.
"""

import sys

import numpy as np

from calibration import coverage, errors

SAMPLES = 1000


def main(wanted=""):
    print(f"NumPy {np.__version__}, {SAMPLES:,} samples in each setting\n")
    print("| Cases | What | Settings | Promised | Mean | Worst |\n|---|---|--:|--:|--:|--:|")
    for studies, promised, worst in ((coverage.STUDIES, "95%", min), (errors.STUDIES, "2.5%", max)):
        for study in (each for each in studies if wanted.lower() in each.title.lower()):
            for place, (name, shares) in enumerate(study.shares(SAMPLES).items()):
                cells = "" if place else study.title, name, str(len(shares)), promised
                print(
                    f"| {' | '.join(cells)} | {shares.mean():.1%} | {worst(shares):.1%} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])

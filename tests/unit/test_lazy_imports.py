"""Start-up pays only for what the first answer uses."""

import subprocess
import sys
from pathlib import Path

import beatchance


def modules_after(code):
    script = f"import sys, beatchance as b; {code}; print(*sys.modules)"
    folder = Path(beatchance.__file__).parents[1]
    output = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True)
    return set(output.split())


def test_importing_the_package_does_not_import_numpy():
    assert "numpy" not in modules_after("pass")


def test_exact_answers_import_nothing_optional():
    code = "b.chance(cases=20000, positives=9000); b.check(b.Confusion(tp=3, fp=3, fn=2, tn=12))"
    optional = {"numpy.random", "numpy.ma", "decimal", "csv", "htpy", "beatchance._data.labels"}
    assert not modules_after(code) & optional

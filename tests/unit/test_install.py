"""The package, installed away from the checkout, does the main job."""

import doctest
import json
import os
import subprocess
import sys
from zipfile import ZipFile

from beatchance import __version__
from sitebuild import wheel
from sitebuild.folders import ROOT

WORKBOOK = ROOT / "tests/unit/reading/samples/cases.ods"
SCRIPT = """
import importlib.metadata, sys
import beatchance
assert beatchance.__file__.startswith(sys.path[1])
[command] = importlib.metadata.distribution("beatchance").entry_points
sys.exit(command.load()())
"""


def test_the_wheels_command_reads_a_workbook_and_writes_a_report(tmp_path):
    with ZipFile(wheel.publish(tmp_path)) as built:
        built.extractall(tmp_path / "installed")
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, "check", WORKBOOK, "--json", "--report", "report.html"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "installed")},
        stdout=subprocess.PIPE,
        check=True,
    )
    assert json.loads(done.stdout)["confusion"] == {"tp": 1, "fp": 0, "fn": 1, "tn": 2}
    assert "<svg" in (tmp_path / "report.html").read_text("utf-8")


def test_the_manuals_examples_run():
    results = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert results.attempted and not results.failed


def test_the_manual_names_the_current_wheel():
    assert f"beatchance-{__version__}-py3" in (ROOT / "docs" / "python.md").read_text("utf-8")

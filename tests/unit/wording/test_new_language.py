"""Adding a language takes its files and nothing else."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from sitebuild.folders import PACKAGE

POLISH = "n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python on a copy of the package with one more language, which sorts before English."""
    root = tmp_path_factory.mktemp("package")
    wording = shutil.copytree(PACKAGE, root / "beatchance") / "wording"
    added = shutil.copytree(wording / "en", wording / "de")
    numbers = json.loads((added / "numbers.json").read_bytes())
    numbers["number"] |= {"group": "'", "plural_forms": "one few many", "plural_rule": POLISH}
    (added / "numbers.json").write_text(json.dumps(numbers))
    forms = {form: f"{{n}} {form}" for form in ("one", "few", "many", "other")}
    (added / "extra.json").write_text(json.dumps({"extra": {"things": forms}}))
    environment = os.environ | {"PYTHONPATH": str(root), "PYTHONIOENCODING": "utf-8"}
    return lambda *arguments: subprocess.check_output(
        [sys.executable, *arguments], cwd=root, env=environment, encoding="utf-8"
    )


def test_it_brings_its_own_plurals_and_does_not_become_the_default(python):
    code = """
from beatchance.wording import LANGUAGES, Words
print(*LANGUAGES, *(Words("de")("extra.things", n=n) for n in (1, 3, 12, 22)), sep=",")
"""
    assert python("-c", code).strip() == "en,de,es,1 one,3 few,12 many,22 few"


def test_the_command_speaks_it(python):
    command = "-m beatchance check --tp 10 --fp 160 --fn 159 --tn 6704 --lang de"
    assert "7'033" in python(*command.split())

"""The browser's wheels, pinned and hash-checked."""

import subprocess
import sys
from pathlib import Path

from sitebuild.cache import cached
from sitebuild.folders import REQUIREMENTS

PINS = REQUIREMENTS / "browser.txt"
TARGET = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


def wheels() -> dict[str, Path]:
    """Each wheel by the name that it is imported as."""
    folder = cached("wheels", [PINS], _download)
    return {path.name.split("-")[0].lower(): path for path in sorted(folder.glob("*.whl"))}


def _download(folder: Path) -> None:
    options = ("--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes", *TARGET)
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    subprocess.run([*pip, "download", *options, "-r", PINS, "-d", folder], check=True)

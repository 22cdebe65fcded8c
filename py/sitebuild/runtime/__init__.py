"""Python for the browser: Pyodide and NumPy trimmed, precompiled and cut into downloads.

The first download holds what a typed question needs. Every other module is in a later part,
which the worker asks for when something imports it.
"""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from sitebuild.runtime import library, product, worker
from sitebuild.runtime.download import FOLDER, Download


@dataclass(frozen=True)
class Runtime:
    first: dict[str, Download]
    """The files of the first download, by role."""


def publish(out: Path) -> Runtime:
    """Put the runtime and our package in a site."""
    first: dict[str, Download] = {}
    for built in (worker.build(), library.build(), product.build()):
        shutil.copytree(built / FOLDER, out / FOLDER, dirs_exist_ok=True)
        first |= json.loads((built / "first.json").read_bytes())
    # A page left open across a deploy finds the new files here.
    (out / FOLDER / "latest.json").write_text(json.dumps(first))
    return Runtime(first)

"""One file with the licence of everything that the site sends to a browser."""

import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from sitebuild.folders import NODE_MODULES, ROOT
from sitebuild.runtime.wheels import wheels

NOTICES = ROOT / "site" / "notices"
LICENCE = re.compile(r"(dist-info/licenses|_vendored)/.*(LICENSE|COPYING)")
PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0, printed below for micropip.
The source of both is at https://github.com/pyodide. Their code is sent minified or compiled,
and is otherwise unchanged."""


def publish(out: Path) -> None:
    rule = "=" * 78
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in _notices()]
    (out / "licences.txt").write_text("\n".join(sections), "utf-8")


def _notices() -> Iterator[tuple[str, str]]:
    yield "beatchance", (ROOT / "LICENSE").read_text("utf-8")
    yield "Pyodide", PYODIDE
    yield "Python, and the software within it", (NOTICES / "python.txt").read_text("utf-8")
    yield "Emscripten", (NOTICES / "emscripten.txt").read_text("utf-8")
    yield "zstddec and Zstandard", (NODE_MODULES / "zstddec" / "LICENSE").read_text("utf-8")
    yield "markupsafe", metadata.distribution("markupsafe").read_text("licenses/LICENSE.txt") or ""
    for name, wheel in wheels().items():
        with ZipFile(wheel) as archive:
            for path in filter(LICENCE.search, archive.namelist()):
                yield f"{name}: {path}", archive.read(path).decode()

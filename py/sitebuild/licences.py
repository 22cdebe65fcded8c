"""One file with the licence of everything that the site sends to a browser."""

import json
import re
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from sitebuild.folders import NODE_MODULES, ROOT
from sitebuild.runtime.wheels import wheels

NOTICES = ROOT / "site" / "notices"
LICENCE = re.compile(r"(dist-info/licenses|_vendored)/.*(LICENSE|COPYING)")
BUNDLED = {"zstddec": "zstddec and Zstandard", "lean-qr": "lean-qr"}
"""The npm packages that pages or workers hold, besides Pyodide."""
PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0, printed below for micropip.
The source of both is at https://github.com/pyodide. Their code is sent minified or compiled,
and is otherwise unchanged. The interpreter also holds SQLite and liblzma, which are in the
public domain, and Zstandard, whose licence is printed below for zstddec."""


class Component(NamedTuple):
    """Something compiled into a file that we send."""

    name: str
    licence: str
    """An SPDX expression."""
    holders: str

    @property
    def terms(self) -> list[str]:
        """The licences that bind us. Where there is a choice, MIT is always among them."""
        return ["MIT" if "MIT" in part else part.strip("() ") for part in self.licence.split("AND")]

    def __str__(self) -> str:
        return f"{self.name}, under {' and '.join(self.terms)}\n  Copyright (c) {self.holders}"


def publish(out: Path) -> None:
    rule = "=" * 78
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in _notices()]
    (out / "licences.txt").write_text("\n".join(sections), "utf-8")


def _notices() -> Iterator[tuple[str, str]]:
    yield "beatchance", (ROOT / "LICENSE").read_text("utf-8")
    yield "Pyodide", PYODIDE
    yield "Python, and the software within it", (NOTICES / "python.txt").read_text("utf-8")
    yield "Emscripten", (NOTICES / "emscripten.txt").read_text("utf-8")
    for package, title in BUNDLED.items():
        yield title, (NODE_MODULES / package / "LICENSE").read_text("utf-8")
    yield "markupsafe", metadata.distribution("markupsafe").read_text("licenses/LICENSE.txt") or ""
    for name, wheel in wheels().items():
        with ZipFile(wheel) as archive:
            for path in filter(LICENCE.search, archive.namelist()):
                yield f"{name}: {path}", archive.read(path).decode()
    yield from _compiled_in()


def _compiled_in() -> Iterator[tuple[str, str]]:
    listed = tomllib.loads((NOTICES / "compiled-in.toml").read_text("utf-8"))
    within = {
        host: [Component(name, *facts) for name, facts in components.items()]
        for host, components in listed.items()
    }
    within["python_calamine"] += _crates(wheels()["python_calamine"])
    for host, components in within.items():
        yield f"{host}: what is compiled into it", "\n".join(map(str, components))
    used = {name for components in within.values() for each in components for name in each.terms}
    for name in sorted(used):
        yield f"The terms of {name}", (NOTICES / "terms" / f"{name}.txt").read_text("utf-8")


def _crates(wheel: Path) -> Iterator[Component]:
    """The Rust crates in a wheel's bill of materials, without those that only build it."""
    with ZipFile(wheel) as archive:
        [bill] = (path for path in archive.namelist() if path.endswith(".cyclonedx.json"))
        crates = json.loads(archive.read(bill))["components"]
    for crate in crates:
        if crate["scope"] == "required":
            authors = re.sub(r" <.*?>", "", crate.get("author", f"the authors of {crate['name']}"))
            name = f"{crate['name']} {crate['version']}"
            yield Component(name, crate["licenses"][0]["expression"], authors)

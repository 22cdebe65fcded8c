"""Our own packages, apart from the runtime so that a change to them is a small download."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

from beatchance.wording import LANGUAGES
from sitebuild.cache import cached, files_in
from sitebuild.folders import PACKAGE, WEB_PACKAGE
from sitebuild.runtime import download, stock

CORE = "beatchance"
"""The role of the part that every page needs."""
TRACER = Path(__file__).with_name("trace_product.py")


def role(name: str) -> str:
    """The role of the part for a language, for a page's widgets, or for the `rest`."""
    return f"{CORE}-{name}"


def build() -> Path:
    sources = {
        path.relative_to(package.parent).as_posix(): path
        for package in (PACKAGE, WEB_PACKAGE)
        for path in files_in(package)
    }
    inputs = [*sources.values(), *stock.inputs(), Path(__file__), TRACER]
    return cached("product", inputs, lambda built: _build(built, sources))


def _build(built: Path, sources: dict[str, Path]) -> None:
    with ThreadPoolExecutor() as pool:
        imported = pool.submit(_trace)
        compiled = stock.precompile({name: path.read_bytes() for name, path in sources.items()})
    paths = split(set(sources), imported.result())
    contents = {
        part: {name: compiled[name] for name in map(stock.compiled_name, paths[part])}
        for part in paths
    }
    core = contents.pop(CORE)
    archives = {part: download.write_archive(built, part, contents[part]) for part in contents}
    index = {
        part: {"modules": download.module_names(paths[part]), "downloads": [archives[part]]}
        for part in archives
    }
    for lang in LANGUAGES:
        # `wording.catalogue` imports a language's folder before it reads the files.
        index[role(lang)]["modules"] = [f"beatchance.wording.{lang}"]
    core["beatchance-parts.json"] = json.dumps(index).encode()
    download.write_manifest(built, archives | {CORE: download.write_archive(built, CORE, core)})


def _trace() -> dict[str, set[str]]:
    printed = subprocess.check_output([sys.executable, "-P", TRACER, WEB_PACKAGE.parent])
    return {page: set(paths) for page, paths in json.loads(printed).items()}


def split(paths: set[str], imported: dict[str, set[str]]) -> dict[str, set[str]]:
    """The files of each part, in order of preference. `imported` has each page's modules."""

    def folder_of(name: str) -> set[str]:
        return {path for path in paths if name in PurePosixPath(path).parent.parts}

    data = {path for path in paths if not path.endswith(".py")}
    # Languages are found by their files, so one file of each is always there.
    listed = {path for path in data if path.endswith("/numbers.json")}
    languages = {role(lang): folder_of(lang) - listed for lang in LANGUAGES}
    placed = set().union(*languages.values())
    core = (imported["calculator"] | data) - placed.union(*map(folder_of, imported))
    pages = {}
    for page, modules in imported.items():
        pages[role(page)] = (modules | (folder_of(page) & data)) - core
        placed |= pages[role(page)] & folder_of(page)
    return {CORE: core, role("rest"): paths - core - placed} | languages | pages

"""The interpreter, the standard library and the packages that ours depends on."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from sitebuild.cache import cached, files_in
from sitebuild.runtime import download, parts, stock
from sitebuild.runtime.wheels import PINS, wheels

Files = dict[str, bytes]

NOT_SHIPPED = re.compile(r"(^|/)(tests|f2py|_examples|_pyinstaller)/|_tests\.cpython|dist-info/")
MODULE = re.compile(r"(.+?)(/__init__)?\.(py|cpython-[\w-]+\.so)")


def build() -> Path:
    steps = [Path(__file__), Path(parts.__file__), *files_in(stock.INSIDE), *stock.inputs()]
    markupsafe = [Path(file.locate()) for file in _markupsafe()]
    return cached("library", [*steps, PINS, *markupsafe], _build)


def _build(built: Path) -> None:
    packages = {file.as_posix(): file.read_binary() for file in _markupsafe()}
    packages["launcher.py"] = (stock.INSIDE / "launcher.py").read_bytes()
    packages["sitecustomize.py"] = b"import launcher; launcher.prepare()"
    for wheel in wheels().values():
        packages |= _unzip(wheel)
    sources = _unzip(stock.PYODIDE / "python_stdlib.zip") | packages
    sources = {path: code for path, code in sources.items() if _package(path) not in parts.WHEELS}
    traced = {part: paths & sources.keys() for part, paths in _trace(packages).items()}
    used = set().union(*traced.values())
    compiled = stock.precompile({path: sources[path] for path in used})
    contents = {
        part: {name: compiled[name] for name in map(stock.compiled_name, paths)}
        for part, paths in traced.items()
    }
    for path in sources.keys() - used:
        if MODULE.fullmatch(path) and not NOT_SHIPPED.search(path):
            part = "rest-of-numpy" if _package(path) == "numpy" else "rest-of-python"
            traced.setdefault(part, set()).add(path)
            contents.setdefault(part, {})[path] = sources[path]
    boot, first = contents.pop("boot"), contents.pop("first")
    first["later.json"] = json.dumps(_write_later(built, contents, traced)).encode()
    wasm = (stock.PYODIDE / "pyodide.asm.wasm").read_bytes()
    download.mark_first(
        built,
        interpreter=download.write_compressed(built, "interpreter", wasm),
        boot=download.write_archive(built, "boot", boot),
        numpy=download.write_archive(built, "numpy", first),
    )


def _write_later(
    built: Path, contents: dict[str, Files], paths: dict[str, set[str]]
) -> list[dict[str, object]]:
    """Write the later parts, and list the modules that each brings, for the launcher."""
    archives = {part: download.write_archive(built, part, contents[part]) for part in contents}
    later: list[dict[str, object]] = [
        {"modules": sorted(map(_module, paths[part])), "downloads": [archive]}
        for part, archive in archives.items()
    ]
    for name in parts.WHEELS:
        wheel = download.write(built, wheels()[name].name, wheels()[name].read_bytes())
        downloads = [archives["installer"], archives[f"for-{name}"], wheel]
        later.append({"modules": [name], "downloads": downloads})
    return later


def _trace(packages: Files) -> dict[str, set[str]]:
    """The files that each part adds to those that are always there before it."""
    steps = {part: [code] for part, code in parts.LATER.items()} | {"installer": [parts.INSTALLER]}
    steps |= {f"for-{name}": [parts.INSTALLER, code] for name, code in parts.WHEELS.items()}
    with TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        stock.write_files(Path(folder), packages)

        def trace(codes: list[str]) -> list[set[str]]:
            printed = stock.run("trace_imports.py", Path(folder), parts.FIRST, *codes)
            return [set(paths) for paths in json.loads(printed)]

        traces = dict(zip(steps, pool.map(trace, steps.values()), strict=True))
    boot, first, _ = traces["installer"]
    boot |= {"sitecustomize.py", "launcher.py"}
    added = {part: seen[-1] - seen[-2] for part, seen in traces.items()}
    return {"boot": boot, "first": first - boot} | added


def _unzip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _markupsafe() -> list[metadata.PackagePath]:
    """It has no wheel for the browser, but runs on the pure Python of the build's own copy."""
    return sorted(file for file in metadata.files("markupsafe") or [] if file.suffix == ".py")


def _package(path: str) -> str:
    return path.split("/")[0]


def _module(path: str) -> str:
    return MODULE.sub(r"\1", path).replace("/", ".")

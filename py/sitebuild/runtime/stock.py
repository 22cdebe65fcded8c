"""Runs a script from `inside/` in stock Pyodide, the only Python 3.14 that a build can count on."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from sitebuild.folders import NODE_MODULES

PYODIDE = NODE_MODULES / "pyodide"
INSIDE = Path(__file__).with_name("inside")
RUNNER = Path(__file__).with_name("stock.js")


def inputs() -> list[Path]:
    """The files that decide how anything is compiled and packed."""
    tools = [PYODIDE / "package.json", RUNNER, INSIDE / "precompile.py"]
    return [*tools, Path(__file__), Path(__file__).with_name("download.py")]


def run(script: str, folder: Path, *args: str) -> str:
    """What the script prints. It works in `folder`."""
    command = ("node", str(RUNNER), str(INSIDE / script), str(folder), *args)
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def precompile(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files with each `.py` replaced by its `.pyc`."""
    with TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        run("precompile.py", Path(folder))
        return {name: Path(folder, name).read_bytes() for name in map(compiled_name, files)}


def compiled_name(name: str) -> str:
    return f"{name}c" if name.endswith(".py") else name

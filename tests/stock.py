"""Stock Pyodide and untouched wheels in a folder: a baseline, and a stand-in for other sites."""

import shutil
from importlib import metadata
from zipfile import ZipFile

from sitebuild.runtime.stock import PYODIDE
from sitebuild.runtime.wheels import wheels


def publish(folder):
    """Returns the one wheel that had to be made: MarkupSafe's, which npm's Pyodide leaves out."""
    shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
    for wheel in wheels().values():
        shutil.copy(wheel, folder)
    markupsafe = folder / f"markupsafe-{metadata.version('markupsafe')}-py3-none-any.whl"
    with ZipFile(markupsafe, "w") as wheel:
        for file in metadata.files("markupsafe"):
            if file.suffix == ".py" or file.name in ("METADATA", "WHEEL"):
                wheel.write(file.locate(), file)
    return markupsafe

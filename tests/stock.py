"""Stock Pyodide and untouched wheels in a folder: a baseline, and a stand-in for other sites."""

import shutil

from sitebuild.runtime.stock import PYODIDE
from sitebuild.runtime.wheels import wheels


def publish(folder):
    shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
    for wheel in wheels().values():
        shutil.copy(wheel, folder)

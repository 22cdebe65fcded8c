"""Our package as a wheel, for `micropip.install` in any Pyodide or JupyterLite."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from sitebuild.folders import ROOT
from sitebuild.runtime.download import FOLDER


def publish(out: Path) -> Path:
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(out / FOLDER), versions=["standard"])
    return Path(wheel)

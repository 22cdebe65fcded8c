"""The worker's script, with Pyodide's JavaScript, as one file."""

import subprocess
from pathlib import Path

from sitebuild.cache import cached, files_in
from sitebuild.folders import NODE_MODULES, ROOT, SCRIPTS
from sitebuild.runtime import download, stock

ESBUILD = NODE_MODULES / "esbuild" / "bin" / "esbuild"
OPTIONS = ("--bundle", "--minify", "--format=esm", "--external:node:*", "--external:ws")


def build() -> Path:
    def make(built: Path) -> None:
        command = (ESBUILD, SCRIPTS / "worker" / "serve.js", *OPTIONS, "--log-level=error")
        script = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        download.mark_first(built, worker=download.write(built, "worker.js", script))

    lock = ROOT / "package-lock.json"
    inputs = [*files_in(SCRIPTS / "worker"), *stock.inputs(), lock, Path(__file__)]
    return cached("worker", inputs, make)

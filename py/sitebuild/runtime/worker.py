"""The worker's script, with Pyodide's JavaScript, as one file."""

import os
import subprocess
from pathlib import Path

from sitebuild.cache import cached, files_in
from sitebuild.folders import NODE_MODULES, ROOT, SCRIPTS
from sitebuild.runtime import download, stock

ESBUILD = NODE_MODULES / ".bin" / ("esbuild.cmd" if os.name == "nt" else "esbuild")
# A classic script from a blob: address is the one kind of worker that Chromium, Firefox and WebKit
# all start in a sandboxed frame. Pyodide refuses those only because it imports its other half,
# which is bundled here; it tells them by importScripts.
OPTIONS = (
    *("--bundle", "--minify", "--format=iife", "--global-name=runtime"),
    *("--external:node:*", "--external:ws", '--define:import.meta.url="pyodide://local/"'),
    "--banner:js=self.importScripts&&=()=>{throw null};",
)


def build() -> Path:
    def make(built: Path) -> None:
        command = (ESBUILD, SCRIPTS / "worker" / "serve.js", *OPTIONS, "--log-level=error")
        script = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        download.mark_first(built, worker=download.write(built, "worker.js", script))

    lock = ROOT / "package-lock.json"
    inputs = [*files_in(SCRIPTS / "worker"), *stock.inputs(), lock, Path(__file__)]
    return cached("worker", inputs, make)

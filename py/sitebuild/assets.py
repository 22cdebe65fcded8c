"""Bundled scripts and styles, and files named after their content."""

import hashlib
import os
import subprocess
from functools import cache
from pathlib import Path

from sitebuild.folders import NODE_MODULES, PACKAGE, ROOT

SITE = ROOT / "site"
ESBUILD = NODE_MODULES / ".bin" / ("esbuild.cmd" if os.name == "nt" else "esbuild")
PYTHON_LOADER = "python-loader.js"
OLDEST_BROWSERS = {"safari": "16.4", "chrome": "112", "firefox": "121"}
"""Pyodide's floor, but for Firefox, which has `:has()` from this version."""
_SEARCH_PATH = (SITE / "css", PACKAGE / "_views" / "style")


def _esbuild(source: str, folder: str, *flags: str) -> str:
    return subprocess.run(
        [ESBUILD, "--bundle", "--minify", "--charset=utf8", *flags],
        input=source,
        cwd=SITE / folder,
        env=os.environ | {"NODE_PATH": os.pathsep.join(map(str, _SEARCH_PATH))},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout.strip()


@cache
def bundle(entry: str) -> str:
    """One minified module from source text whose imports resolve from `site/js`."""
    # Older than the styles' target, so that a browser that is too old can still be told so.
    return _esbuild(entry, "js", "--format=esm", "--target=es2021")


def scripts(names: tuple[str, ...]) -> str:
    return bundle("".join(f'import "./{name}.js";' for name in names))


@cache
def styles(names: tuple[str, ...]) -> str:
    """One minified sheet from files in `site/css` or in the package's own styles."""
    browsers = OLDEST_BROWSERS | {"ios": OLDEST_BROWSERS["safari"]}
    target = ",".join(name + version for name, version in browsers.items())
    imports = "".join(f'@import "{name}.css";' for name in names)
    return _esbuild(imports, "css", "--loader=css", f"--target={target}")


def publish(out: Path, name: str, content: bytes | str) -> str:
    """Write a file under `assets/` with its hash in its name, and return its path from the root."""
    data = content.encode() if isinstance(content, str) else content
    stem, _, suffix = name.partition(".")
    path = f"assets/{stem}.{hashlib.sha256(data).hexdigest()[:10]}.{suffix}"
    (out / path).parent.mkdir(parents=True, exist_ok=True)
    (out / path).write_bytes(data)
    return path

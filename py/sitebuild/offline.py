"""The scripts that pages fetch later: Python's loader, and the service worker for offline use."""

import hashlib
import json
from pathlib import Path

from sitebuild import assets
from sitebuild.runtime import Runtime, status


def publish(out: Path, python: Runtime) -> None:
    """Call this last: the script changes with the pages, so that browsers learn of a deploy."""
    status.publish_loader(out, python)
    depths = ("index.html", "*/index.html", "*/*/index.html")
    files = sorted(file for pattern in depths for file in out.glob(pattern))
    # What pages fetch on demand.
    extras = sorted([*out.glob("*.js"), *out.glob("assets/*.js*")])
    site = {
        "version": hashlib.sha256(b"".join(map(Path.read_bytes, files + extras))).hexdigest()[:16],
        "extras": [file.relative_to(out).as_posix() for file in extras],
        "pages": [file.relative_to(out).as_posix().removesuffix(file.name) for file in files],
        "python": [file["name"] for file in python.files.values()],
    }
    entry = f'import {{ keepOffline }} from "./service-worker.js"; keepOffline({json.dumps(site)});'
    (out / "service-worker.js").write_text(assets.bundle(entry), "utf-8")

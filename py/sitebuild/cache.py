"""Slow build steps, done once for each version of their inputs."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from sitebuild import folders

CACHE = Path(os.environ.get("BEATCHANCE_CACHE") or folders.CACHE)
"""Results are found by their inputs' contents, so checkouts can share one folder."""
KEEP_SECONDS = 3600


def files_in(folder: Path) -> list[Path]:
    """Every file below a folder in a fixed order, without Python's own caches."""
    found = folder.rglob("*")
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def cached(step: str, inputs: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It runs again only when an input file changes."""
    digest = hashlib.sha256()
    for path in inputs:
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    entry = CACHE / step / digest.hexdigest()[:16]
    draft, result = entry / "draft", entry / "result"
    entry.mkdir(parents=True, exist_ok=True)
    entry.touch()
    with FileLock(entry / "lock"):
        if not result.exists():
            _forget_unused(entry.parent)
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(result)
    return result


def _forget_unused(step: Path) -> None:
    for entry in step.iterdir():
        with suppress(FileNotFoundError):  # Another build has just removed it.
            if entry.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.rmtree(entry)

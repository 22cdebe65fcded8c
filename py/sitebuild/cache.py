"""Slow build steps, done once for each version of their inputs."""

import hashlib
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from sitebuild.folders import CACHE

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
    folder = CACHE / step / digest.hexdigest()[:16]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{step}.lock"):
        if not folder.exists():
            _forget_unused(folder.parent)
            draft = folder.with_name("draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
        folder.touch()
    return folder


def _forget_unused(step: Path) -> None:
    for folder in step.iterdir():
        if folder.stat().st_mtime < time.time() - KEEP_SECONDS:
            shutil.rmtree(folder)

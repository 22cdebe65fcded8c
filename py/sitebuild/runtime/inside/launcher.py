"""The worker's side in Python: a quick start, and noticing imports that need a download."""

import gc
import importlib
import json
import os
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

SITE = str(Path(__file__).parent)

later: list[dict[str, Any]] = []
"""The parts still to come, in order of preference: each with its `modules` and `downloads`."""
absent: dict[str, Any] = {}
"""For each module still to come, the downloads that bring it."""
files: tuple[bytes, ...] = ()
"""The reader's latest upload."""


class NotDownloaded(BaseException):
    """Not an ImportError, which a library would take to mean that it must do without.

    Its argument is the name of the module.
    """


@cache
def _listing(folder: str) -> list[str]:
    return os.listdir(folder) if os.path.isdir(folder) else []  # noqa: PTH112, PTH208


class Finder:
    """Knows what is absent; and finds a compiled module far sooner than a search of the path."""

    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if name in absent:
            raise NotDownloaded(name)
        file = f"{SITE}/{name.replace('.', '/')}.pyc"
        folder, _, leaf = file.rpartition("/")
        if leaf not in _listing(folder):
            return None
        spec = ModuleSpec(name, SourcelessFileLoader(name, file), origin=file)
        spec.has_location = True
        return spec


def defer(name: str, **known: object) -> ModuleType:
    """Let a module be imported at no cost, and load it when anything not `known` is first used."""

    class Deferred(ModuleType):
        def __getattr__(self, attribute: str) -> object:
            if attribute.startswith("__"):
                raise AttributeError(attribute)
            if sys.modules.get(name) is self:
                del sys.modules[name]
            return getattr(importlib.import_module(name), attribute)

    deferred = Deferred(name)
    vars(deferred).update(known)
    return sys.modules.setdefault(name, deferred)


def import_numpy() -> None:
    """Import NumPy without its help texts and its megabyte of linear algebra."""
    for name in ("numpy._core._add_newdocs", "numpy._core._add_newdocs_scalars"):
        sys.modules[name] = ModuleType(name)
    deferred = defer("numpy.linalg._umath_linalg")
    vars(importlib.import_module("numpy.linalg"))["_umath_linalg"] = deferred


def prepare() -> None:
    """Run before Pyodide's own imports, to make them and ours quicker."""
    gc.disable()  # Until the first answer, nearly everything that is made is kept.
    sys.meta_path.insert(0, Finder)
    for name in ("_colorize", "pickle", "platform"):
        defer(name)
    # Only micropip needs the event loop and the package loader, which import some sixty modules.
    defer("asyncio", get_event_loop=lambda: sys.modules["asyncio"].events.get_event_loop())
    defer("pyodide.webloop", _initialize_event_loop=lambda: None)
    folders = {"SITE_PACKAGES": Path(SITE), "DSO_DIR": Path("/usr/lib")}
    defer("pyodide._package_loader", init_loaded_packages=lambda: None, **folders)


@cache
def start_event_loop() -> None:
    """What Pyodide would have done at its start."""
    del sys.modules["pyodide.webloop"]
    importlib.import_module("pyodide.webloop")._initialize_event_loop()


def start() -> None:
    later.extend(json.loads(Path(__file__).with_name("later.json").read_bytes()))
    absent.update({name: part["downloads"] for part in later[::-1] for name in part["modules"]})
    _listing.cache_clear()
    import_numpy()


def arrived(download: str) -> None:
    """Take note that a download has been unpacked."""
    sys.path_importer_cache.clear()  # importlib.invalidate_caches() would import much more.
    for part in later:
        if part["downloads"][-1]["name"] == download:
            for name in part["modules"]:
                absent.pop(name, None)


async def install(wheel: str) -> None:
    """Install a saved wheel. With no dependencies to find, micropip asks no index."""
    try:
        await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    finally:
        Path(wheel).unlink()


def hold(*buffers: Any) -> None:
    global files
    files = tuple(buffer.to_bytes() for buffer in buffers)


def answer(request: str, with_files: bool, progress: Callable[[float], None]) -> str:
    """A message for the page, as JSON: the `reply`, or the downloads that the request `needs`."""
    try:
        dispatch = importlib.import_module("beatchance_web.dispatch")
        given: Any = files if with_files else ()
        if "files" not in dispatch.answer.__code__.co_varnames[:3]:
            given = given[0] if given else None
        return f'{{"reply": {dispatch.answer(request, given, progress)}}}'
    except NotDownloaded as missing:
        return json.dumps({"needs": absent[missing.args[0]]})
    finally:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

"""Prints, as JSON, the files of ours that each page needs for its first live answer.

It runs in a process of its own, given the folder that holds our packages.
"""

import json
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

TYPED_QUESTIONS = (
    {"have": "matrix", "tp": "30", "fp": "10", "fn": "20", "tn": "140"},
    {"have": "size", "cases": "200", "positives": "50"},
)


def take_imported(root: Path) -> list[str]:
    """The files of ours that have been imported. They are then forgotten."""
    ours = [name for name in sys.modules if name.startswith("beatchance")]
    files = [getattr(sys.modules.pop(name), "__file__", None) for name in ours]
    return [Path(file).relative_to(root).as_posix() for file in files if file]


def trace(root: Path) -> dict[str, list[str]]:
    for fields in TYPED_QUESTIONS:
        request = {"widget": "calculator", "lang": "en", "fields": fields}
        import_module("beatchance_web.dispatch").answer(json.dumps(request))
    imported = {"calculator": take_imported(root)}
    for package in sorted(root.glob("beatchance_web/articles/*/__init__.py")):
        for file in package.parent.rglob("*.py"):
            name = ".".join(file.relative_to(root).with_suffix("").parts)
            # A broken article fails when its page is built. Other pages can be built without it.
            with suppress(ImportError):
                import_module(name.removesuffix(".__init__"))
        imported[package.parent.name] = take_imported(root)
    return imported


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    print(json.dumps(trace(Path(sys.argv[1]))))

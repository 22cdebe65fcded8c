"""Builds the whole site into a folder."""

import pkgutil
import shutil
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from beatchance.wording import LANGUAGES, Words
from sitebuild import pages, runtime
from sitebuild.shell import document


def build(out: Path, *, url: str = "", only: Sequence[str] = ()) -> None:
    """Build every page, or those of the named modules in `sitebuild.pages`."""
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    python = runtime.publish(out)
    for name in only or [module.name for module in pkgutil.iter_modules(pages.__path__)]:
        for words in map(Words, LANGUAGES):
            for page in import_module(f"{pages.__name__}.{name}").pages(words):
                file = out / words.lang / page.path / "index.html"
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(document(words, page, python), "utf-8")

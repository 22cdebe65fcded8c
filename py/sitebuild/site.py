"""Builds the whole site into a folder."""

import pkgutil
import shutil
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from beatchance.wording import LANGUAGES, Words
from sitebuild import (
    assets,
    licences,
    metadata,
    offline,
    pages,
    preview,
    qr,
    root_pages,
    runtime,
    shell,
    snippet,
    wheel,
)
from sitebuild.address import Address
from sitebuild.page import Page


def _publish(
    out: Path, address: Address, python: runtime.Runtime, words: Words, page: Page
) -> None:
    folder = f"{words.lang}/{page.path}"
    image = preview.publish(out, page)
    head = metadata.tags(address, page, folder=folder, root=page.root, image=image)
    (out / folder).mkdir(parents=True, exist_ok=True)
    (out / folder / "index.html").write_text(shell.wrap(words, page, python, head), "utf-8")
    if page.embedded:
        answer = metadata.oembed(address, words, page, image)
        (out / folder / metadata.OEMBED).write_text(answer, "utf-8")


def build(out: Path, *, url: str = "", only: Sequence[str] = ()) -> None:
    """Build every page, or those of the named modules in `sitebuild.pages`.

    `url` is the site's public address. Without it every address in the site is relative.
    """
    address = Address.parse(url)
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    python = runtime.publish(out)
    for name in only or [module.name for module in pkgutil.iter_modules(pages.__path__)]:
        for words in map(Words, LANGUAGES):
            for page in import_module(f"{pages.__name__}.{name}").pages(words):
                _publish(out, address, python, words, page)
    root_pages.publish(out, address)
    (out / snippet.RESIZER).write_text(assets.scripts(("embed-resize",)), "utf-8")
    qr.publish(out)
    licences.publish(out)
    wheel.publish(out)
    offline.publish(out, python)

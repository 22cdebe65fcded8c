"""The notice that shows Python loading, or why it could not. python.js drives it."""

import json

from htpy import Node, aside, button, p, progress

from beatchance.wording import Words
from sitebuild.runtime import Runtime
from sitebuild.runtime.download import FOLDER

TEXTS = ("loading", "starting", "failed", "unsupported")


def markup(words: Words, runtime: Runtime, root: str, eager: bool) -> Node:
    """`root` leads from the page to the site's root. An `eager` page starts Python unasked."""
    settings = {
        "folder": f"{root}{FOLDER}/",
        "first": runtime.first,
        "eager": eager,
        "decimal": words("number.decimal"),
        "texts": {key: words.template(f"python.{key}") for key in TEXTS},
    }
    compact = json.dumps(settings, separators=(",", ":"), ensure_ascii=False)
    return aside("#python-status", aria_label=words("python.status"), data_settings=compact)[
        p(class_="python-progress"),
        progress(aria_label=words("python.progress")),
        p(role="alert"),
        button(type="button")[words("python.retry")],
    ]

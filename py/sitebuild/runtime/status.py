"""The notice that shows Python loading, or why it could not, with python.js's settings."""

import json

from htpy import Node, button, div, p, progress

from beatchance.wording import Words
from sitebuild.assets import OLDEST_BROWSERS
from sitebuild.page import Page
from sitebuild.runtime import Runtime
from sitebuild.runtime.download import FOLDER

PROGRESS = ("loading", "starting")
CAUSES = ("connection", "server", "cors", "stopped", "old_browser", "switched_off")


def markup(words: Words, runtime: Runtime, page: Page) -> Node:
    first = runtime.first(words.lang, page.widgets)
    offline = runtime.for_offline() if page.eager else []
    may_lead_on = not (page.eager or page.embedded)
    ahead = runtime.first(words.lang, ["calculator"]) if may_lead_on else {}
    texts = {key: words.template(f"python.{key}") for key in PROGRESS}
    texts |= {cause: words(f"python.{cause}", **OLDEST_BROWSERS) for cause in CAUSES}
    settings = {
        "folder": f"{page.root}{FOLDER}/",
        "first": first,
        "ahead": list(ahead.values()),
        "offline": [file for file in offline if file not in first.values()],
        "eager": page.eager,
        "decimal": words("number.decimal"),
        "texts": texts,
    }
    compact = json.dumps(settings, separators=(",", ":"), ensure_ascii=False)
    return div("#python-status", data_settings=compact)[
        p(class_="python-progress"),
        progress(aria_label=words("python.progress")),
        p(role="alert"),
        button(type="button")[words("python.retry")],
    ]

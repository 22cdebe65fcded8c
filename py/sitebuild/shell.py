"""The document around a page: head, masthead and footer."""

import base64
import hashlib
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from beatchance import widgets
from beatchance.wording import LANGUAGES, Words
from sitebuild import assets
from sitebuild.page import Page
from sitebuild.runtime import Runtime, status

SECTIONS = ("threshold", "chance", "calculator")
_ICON = f"data:image/svg+xml,{quote((assets.SITE / 'icon.svg').read_text().strip(), ' =/:')}"


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _policy(script: str, style: str) -> str:
    allowed = {
        "default-src": "'none'",
        "script-src": f"'self' {_hash(script)} 'wasm-unsafe-eval' blob:",
        "worker-src": "'self' data: blob:",
        "style-src": _hash(style),
        "img-src": "'self' data: blob:",
        "connect-src": "'self'",
        "frame-src": "'self'",
        "base-uri": "'self'",
        "form-action": "'none'",
    }
    return "; ".join(f"{kind} {sources}" for kind, sources in allowed.items())


def _masthead(words: Words, page: Page, root: str) -> h.Node:
    home = f"{root}{words.lang}/"
    return h.a(".skip", href="#main")[words("site.skip")], h.header(".masthead")[
        h.a(".brand", href=home)["beatchance"],
        h.span(".languages")[
            [
                h.a(
                    href=f"{root}{lang}/{page.path}",
                    lang=lang,
                    hreflang=lang,
                    data_keeps_state=True,
                )[Words(lang)("site.language")]
                for lang in LANGUAGES
                if lang != words.lang
            ]
        ],
        h.nav(aria_label=words("site.sections"))[
            [
                h.a(href=f"{home}{name}/", aria_current=page.path == f"{name}/" and "page")[
                    words(f"site.{name}")
                ]
                for name in SECTIONS
            ]
        ],
    ]


def _colophon(words: Words, root: str) -> h.Node:
    return h.footer(".colophon")[
        h.nav(aria_label=words("site.more"))[
            h.a(href=f"{root}{words.lang}/embed/")[words("site.embed")],
            h.a(href=f"{root}licences.txt")[words("site.licences")],
        ],
        h.p[words("site.privacy")],
        h.p[words("site.credit", citation=words("method.citation"))],
    ]


def document(words: Words, page: Page, python: Runtime) -> str:
    """The script and the styles are inline, so a page works after one request."""
    # An embed's base is one folder up, so a widget's links resolve as they do in its article.
    root = "../" * (page.path.count("/") + 1 - page.embedded)
    placed = [widgets.load(name) for name in page.widgets]
    scripts = ["page", *page.scripts, *(f"widgets/{name}" for w in placed for name in w.scripts)]
    styles = ["base", "status", *(() if page.embedded else ("page",)), *page.styles]
    styles += [name for widget in placed for name in widget.styles]
    script = assets.scripts(tuple(dict.fromkeys(scripts)))
    style = assets.styles(tuple(dict.fromkeys(styles)))
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(http_equiv="Content-Security-Policy", content=_policy(script, style)),
        page.embedded and h.base(href="../", target="_blank"),
        h.title[f"{page.title} · beatchance"],
        h.meta(name="description", content=page.description),
        h.link(rel="icon", href=_ICON),
        h.style[Markup(style)],
    ]
    body = h.body(class_={"wide": page.wide})[
        not page.embedded and _masthead(words, page, root),
        h.main("#main")[page.body],
        not page.embedded and _colophon(words, root),
        h.div("#said.unseen", aria_live="polite"),
        status.markup(words, python, root, page.eager),
        h.script(type="module")[Markup(script)],
    ]
    return str(h.html(".beatchance", lang=words.lang, data_python="idle")[head, body])

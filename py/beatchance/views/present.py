"""The view that goes with each kind of result."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from htpy import Element, div, style
from markupsafe import Markup

from beatchance.result import Result
from beatchance.views.view import Setting, View
from beatchance.wording import Words

_MODULES = {
    "Chance": "luck",
    "Check": "check",
    "Claim": "claim",
    "Comparison": "comparison",
    "Plan": "plan",
    "ScoreCheck": "scores",
}


def view_of(setting: Setting, result: Result) -> View:
    """Only the module that is needed gets imported, which keeps the first answer quick."""
    module = import_module(f"beatchance.views.{_MODULES[type(result).__name__]}")
    view: View = module.view(setting, result)
    return view


@cache
def stylesheet(*names: str) -> Markup:
    """Styles for a document that stands alone, with the light theme's colours written out."""
    folder = Path(__file__).parent / "style"
    tokens = (folder / "tokens.css").read_text("utf-8")
    values = dict(re.findall(r"(--[\w-]+): (?:var\(--light, )?(#\w+|var\(.*?\)|[^;]*)", tokens))
    css = "".join((folder / f"{name}.css").read_text("utf-8") for name in names)
    while "var(" in css:
        css = re.sub(r"var\((--[\w-]+)\)", lambda use: values[use[1]], css)
    return Markup(css)


def as_html(result: Result) -> Element:
    view = view_of(Setting(Words("en")), result)
    return div(".beatchance")[
        style[stylesheet("parts", "charts", "results", "sheet")],
        div(".results")[view.lead, view.rest],
    ]


def as_text(result: Result) -> str:
    from beatchance.views.text import plain_text

    view = view_of(Setting(Words("en")), result)
    return plain_text([view.lead, view.rest])

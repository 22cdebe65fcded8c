"""The view that goes with each kind of result."""

from importlib import import_module

from htpy import Element, div, style

from beatchance._analyses.result import Result
from beatchance._views.styles import DOCUMENT, stylesheet
from beatchance._views.view import Setting, View
from beatchance.wording import Words

_MODULES = {
    "Chance": "chance",
    "Check": "check",
    "Claim": "claim",
    "Comparison": "compare",
    "Plan": "plan",
    "ScoreCheck": "check_scores",
}


def view_of(setting: Setting, result: Result) -> View:
    """Only the module that is needed gets imported, which keeps the first answer quick."""
    module = import_module(f"beatchance._views.{_MODULES[type(result).__name__]}")
    view: View = module.view(setting, result)
    return view


def as_html(result: Result) -> Element:
    view = view_of(Setting(Words("en")), result)
    return div(".beatchance")[
        style[stylesheet(*DOCUMENT)],
        div(".results")[view.lead, view.rest],
    ]


def as_text(result: Result) -> str:
    from beatchance._views.export.text import plain_text

    view = view_of(Setting(Words("en")), result)
    return plain_text([view.lead, view.rest])

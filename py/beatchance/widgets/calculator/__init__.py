"""The chance calculator."""

from htpy import Node

from beatchance.widgets import Widget
from beatchance.widgets.calculator.replies import answer
from beatchance.wording import Words


def _render(words: Words) -> Node:
    # Only the build draws the form, so the worker's first answer need not import it.
    from beatchance.widgets.calculator.page import render

    return render(words)


WIDGET = Widget(
    render=_render,
    answer=answer,
    page="calculator",
    scripts=("calculator",),
    styles=("charts", "results", "calculator"),
)

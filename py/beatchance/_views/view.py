"""What every view of a result takes and gives."""

from typing import NamedTuple

from htpy import Element, Node, h2, p, section

from beatchance._analyses.chance import Chance
from beatchance.wording import Words


class Setting(NamedTuple):
    """Where and against what a result is shown."""

    words: Words
    backdrop: tuple[Chance, ...] = ()
    metric: str = ""
    """The metric to draw, where there is a choice."""
    live: bool = False
    """On the calculator's page, where the view may offer its choices as controls."""


class View(NamedTuple):
    headline: str
    summary: str
    """One sentence with the counts that matter."""
    lead: Node
    rest: Node = None


def card(question: str, headline: str, body: Node, tone: str = "", **hooks: str) -> Element:
    """A question with its short answer. A verdict's name as its tone gives it a sign."""
    return section(class_=["answer", tone], **hooks)[h2[question], p(".headline")[headline], body]

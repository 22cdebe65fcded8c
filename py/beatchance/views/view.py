"""What every view of a result takes and gives."""

from dataclasses import dataclass

from htpy import Element, Node, h2, p, section

from beatchance.chances import Chance
from beatchance.wording import Words


@dataclass(frozen=True)
class Setting:
    """Where and against what a result is shown."""

    words: Words
    backdrop: tuple[Chance, ...] = ()
    metric: str = ""
    """The metric to draw, where there is a choice."""
    live: bool = False
    """On the calculator's page, where the view may offer its choices as controls."""


@dataclass(frozen=True)
class View:
    headline: str
    summary: str
    """One sentence with the counts that matter."""
    lead: Node
    rest: Node = None


def card(question: str, headline: str, body: Node, tone: str = "", **hooks: str) -> Element:
    """A question with its short answer. A verdict's name as its tone gives it a sign."""
    return section(class_=["answer", tone], **hooks)[h2[question], p(".headline")[headline], body]

"""A chart as an object: it can be placed in markup, or saved as an image."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from htpy import Node, div, fragment
from markupsafe import Markup, escape

from beatchance._views.shapes import tag


class Caption(NamedTuple):
    """The words over a panel. On a page they are not part of the image, so that they can wrap."""

    title: str
    figure: str = ""
    detail: str = ""
    note: str = ""
    """A line of its own."""
    hooks: Mapping[str, str] | None = None
    """The figure's attributes, for scripts."""
    key: str = ""
    """How to read the drawing. It follows the note, and a terminal has no use for it."""

    @property
    def first_line(self) -> str:
        return " ".join(filter(None, (self.title, self.figure, self.detail)))

    def markup(self, kind: str = "") -> Markup:
        key = self.key and tag("span", f" {self.key}", {"class": "about-drawing"})
        parts = (
            escape(self.title),
            self.figure and tag("strong", self.figure, self.hooks),
            self.detail and tag("span", self.detail),
            (self.note or key) and tag("small", escape(self.note) + key),
        )
        return tag("p", Markup(" ".join(filter(None, parts))), {"class": f"caption {kind}"})


class Panel(NamedTuple):
    """One image, whose text equivalent is `summary`: empty if the caption says it all."""

    summary: str
    height: int
    content: Node
    caption: Caption | None = None
    width: int = 0
    """Given, the panel is scaled whole. Otherwise it stretches, and its text keeps its size."""

    def markup(self) -> Node:
        size = (
            {"viewBox": f"0 0 {self.width} {self.height}"}
            if self.width
            else {"width": "100%", "height": str(self.height)}
        )
        role = (
            {"role": "img", "aria-label": self.summary} if self.summary else {"aria-hidden": "true"}
        )
        return self.caption and self.caption.markup(), tag(
            "svg", fragment[self.content], size | role
        )


@dataclass(frozen=True)
class Chart:
    """Panels, one under another."""

    name: str
    panels: Sequence[Panel]
    layout: str = ""
    """Classes of the style sheet. `tabled` says that a table repeats the figures."""
    caption: Caption | None = None

    @property
    def summary(self) -> str:
        return " ".join(panel.summary for panel in self.panels if panel.summary)

    def __html__(self) -> str:
        holder = div(class_=["chart", self.layout], data_chart=self.name)
        caption = self.caption and self.caption.markup("title")
        return str(holder[caption, [panel.markup() for panel in self.panels]])

    __str__ = __html__

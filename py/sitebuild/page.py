"""What a page is made of, before the shell wraps it."""

from dataclasses import dataclass

from htpy import Element, Node, div

from beatchance import widgets
from beatchance.wording import Words


@dataclass(frozen=True, kw_only=True)
class Page:
    path: str
    """Below the language's folder, such as `embed/die/`."""
    title: str
    description: str
    body: Node
    widgets: tuple[str, ...] = ()
    """The widgets in the body, whose scripts and styles come with them."""
    scripts: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    embedded: bool = False
    """Without masthead or footer, to sit in somebody else's article."""
    wide: bool = False
    eager: bool = False
    """Python starts right after the first paint."""


def place_widget(words: Words, name: str) -> Element:
    return div(".widget", data_widget=name)[widgets.load(name).render(words)]

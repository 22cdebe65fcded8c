"""The interactive pieces. Each module or package here defines one `WIDGET`."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from htpy import Node

from beatchance.exchange import Reply, Request
from beatchance.wording import Words


class Widget(NamedTuple):
    """One piece, the same in its article and on its own page under `embed/`."""

    render: Callable[[Words], Node]
    """Its markup in the starting state, which works or reads without Python."""
    page: str
    """The full page that it belongs to."""
    scripts: tuple[str, ...] = ()
    """Names in `site/js/widgets/`."""
    styles: tuple[str, ...] = ()
    """Names in `site/css/`."""
    answer: Callable[[Request], Reply] = lambda _request: Reply()
    """Its live part."""


def load(name: str) -> Widget:
    widget: Widget = import_module(f"{__name__}.{name}").WIDGET
    return widget

"""The articles' sliders: bare, between two buttons, or laid over a chart."""

from collections.abc import Callable

from htpy import Element, Node, VoidElement, b, button, div, input, p

from beatchance.wording import Words
from beatchance_web.articles.lookup import lookup


def range_input(
    name: str,
    title: str,
    low: float,
    high: float,
    step: float,
    start: float,
    *,
    named: bool = True,
    element_id: str | None = None,
) -> VoidElement:
    """Several sliders may move one value. Only one is `named`, for other scripts to find."""
    limits = {"min": low, "max": high, "step": step, "value": start}
    return input(
        ".needs-script",
        {attribute: f"{number:g}" for attribute, number in limits.items()},
        type="range",
        id=element_id,
        name=named and name,
        data_control=name,
        autocomplete="off",
        aria_label=title,
    )


def slider(
    words: Words, name: str, values: range, start: int, write: Callable[[int], str] | None = None
) -> Node:
    """A slider under its title and value, and between two buttons: a finger cannot land on one
    step in a hundred."""
    title, write = words(f"slider.{name}"), write or words.count
    shown = lookup(name, {str(n): write(n) for n in values}, start, b(data_spoken=name))
    return [
        p(".score")[title, " ", shown],
        div(".stepper.needs-script")[
            button(type="button", data_step=-1, aria_label=words("slider.less", title=title))["−"],
            range_input(name, title, values[0], values[-1], values.step, start),
            button(type="button", data_step=1, aria_label=words("slider.more", title=title))["+"],
        ],
    ]


def draggable(chart: Node, control: Node) -> Element:
    """A chart that can be dragged anywhere, with the slider's thumb under its x axis."""
    return div(".draggable")[chart, control]

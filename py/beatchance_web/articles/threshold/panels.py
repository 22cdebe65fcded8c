"""A row of choices, each with a panel drawn beforehand, so that choosing needs no Python."""

from collections.abc import Mapping

from htpy import Element, Node, div, fieldset, legend

from beatchance._views.controls import choice_buttons


def chooser(name: str, title: str, choices: Mapping[str, str], chosen: str) -> Element:
    return fieldset(data_chooser=name)[legend[title], choice_buttons(name, choices, [chosen])]


def panels(contents: Mapping[str, Node], chosen: str) -> Node:
    return [div(data_panel=key, hidden=key != chosen)[node] for key, node in contents.items()]

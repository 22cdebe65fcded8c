"""A question with a row of answers, for which the widget has a lookup."""

from collections.abc import Mapping

from htpy import Element, fieldset, legend

from beatchance._views.controls import choice_buttons


def question(name: str, title: str, choices: Mapping[str, str], chosen: str) -> Element:
    return fieldset(".question")[legend[title], choice_buttons(name, choices, [chosen])]

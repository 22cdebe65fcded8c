"""Form controls, each with its label and a place for its error."""

from collections.abc import Collection, Mapping

from htpy import Element, Node, div, fieldset, input, label, legend, option, select, small


def error_slot(name: str) -> Element:
    return div(".error", id=f"{name}-error", data_error=name)


def field(name: str, title: Node, control: Node, hint: str = "") -> Element:
    return div(".field")[label(for_=name)[title, hint and small[hint]], control, error_slot(name)]


def described(name: str) -> dict[str, str]:
    """The attributes that tie a control to its label and its error."""
    return {"id": name, "name": name, "aria-describedby": f"{name}-error"}


def text_field(
    name: str,
    title: Node,
    value: str = "",
    *,
    hint: str = "",
    keyboard: str = "numeric",
    placeholder: str | None = None,
) -> Element:
    """Text rather than `type=number`, which would drop `7.033` or `2,5` in some languages."""
    control = input(
        described(name),
        type="text",
        inputmode=keyboard,
        autocomplete="off",
        value=value,
        placeholder=placeholder,
    )
    return field(name, title, control, hint)


def select_field(name: str, title: Node, choices: Mapping[str, str], chosen: str = "") -> Element:
    options = [option(value=value, selected=value == chosen)[t] for value, t in choices.items()]
    return field(name, title, select(described(name))[options])


def choice_buttons(
    name: str, choices: Mapping[str, Node], chosen: Collection[str], kind: str = "radio"
) -> Element:
    """Radio buttons or tick boxes that look like a row of buttons."""
    return div(".choices")[
        [
            label[
                input(type=kind, name=name, value=value, checked=value in chosen),
                text,
            ]
            for value, text in choices.items()
        ]
    ]


def choice_field(
    name: str, title: str, choices: Mapping[str, Node], chosen: Collection[str], kind: str = "radio"
) -> Element:
    return fieldset[legend[title], choice_buttons(name, choices, chosen, kind), error_slot(name)]

"""Controls that need no Python: the build draws every state, and lookup.js shows the chosen one."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from itertools import zip_longest

from htpy import Node, b, button, div, fragment, input, p, script
from markupsafe import Markup

from beatchance.wording import Words

_PIECE = re.compile(r'(?<=[>"])|(?=[<"])')


def lookup(name: str, rows: Mapping[str, Node], start: object) -> Node:
    """A region that shows the row for the value of the control called `name`.

    The rows travel as columns of pieces, so markup that they all share is sent once.
    """
    pieces = [_PIECE.split(str(fragment[row])) for row in rows.values()]
    table = {"keys": list(rows), "columns": _columns(zip_longest(*pieces, fillvalue=""))}
    data = json.dumps(table, ensure_ascii=False, separators=(",", ":")).replace("</", "<\\/")
    return (
        div(data_lookup=name)[rows[str(start)]],
        script(type="application/json")[Markup(data)],
    )


def _columns(columns: Iterable[tuple[str, ...]]) -> list[str | tuple[str, ...]]:
    """A text where every row has the same, else the piece of each row."""
    merged: list[str | tuple[str, ...]] = [""]
    for column in columns:
        if len(set(column)) > 1:
            merged += [column, ""]
        else:
            merged[-1] = f"{merged[-1]}{column[0]}"
    return merged


def slider(
    words: Words, name: str, values: range, start: int, write: Callable[[int], str] | None = None
) -> Node:
    """A slider under its title and value, and between two buttons: a finger cannot land on one
    step in a hundred."""
    title, write = words(f"slider.{name}"), write or words.count
    shown = {str(value): p(".score")[title, " ", b[write(value)]] for value in values}
    limits = {"min": values[0], "max": values[-1], "step": values.step}
    return [
        lookup(name, shown, start),
        div(".stepper.needs-script")[
            button(type="button", data_step=-1, aria_label=words("slider.less", title=title))["−"],
            input(limits, type="range", name=name, value=start, aria_label=title),
            button(type="button", data_step=1, aria_label=words("slider.more", title=title))["+"],
        ],
    ]

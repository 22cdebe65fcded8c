"""Controls that need no Python: every state is drawn beforehand, and the page shows one."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest

from htpy import Element, Node, div, fragment
from markupsafe import Markup

_PIECE = re.compile(r'(?<=[>"])|(?=[<"])')


def lookup(name: str, rows: Mapping[str, Node], start: object, tag: Element = div) -> Markup:
    """An element that holds the row for the current value of the control called `name`.

    Equal rows travel once, and as columns of pieces, so that the markup they share does too.
    """
    keys_by_row: dict[str, list[str]] = {}
    for key, row in rows.items():
        keys_by_row.setdefault(str(fragment[row]), []).append(key)
    table = {
        "keys": [" ".join(keys) for keys in keys_by_row.values()],
        "columns": _columns(zip_longest(*map(_PIECE.split, keys_by_row), fillvalue="")),
    }
    data = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    opening, _, rest = str(tag[rows[str(start)]]).partition(">")
    # In single quotes, JSON and markup need next to no escaping, and compress against the page.
    quoted = data.replace("&", "&amp;").replace("'", "&#39;")
    return Markup(f"{opening} data-lookup=\"{name}\" data-rows='{quoted}'>{rest}")


def _columns(columns: Iterable[tuple[str, ...]]) -> list[str | tuple[str, ...]]:
    """A text where every row has the same, else the piece of each row."""
    merged: list[str | tuple[str, ...]] = [""]
    for column in columns:
        if len(set(column)) > 1:
            merged += [column, ""]
        else:
            merged[-1] = f"{merged[-1]}{column[0]}"
    return merged


def when(name: str, *values: str) -> dict[str, str]:
    """The attributes of an element that shows only while `name` has one of these values."""
    return {"data-when": name, "data-is": " ".join(values)}

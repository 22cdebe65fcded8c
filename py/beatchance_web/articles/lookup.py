"""Controls that need no Python: every state is drawn beforehand, and the page shows one."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise, takewhile, zip_longest

from htpy import Element, Node, div, fragment
from markupsafe import Markup

_TAG = re.compile(r"(<[^>]*>)")
_AS_REFERENCES = {ord(mark): f"&#{ord(mark)};" for mark in "~|^"}


def lookup(name: str, rows: Mapping[str, Node], start: object, tag: Element = div) -> Markup:
    """An element that holds the row for the current value of the control called `name`.

    Equal rows travel once. They go as columns of tags and texts, so what they share does too. The
    table is the keys and then each column, parted by `~`; a column's cells are parted by `|`, and
    `^` repeats the cell before. JSON's quotation marks would add 3 kB to an article.
    """
    keys_by_row: dict[str, list[str]] = {}
    for key, row in rows.items():
        markup = row if isinstance(row, Markup) else fragment[row]
        keys_by_row.setdefault(str(markup).translate(_AS_REFERENCES), []).append(key)
    columns = _columns(zip_longest(*map(_TAG.split, keys_by_row), fillvalue=""))
    data = "~".join(map(_written, [[" ".join(keys) for keys in keys_by_row.values()], *columns]))
    opening, _, rest = str(tag[rows[str(start)]]).partition(">")
    # In single quotes, markup needs next to no escaping, and compresses against the page.
    quoted = data.replace("&", "&amp;").replace("'", "&#39;")
    return Markup(f"{opening} data-lookup=\"{name}\" data-rows='{quoted}'>{rest}")


def _written(column: str | list[str]) -> str:
    if isinstance(column, str):
        return column
    return "|".join(
        [column[0], *("^" if cell == last else cell for last, cell in pairwise(column))]
    )


def _common_start(texts: Iterable[str]) -> str:
    agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*set(texts), strict=False))
    return "".join(letters[0] for letters in agreed)


def _columns(columns: Iterable[tuple[str, ...]]) -> list[str | list[str]]:
    """Texts that every row shares, and between them what each row has of its own."""
    merged: list[str | list[str]] = []
    shared = ""
    for column in columns:
        if len(set(column)) == 1:
            shared += column[0]
            continue
        start = _common_start(column)
        backwards = [piece[len(start) :][::-1] for piece in column]
        end = _common_start(backwards)
        merged += [shared + start, [piece[len(end) :][::-1] for piece in backwards]]
        shared = end[::-1]
    return [*merged, shared]


def when(name: str, *values: str) -> dict[str, str]:
    """The attributes of an element that shows only while `name` has one of these values."""
    return {"data-when": name, "data-is": " ".join(values)}

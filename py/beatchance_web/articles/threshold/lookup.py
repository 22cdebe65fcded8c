"""The table behind the slider: what each element shows at each threshold."""

import json
from collections.abc import Callable, Mapping
from functools import cache

from htpy import Element, script
from markupsafe import Markup

from beatchance._data.confusion import Confusion
from beatchance.wording import Words
from beatchance_web.articles.threshold.deck import START, Deck
from beatchance_web.articles.threshold.steps import STEPS

Cell = str | Mapping[str, str | int]
"""An element's text, or its attributes with any text under "text"."""


class Lookup:
    """Draws elements at the starting threshold and gathers a column of the table for each."""

    def __init__(self, words: Words, deck: Deck) -> None:
        self.words = words
        self.deck = deck
        self._columns: list[list[Cell]] = []

    def by_threshold(
        self, tag: Element, cell: Callable[[float], Cell], **fixed: str | int | bool
    ) -> Element:
        return self._place(tag, [*map(cell, STEPS)], fixed)

    def by_matrix(
        self, tag: Element, cell: Callable[[Confusion], Cell], **fixed: str | int | bool
    ) -> Element:
        return self._place(tag, [*map(cache(cell), self.deck.table)], fixed)

    def _place(
        self, tag: Element, column: list[Cell], fixed: Mapping[str, str | int | bool]
    ) -> Element:
        if column not in self._columns:
            self._columns.append(column)
        start = column[START]
        attributes = {"text": start} if isinstance(start, str) else {**start}
        text = attributes.pop("text", None)
        return tag(attributes, data_cell=str(self._columns.index(column)), **fixed)[text]

    def rows(self) -> list[dict[int, Cell]]:
        """A row for each threshold, holding only the cells that differ from the row before."""
        return [
            {
                number: column[step]
                for number, column in enumerate(self._columns)
                if not step or column[step] != column[step - 1]
            }
            for step in range(len(STEPS))
        ]

    def markup(self) -> Element:
        rows = json.dumps(self.rows(), ensure_ascii=False, separators=(",", ":"))
        # With no "<" left, the reader's text cannot close the element.
        return script(type="application/json", data_rows=True)[Markup(rows.replace("<", r"\u003c"))]

"""Rows as a file that a spreadsheet opens. A text stays a text, and never runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Row = Sequence[object]

MOST_ROWS = 1_048_576
_OPTIONS = {"strings_to_formulas": False, "strings_to_urls": False, "constant_memory": True}
_FORMULA = re.compile(r"(?![+-]?[\d.,]+(?:[eE][+-]?\d+)?%?\Z)\s*[=+\-@]|[\t\r]")


class Sheet(NamedTuple):
    name: str
    rows: Iterable[Row]
    """The heading first."""
    width: int = 14
    """Of the first column, in characters."""
    prose: bool = False


def as_workbook(sheets: Iterable[Sheet]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, _OPTIONS) as book:
        bold, wrapped = book.add_format({"bold": True}), book.add_format({"text_wrap": True})
        for sheet in sheets:
            cells = book.add_worksheet(sheet.name)
            # Without this, a label such as "{=1+1}" would become an array formula.
            cells.add_write_handler(str, type(cells).write_string)
            cells.set_column(0, 0, sheet.width, wrapped if sheet.prose else None)
            cells.set_column(1, 30, 14)
            cells.freeze_panes(1, 0)
            for index, row in enumerate(sheet.rows):
                for column, cell in enumerate(row):  # write_row would stop at an overlong text.
                    cells.write(index, column, cell, None if index else bold)
    return file.getvalue()


def as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel takes a CSV for UTF-8 only with the mark.


def inert(cell: str) -> str:
    """A spreadsheet shows a cell that starts with an apostrophe, instead of evaluating it.

    >>> inert("=1+1"), inert("-0.5"), inert("- yes")
    ("'=1+1", '-0.5', "'- yes")
    """
    return f"'{cell}" if _FORMULA.match(cell) else cell

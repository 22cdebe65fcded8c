"""Tables that run sideways: a row for each column, or lists as they are written in code."""

import re
from itertools import zip_longest

from beatchance.reading.formats.rows import Batch, filled
from beatchance.reading.tables.heading import SCORES, Heading

LIST = re.compile(
    r"^([\w. ]{1,40}?) *(?:=|:|<-) *(?:[\w.]*\(?\[|c\()([^\[\]()]*+)[\])]", re.MULTILINE
)
MAX_ROWS, MIN_CASES = 20, 6


def turned(head: Batch, text: str) -> Batch | None:
    """The same table with a row for each case, if each row starts with a column's heading."""
    lists = [
        [name, *filled(items.split(",") if "," in items else items.split())]
        for name, items in LIST.findall(text)
    ]
    rows = lists if len(lists) > 1 else [row for row in head if filled(row)]
    if len(rows) > MAX_ROWS or min(map(len, rows)) <= max(MIN_CASES, 2 * len(rows)):
        return None
    headings = [Heading(row[0]) for row in rows]
    reference = any(
        heading.says("truth", "human", "label") and heading.side >= 0 for heading in headings
    )
    classifier = any(heading.side < 0 or heading.says(*SCORES) for heading in headings)
    return list(map(list, zip_longest(*rows, fillvalue=""))) if reference and classifier else None

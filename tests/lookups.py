"""Reads the articles' lookups as the browser does."""

import json
import re
from html import unescape

_LOOKUP = re.compile(r"data-lookup=\"\w+\" data-rows='([^']*)'")


def rows_of(markup):
    """For each lookup in some markup, its row by key."""
    tables = (json.loads(unescape(data)) for data in _LOOKUP.findall(str(markup)))
    return [
        {
            key: "".join(part if isinstance(part, str) else part[row] for part in table["columns"])
            for row, keys in enumerate(table["keys"])
            for key in keys.split(" ")
        }
        for table in tables
    ]

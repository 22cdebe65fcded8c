"""Rows from JSON: a list of records, JSON Lines, or an object of columns."""

import json
import re
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from beatchance._data.progress import Progress
from beatchance.errors import InputError
from beatchance.reading.formats.rows import Batch, batched
from beatchance.reading.limits import DOCUMENT_MEGABYTES, MAX_BYTES, MAX_CELLS, MAX_COLUMNS, refusal

START = re.compile(rb'(\xef\xbb\xbf)?(?:\s|(?:```|//|#).*+)*+(\[\s*)?\{\s*"')
BETWEEN = re.compile(r"(?:[\s,\[\]]|(?:```|//|#).*+)*+")
"""What parts two records, with any comments and the fence that a chat puts around them."""
Record = dict[str, Any]


def is_json(data: bytes) -> bool:
    return bool(START.match(data))


def batches(data: bytes, progress: Progress) -> Iterator[Batch]:
    """The names, then the records. A name may first appear in the last one, hence two passes."""
    text = data.decode("utf-8-sig")
    names: dict[str, None] = {}
    for rows, record in enumerate(records(text, lambda share: progress(share / 2))):
        names.update(dict.fromkeys(record))
        # Records with few names in common make a table that is mostly blank.
        if len(names) > MAX_COLUMNS or rows * len(names) > MAX_BYTES // 4:
            raise refusal("too_many_columns", limit=MAX_COLUMNS)
    again = records(text, lambda share: progress(0.5 + share / 2))
    cells = ([cell(record.get(name)) for name in names] for record in again)
    return batched(chain([list(names)], cells))


def records(text: str, progress: Progress) -> Iterator[Record]:
    first = after_gap(text, 0)
    try:
        for start, value, end in objects(text, first):
            alone = start == first and end == len(text) and "[" not in text[:first]
            yield from map(flattened, within(value) if alone else [value])
            progress(end / len(text))
    except RecursionError:
        raise refusal("unreadable") from None


def objects(text: str, at: int) -> Iterator[tuple[int, Record, int]]:
    """Each object, between its start and the next one's. None may be longer than the limit."""
    # Numbers stay as they are written, like those of any other file.
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
    limit = DOCUMENT_MEGABYTES * 2**20
    offset, window = at, text[at : at + limit]
    while at < len(text):
        try:
            value, end = decoder.raw_decode(window, at - offset)
        except json.JSONDecodeError as error:
            if offset + limit >= len(text):
                raise broken(text, offset + error.pos) from None
            if offset == at:
                raise refusal("large_json", limit=DOCUMENT_MEGABYTES) from None
            offset, window = at, text[at : at + limit]
            continue
        if not isinstance(value, dict):
            raise broken(text, at)
        start, at = at, after_gap(text, offset + end)
        yield start, value, at


def broken(text: str, at: int) -> InputError:
    return refusal("bad_json", line=text.count("\n", 0, at) + 1)


def after_gap(text: str, at: int) -> int:
    gap = BETWEEN.match(text, at)
    return gap.end() if gap else at


def within(document: Record) -> list[Record]:
    """The records that one object holds, in the layouts that pandas and evaluation tools write."""
    lists = {name: value for name, value in document.items() if isinstance(value, list)}
    rows = lists.get("data", [])
    if "columns" in lists and all(isinstance(row, list) for row in rows):
        return [dict(zip(map(str, lists["columns"]), row, strict=False)) for row in rows]
    longest = max(lists.values(), key=len, default=[])
    if longest and all(isinstance(item, dict) for item in longest):
        return longest
    if longest and len(lists) * len(longest) <= MAX_CELLS:
        columns = {name: value for name, value in lists.items() if len(value) == len(longest)}
        return [dict(zip(columns, row, strict=True)) for row in zip_longest(*columns.values())]
    inner = {name: value for name, value in document.items() if isinstance(value, dict)}
    if len(inner) < len(document):
        nested = max(map(within, inner.values()), key=len, default=[])
        return nested if len(nested) > 1 else [document]
    keys = dict.fromkeys(key for value in inner.values() for key in value)
    if len(inner) == 1:
        return within(*inner.values())
    if all(map(str.isdecimal, keys)) and len(keys) * len(inner) <= MAX_CELLS:
        # Columns, each keyed by the row's number.
        return [{name: column.get(key) for name, column in inner.items()} for key in keys]
    return [{"key": name, **value} for name, value in inner.items()]


def flattened(record: Record, prefix: str = "") -> Record:
    flat: Record = {}
    for name, value in record.items():
        if isinstance(value, dict):
            flat |= flattened(value, f"{prefix}{name}.")
        else:
            flat[prefix + name] = value
    return flat


def cell(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(cell, value))}]"
    return "" if value is None else str(value)

"""Rows from JSON: a list of records, JSON Lines, or an object of columns."""

import json
import re
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from beatchance._data.progress import Progress
from beatchance.reading.formats.rows import Batch, batched
from beatchance.reading.limits import DOCUMENT_MEGABYTES, MAX_COLUMNS, refusal

START = re.compile(rb'(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"')
BETWEEN = re.compile(r"[\s,\[\]]*")
Record = dict[str, Any]


def is_json(data: bytes) -> bool:
    return bool(START.match(data))


def batches(data: bytes, progress: Progress) -> Iterator[Batch]:
    """The names, then the records. A name may first appear in the last one, hence two passes."""
    text = data.decode("utf-8-sig")
    names: dict[str, None] = {}
    for record in records(text, lambda share: progress(share / 2)):
        names.update(dict.fromkeys(record))
        if len(names) > MAX_COLUMNS:
            raise refusal("too_many_columns", limit=MAX_COLUMNS)
    again = records(text, lambda share: progress(0.5 + share / 2))
    rows = ([cell(record.get(name)) for name in names] for record in again)
    return batched(chain([list(names)], rows))


def records(text: str, progress: Progress) -> Iterator[Record]:
    decoder, at = json.JSONDecoder(strict=False), after_gap(text, 0)
    limit = DOCUMENT_MEGABYTES * 2**20
    try:
        if len(text) > limit:
            check_first_record(decoder, text[at : at + limit])
        first = at
        while at < len(text):
            value, end = decoder.raw_decode(text, at)
            alone = at == first and after_gap(text, end) == len(text) and "[" not in text[:at]
            if not isinstance(value, dict):
                raise json.JSONDecodeError("", text, at)
            yield from map(flattened, within(value) if alone else [value])
            at = after_gap(text, end)
            progress(at / len(text))
    except json.JSONDecodeError as error:
        raise refusal("bad_json", line=error.lineno) from None
    except (RecursionError, ValueError) as error:
        raise error if hasattr(error, "field") else refusal("unreadable") from None


def after_gap(text: str, at: int) -> int:
    gap = BETWEEN.match(text, at)
    return gap.end() if gap else at


def check_first_record(decoder: json.JSONDecoder, start: str) -> None:
    try:
        decoder.raw_decode(start)
    except json.JSONDecodeError:
        raise refusal("large_json", limit=DOCUMENT_MEGABYTES) from None


def within(document: Record) -> list[Record]:
    """The records that one object holds, in the layouts that pandas and evaluation tools write."""
    lists = {name: value for name, value in document.items() if isinstance(value, list)}
    rows = lists.get("data", [])
    if "columns" in lists and all(isinstance(row, list) for row in rows):
        return [dict(zip(map(str, lists["columns"]), row, strict=False)) for row in rows]
    longest = max(lists.values(), key=len, default=[])
    if longest and all(isinstance(item, dict) for item in longest):
        return longest
    if longest:
        columns = {name: value for name, value in lists.items() if len(value) == len(longest)}
        return [dict(zip(columns, row, strict=True)) for row in zip_longest(*columns.values())]
    inner = {name: value for name, value in document.items() if isinstance(value, dict)}
    if len(inner) < len(document):
        nested = max(map(within, inner.values()), key=len, default=[])
        return nested if len(nested) > 1 else [document]
    keys = dict.fromkeys(key for value in inner.values() for key in value)
    if len(inner) == 1:
        return within(*inner.values())
    if all(map(str.isdecimal, keys)):  # Columns, each keyed by the row's number.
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
    return "" if value is None else str(value)

"""A file's figures as one text for an address, when typed counts cannot hold them.

Version 1 is `1~` and then JSON, compressed by zlib and written in URL-safe Base64. zlib's checksum
notices a link that was cut short.
"""

import base64
import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from beatchance._data.confusion import Matrix
from beatchance._data.paired import Paired
from beatchance._data.stored import Summary, from_plain, to_plain
from beatchance.errors import InputError

FIELD = "summary"
VERSION = "1"
_MOST_BYTES = 1_000_000


def write(summary: Summary, threshold: float | None) -> str:
    """Names and labels become numbers. `threshold` is there only if the user chose it."""
    content = {"figures": to_plain(_renamed(summary, ())), "threshold": threshold}
    packed = zlib.compress(json.dumps(content, separators=(",", ":")).encode(), 9)
    return f"{VERSION}~{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def read(text: str, names: Sequence[str] = ()) -> dict[str, Any]:
    """The `subject`, with its classifiers under these names, and the `threshold`."""
    version, _, packed = text.partition("~")
    if version.isdecimal() and packed and version != VERSION:
        raise InputError("typed.summary_version", FIELD)
    try:
        unpacker = zlib.decompressobj()
        written = unpacker.decompress(base64.urlsafe_b64decode(f"{packed}=="), _MOST_BYTES)
        content = json.loads(written if unpacker.eof else "")
        figures, threshold = content["figures"], content["threshold"]
    except (zlib.error, KeyError, RecursionError, TypeError, ValueError):
        raise InputError("typed.summary_damaged", FIELD) from None
    return {"subject": _renamed(from_plain(figures), names), "threshold": threshold}


def _renamed(summary: Any, names: Sequence[str]) -> Any:
    if isinstance(summary, Matrix):
        return replace(summary, labels=_numbers(len(summary.labels)))
    if not isinstance(summary, Paired):
        return summary
    given = [*names, *_numbers(len(summary))[len(names) :]][: len(summary)]
    if len(set(given)) < len(given):
        raise InputError("typed.repeated_name", "name1", name=max(given, key=given.count))
    classifiers = [_renamed(each, ()) for each in summary.values()]
    return replace(summary, classifiers=dict(zip(given, classifiers, strict=True)))


def _numbers(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]

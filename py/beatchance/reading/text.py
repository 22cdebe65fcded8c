"""Rows from delimited text: a CSV or TSV file, or cells pasted from a spreadsheet."""

import csv
import io
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice

from beatchance._data.labels import NEGATIVES, POSITIVES, identity
from beatchance._data.progress import Progress
from beatchance.reading.limits import MAX_BYTES, MAX_ROWS, refusal
from beatchance.reading.table import BATCH, HEAD, Batch

# What spreadsheets write in Western Europe and the Americas. Left to choose among all code pages,
# or to judge how much a table looks like prose, the detector misreads short Spanish files.
ENCODINGS = ["utf_16", "utf_32", "cp1252", "latin_1"]
OTHER_FORMAT = re.compile(rb'(\xef\xbb\xbf)?\s*(%PDF|<\?xml|<!|<html|<table|\[?\s*\{\s*")')
CONTROL = re.compile(rb"[\0-\x08]")
DELIMITERS = "\t;|,"
QUOTED = re.compile(r'(?<![^\s;|,])"(?:[^"]|"")*+"(?![^\s;|,])')


def as_utf8(data: bytes) -> bytes:
    with suppress(UnicodeDecodeError):
        if data.isascii() or data.decode():
            return data
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    match = next((m for m in matches if "cp1252" in m.could_be_from_charset), matches.best())
    if match is None:
        raise refusal("unreadable")
    return match.output()


def batches(data: bytes, progress: Progress) -> Iterator[Batch]:
    data = as_utf8(data)
    if OTHER_FORMAT.match(data) or len(CONTROL.findall(data[:1000])) > 5:
        raise refusal("unreadable")
    if len(data) > MAX_ROWS and b'"' not in data and data.count(b"\n") > MAX_ROWS + HEAD:
        raise refusal("too_many_rows", limit=MAX_ROWS)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    separator = delimiter([line for line in islice(lines(data), 200) if line.strip()])
    done = 0
    try:
        stream = lines(data)
        reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)
        while batch := list(islice(reader, BATCH)):
            done += len(batch)
            progress(stream.buffer.tell() / len(data))
            yield batch
    except csv.Error:
        yield from loosely_quoted(data, separator, done, progress)


def loosely_quoted(data: bytes, separator: str, done: int, progress: Progress) -> Iterator[Batch]:
    """The remaining rows of a file with stray quotes, unless one of them swallows other rows."""
    stream = lines(data)
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True)
    rows = islice(reader, done, None)
    while batch := list(islice(rows, BATCH)):
        for number, row in enumerate(batch, done + 1):
            if any("\n" in cell or "\r" in cell for cell in row):
                raise refusal("open_quote", row=number)
        done += len(batch)
        progress(stream.buffer.tell() / len(data))
        yield batch


def lines(data: bytes) -> "io.TextIOWrapper[io.BytesIO]":
    return io.TextIOWrapper(io.BytesIO(data.rstrip(b"\x1a")), "utf-8-sig", newline="")


def delimiter(sample: list[str]) -> str:
    """The mark that cuts the longest run of lines into equally many cells.

    The comma loses ties, since it may be a decimal mark. `csv.Sniffer` is not used because
    titles and decimal commas mislead it.
    """

    unquoted = QUOTED.sub("", "".join(sample)).splitlines()

    def longest_run(mark: str) -> int:
        marks = [line.count(mark) for line in unquoted]
        runs = [len(list(run)) for found, run in groupby(marks) if found]
        return max(runs) if 3 * sum(runs) > len(marks) else 0

    best = max(DELIMITERS, key=longest_run)
    if longest_run(best):
        return best
    # Spaces separate only plain answers and numbers: "not spam" is one label.
    last = [identity(word) for word in sample[-1][:200].split()] if sample else []
    plain = [word in POSITIVES | NEGATIVES or word.replace(".", "").isdecimal() for word in last]
    return " " if sum(plain) > 1 else "\t"

"""The labels along the two sides of a confusion matrix, and which side is the reference."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from beatchance._data.labels import identity, shared_start, spelling
from beatchance._data.polarity import sought, yes_or_no
from beatchance.reading.tables.heading import Heading

PREFIX = re.compile(r".*[\s_:=.(]|.*\w-(?=\w)|[^\W\d_]+(?=[+-]$|\d+$)")
SUFFIX = re.compile(r"[\s_(].*")


class Axis(NamedTuple):
    written: list[str]
    labels: list[str]
    """Without what all of them start or end with, such as "Predicted: "."""
    side: int
    """Above 0 when that part names the reference, and below 0 when it names the classifier."""
    name: str = ""
    """That part itself."""


def axis(cells: Sequence[str]) -> Axis:
    written = list(map(spelling, cells))
    if len(written) < 2:
        return Axis(written, written, 0)
    lowered = [cell.lower() for cell in written]
    start = lowered[0][: shared_start(lowered)]
    found = PREFIX.match(start) or PREFIX.match(lowered[0])
    cut = found.end() if found and found.end() <= len(start) else 0
    shared_end = shared_start([cell[cut:][::-1] for cell in lowered])
    ending = SUFFIX.search(lowered[0], len(lowered[0]) - shared_end)
    end = len(ending[0]) if ending else 0
    labels = [cell[cut : len(cell) - end].strip(" ()") for cell in written]
    if not all(labels):
        return Axis(written, written, 0)
    name = f"{written[0][:cut]} {written[0][len(written[0]) - end :]}".strip(" _:=.-()")
    shared = Heading(name)
    # Textbooks write T+ and T− for the test.
    side = -1 if shared.words == ["t"] else shared.side
    return Axis(written, labels, 2 * side or shared.says("label"), name)


def alike(down: Sequence[str], across: Sequence[str]) -> bool:
    ours, theirs = set(map(identity, down)), set(map(identity, across))
    return len(ours | theirs) > 1 and 2 * len(ours & theirs) >= len(ours | theirs)


def in_same_terms(down: Axis, across: Axis) -> tuple[list[str], list[str], int] | None:
    """Both sides' labels, written alike, and how they lean: above 0 if the rows are the reference.

    None when nothing shows that the two sides are about the same categories.
    """
    lean = down.side - across.side
    if alike(down.written, across.written) and not (down.side or across.side):
        return down.written, across.written, 0
    if alike(down.labels, across.labels):
        return down.labels, across.labels, lean
    keys = [[identity(label) for label in each.labels] for each in (down, across)]
    positives = [sought(each) if len(each) == 2 else () for each in keys]
    if all(positives):
        # A test says positive or negative; the condition has words of its own.
        plain = [all(yes_or_no(key) or key in "+-" for key in each) for each in keys]
        lean = lean or plain[1] - plain[0]
        named = (down if lean >= 0 else across).labels
        turned = named[::-1] if positives[0] != positives[1] else named
        return (named, turned, lean) if lean >= 0 else (turned, named, lean)
    return (down.labels, across.labels, lean) if down.side * across.side < 0 else None


def leaning(titles: Sequence[str]) -> int:
    """The side of the first title that names one: 1 for the reference, -1 for the classifier."""
    headings = [Heading(title) for title in titles]
    side = next(filter(None, (heading.side for heading in headings)), 0)
    return side or int(any(heading.says("condition") for heading in headings))

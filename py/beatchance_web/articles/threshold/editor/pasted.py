"""A pasted list as a deck: a line for each case, with its name, its score and its category."""

import csv
from collections.abc import Iterator, Mapping

from beatchance._data import labels
from beatchance.errors import InputError
from beatchance.wording import Words
from beatchance_web.articles.threshold.deck import (
    MAX_CASES,
    MAX_NAME,
    MAX_SUBJECT,
    Case,
    Deck,
    read_score,
    read_text,
)

_FIELD = "list"
_MAX_LENGTH = 100_000


def _cells(text: str) -> Iterator[tuple[int, list[str]]]:
    lines = text.splitlines()
    filled = [line for line in lines if line.strip()]
    # A comma is also a decimal mark, and a name may hold a semicolon.
    delimiter = next(
        (mark for mark in "\t;" if 2 * sum(mark in s for s in filled) > len(filled)), ","
    )
    for number, row in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1):
        while row and not row[-1].strip():
            row.pop()
        if row:
            yield number, row


def _are_titles(first: list[str], *rest: list[str]) -> bool:
    """A first line with no number for a score, and a category that no other line has."""
    categories = {labels.identity(cells[-1]) for cells in rest}
    if len(first) != 3 or labels.identity(first[2]) in categories:
        return False
    return not any(map(str.isdigit, first[1]))


def _entry(cells: list[str]) -> tuple[str, float, str]:
    if len(cells) != 3 or not labels.identity(cells[2]):
        raise InputError("editor.list_shape")
    subject, score, category = cells
    return (
        read_text(subject, _FIELD, MAX_SUBJECT),
        read_score(score, _FIELD),
        read_text(category, _FIELD, MAX_NAME),
    )


def _entries(words: Words, text: str) -> list[tuple[str, float, str]]:
    if len(text) > _MAX_LENGTH:
        raise InputError("editor.too_long", _FIELD, n=len(text), most=_MAX_LENGTH)
    rows = [*_cells(text)]
    if rows and _are_titles(*(cells for _, cells in rows)):
        del rows[0]
    if not rows:
        raise InputError("editor.list_shape", _FIELD)
    if len(rows) > MAX_CASES:
        raise InputError("editor.too_many", _FIELD, n=len(rows), most=MAX_CASES)
    entries = []
    for number, cells in rows:
        try:
            entries.append(_entry(cells))
        except InputError as error:
            problem = error.message(words)
            raise InputError("editor.at_line", _FIELD, n=number, problem=problem) from None
    return entries


def read(words: Words, fields: Mapping[str, str]) -> Deck:
    """The category sought is the one named in the form, else a conventional one, else the rarer."""
    subjects, scores, categories = zip(*_entries(words, fields.get(_FIELD, "")), strict=True)
    encoded = labels.encode(categories)
    if len(encoded.names) != 2:
        raise InputError("editor.two_categories", _FIELD, found=labels.listing(encoded.names))
    keys = [*map(labels.identity, encoded.names)]
    typed = [read_text(fields.get(name, ""), name, MAX_NAME) for name in ("positive", "negative")]
    named = labels.identity(typed[0]) in keys
    sought, *_ = labels.positive_codes(encoded, typed[0] if named else None) or (0,)
    names = [encoded.names[sought], encoded.names[1 - sought]]
    if labels.conventional(keys) and not named:
        # "1" and "yes" say less than a name that the reader has typed.
        names = [own or listed for own, listed in zip(typed, names, strict=True)]
    truth = (encoded.codes[0] == sought).tolist()
    return Deck(tuple(map(Case, subjects, scores, truth)), *names)

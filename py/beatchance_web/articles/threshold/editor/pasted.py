"""A pasted list as a deck: a line for each case, with its name, its score and its category."""

from collections.abc import Mapping

from beatchance._data import labels
from beatchance.errors import InputError
from beatchance.reading.listed import FIELD, Entry, read_list
from beatchance.wording import Words
from beatchance_web.articles.threshold.deck import (
    MAX_CASES,
    Case,
    Deck,
    read_category,
    read_score,
    read_subject,
)

_MAX_LENGTH = 100_000
_BARE_YES = ("1", "yes", "sí")
"""These say less than a name that the reader has typed."""


def _entries(text: str) -> list[Entry]:
    if len(text) > _MAX_LENGTH:
        raise InputError("editor.too_long", FIELD, n=len(text), most=_MAX_LENGTH)
    entries = read_list(text)
    if len(entries) > MAX_CASES:
        raise InputError("editor.too_many", FIELD, n=len(entries), most=MAX_CASES)
    return entries


def _case(words: Words, entry: Entry, sought: str) -> Case:
    try:
        read_category(entry.category, FIELD)
        # Fewer digits than a float holds, so that 57% read as 0.5699… is not cut to 0.5699.
        score = read_score(words.number(entry.score, 12), FIELD)
        return Case(read_subject(entry.name, FIELD), score, entry.category == sought)
    except InputError as error:
        problem = error.message(words)
        raise InputError("editor.at_line", FIELD, n=entry.line, problem=problem) from None


def read(words: Words, fields: Mapping[str, str]) -> Deck:
    """The category sought is the one named in the form, else the one that a file would have."""
    entries = _entries(fields.get(FIELD, ""))
    encoded = labels.encode([entry.category for entry in entries])
    if len(encoded.names) != 2:
        raise InputError("editor.two_categories", FIELD, found=labels.listing(encoded.names))
    typed = [read_category(fields.get(name, ""), name) for name in ("positive", "negative")]
    named = labels.identity(typed[0]) in map(labels.identity, encoded.names)
    sought, *_ = labels.positive_codes(encoded, typed[0] if named else None) or (0,)
    names = [encoded.names[sought], encoded.names[1 - sought]]
    cases = tuple(_case(words, entry, names[0]) for entry in entries)
    if labels.identity(names[0]) in _BARE_YES and not named:
        names = [own or listed for own, listed in zip(typed, names, strict=True)]
    return Deck(cases, *names)

"""The editor's fields as a deck."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from beatchance.errors import InputError
from beatchance.wording import Words
from beatchance_web.articles.threshold.deck import (
    MAX_NAME,
    MAX_SUBJECT,
    STOCK,
    Case,
    Deck,
    read_score,
    read_text,
)

T = TypeVar("T")


def _stock_subjects(words: Words) -> dict[str, str | int]:
    """A subject left as it was keeps its number, and so its translation."""
    return {case.written(words): case.subject for case in STOCK.cases}


def read(words: Words, fields: Mapping[str, str], *, swap: bool = False) -> Deck | dict[str, str]:
    """The deck, or else a message for every field at fault. `swap` seeks the other category."""
    errors: dict[str, str] = {}

    def checked(name: str, parse: Callable[[str, str], T], meanwhile: T) -> T:
        try:
            return parse(fields.get(name, ""), name)
        except InputError as error:
            errors[name] = error.message(words)
            return meanwhile

    def text(name: str, most: int) -> str:
        return checked(name, lambda typed, field: read_text(typed, field, most), "")

    stock = _stock_subjects(words)
    cases = []
    for key in (name.removeprefix("score") for name in fields if name.startswith("score")):
        subject = text(f"subject{key}", MAX_SUBJECT)
        score = checked(f"score{key}", read_score, 0.0)
        cases.append(
            Case(stock.get(subject, subject), score, bool(fields.get(f"truth{key}")) != swap)
        )
    names = text("positive", MAX_NAME), text("negative", MAX_NAME)
    if errors:
        return errors
    deck = Deck(tuple(cases), *names)
    return Deck(deck.cases, deck.name(words, False), deck.name(words, True)) if swap else deck

"""The editor's fields as a deck."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from beatchance.errors import InputError
from beatchance.wording import Words
from beatchance_web.articles.threshold import deck
from beatchance_web.articles.threshold.deck import STOCK, Case, Deck

T = TypeVar("T")


def read(words: Words, fields: Mapping[str, str]) -> tuple[Deck, dict[str, str]]:
    """The deck, and a message for every field at fault.

    Such a field keeps its last valid text, sent as `accepted-<name>`, so it holds up no other.
    """
    errors: dict[str, str] = {}

    def checked(name: str, parse: Callable[[str, str], T]) -> T:
        try:
            return parse(fields.get(name, ""), name)
        except InputError as error:
            if f"accepted-{name}" not in fields:
                raise
            errors[name] = error.message(words)
            return parse(fields[f"accepted-{name}"], name)

    # A subject left as it was keeps its number, and so its translation.
    stock = {case.written(words): case.subject for case in STOCK.cases}
    cases = []
    for key in (name.removeprefix("score") for name in fields if name.startswith("score")):
        subject = checked(f"subject{key}", deck.read_subject)
        score = checked(f"score{key}", deck.read_score)
        cases.append(Case(stock.get(subject, subject), score, bool(fields.get(f"truth{key}"))))
    names = [checked(name, deck.read_category) for name in ("positive", "negative")]
    return Deck(tuple(cases), *names), errors

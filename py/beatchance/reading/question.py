"""A doubt about a file, with the real choices that would settle it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from beatchance._data.labels import listing
from beatchance.errors import InputError

MAX_OFFERS = 12


class Offer(NamedTuple):
    """One answer to a question."""

    changes: Mapping[str, object]
    """The fields of `Choices` that it sets."""
    name: str = ""
    """A name from the file, which says it all unless there is a `kind`."""
    kind: str = ""
    """What sort of answer it is, for those that need a sentence."""


class Question(InputError):
    """Its `field` is the choice that answers it, and its `offers` have the best one first."""

    def __init__(self, key: str, field: str, offers: Sequence[Offer], /, **values: object) -> None:
        super().__init__(key, field, **values)
        self.offers = tuple(offers)


def choose(
    key: str, field: str, names: Sequence[str], *others: Offer, **values: object
) -> Question:
    """A question that any one of these names answers."""
    offers = [Offer({field: name}, name) for name in names[:MAX_OFFERS]]
    return Question(key, field, [*offers, *others], choices=listing(names), **values)

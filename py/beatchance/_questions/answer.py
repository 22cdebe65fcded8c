"""A result, with what a page shows around it."""

from typing import TYPE_CHECKING, NamedTuple

from beatchance._analyses.chance import Chance
from beatchance._analyses.result import Result

if TYPE_CHECKING:
    from beatchance.reading import Reading


class Answer(NamedTuple):
    result: Result
    backdrop: tuple[Chance, ...] = ()
    """The kinds of chance that the result is shown against."""
    reading: "Reading | None" = None

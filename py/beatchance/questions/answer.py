"""A result, with what a page shows around it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from beatchance.chances import Chance
from beatchance.result import Result

if TYPE_CHECKING:
    from beatchance.reading import Reading


@dataclass(frozen=True)
class Answer:
    result: Result
    backdrop: tuple[Chance, ...] = ()
    """The kinds of chance that the result is shown against."""
    reading: "Reading | None" = None

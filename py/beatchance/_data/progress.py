"""How long work reports the share of it that is done."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Progress = Callable[[float], None]
Item = TypeVar("Item")


def reporting(items: Iterable[Item], total: int, progress: Progress) -> Iterator[Item]:
    """The same items, reporting each one as done when the next is asked for."""
    for done, item in enumerate(items, 1):
        yield item
        progress(done / total)


def stage(progress: Progress, start: float, stop: float) -> Progress:
    """The `Progress` of the part of some work that lies between these two shares of it."""
    return lambda share: progress(start + share * (stop - start))


def unwatched(_share: float) -> None:
    """The `Progress` of work that nobody is watching."""

"""How long work reports the share of it that is done."""

from collections.abc import Callable

Progress = Callable[[float], None]


def unwatched(_share: float) -> None:
    """The `Progress` of work that nobody is watching."""

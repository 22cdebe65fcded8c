"""What goes through the door: a request in, a reply out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from beatchance.wording import Words

Progress = Callable[[float], None]


class Request(NamedTuple):
    """A widget's fields as they were typed, and the file that goes with them."""

    words: Words
    fields: Mapping[str, str] = {}
    action: str = ""
    upload: bytes | None = None
    progress: Progress = lambda _share: None


class Reply(NamedTuple):
    """What the page should now show."""

    regions: Mapping[str, object] = {}
    """Markup for each `[data-region]` that changes."""
    errors: Mapping[str, str] = {}
    """A message for each field at fault; under "" when no one field is."""
    values: Mapping[str, str] = {}
    """New contents for fields."""
    state: Mapping[str, str] | None = None
    """What belongs in the query string. An empty value removes the name."""
    say: str = ""
    """One sentence for a screen reader."""
    data: Any = None
    """Anything else the widget's script needs, as JSON values."""

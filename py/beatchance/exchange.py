"""What goes through the door: a request in, a reply out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from beatchance.wording import Words

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Request:
    """A widget's fields as they were typed, and the file that goes with them."""

    words: Words
    fields: Mapping[str, str] = field(default_factory=dict)
    action: str = ""
    upload: bytes | None = None
    progress: Progress = lambda _share: None


@dataclass(frozen=True)
class Reply:
    """What the page should now show."""

    regions: Mapping[str, object] = field(default_factory=dict)
    """Markup for each `[data-region]` that changes."""
    errors: Mapping[str, str] = field(default_factory=dict)
    """A message for each field at fault; under "" when no one field is."""
    values: Mapping[str, str] = field(default_factory=dict)
    """New contents for fields."""
    state: Mapping[str, str] | None = None
    """What belongs in the query string. An empty value removes the name."""
    say: str = ""
    """One sentence for a screen reader."""
    data: Any = None
    """Anything else the widget's script needs, as JSON values."""

"""What a person may choose about a file, and what reading it gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from beatchance._data.confusion import Confusion, Matrix
from beatchance._data.scores import Scores
from beatchance.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Choices:
    """None asks for a proposal. A column goes by its name or by its position, from "1"."""

    sheet: str | None = None
    truth: str | None = None
    predicted: tuple[str, ...] | None = None
    """Empty for no prediction."""
    score: str | None = None
    """Empty for no score. A named score is used instead of any prediction."""
    positive: tuple[str, ...] | None = None
    """Empty to keep every category apart."""
    swap: bool = False
    """Take a confusion matrix's other axis as the reference."""


@dataclass(frozen=True, kw_only=True)
class Reference:
    """A reference with no classifier. With a positive label: two categories, positive first."""

    labels: tuple[str, ...]
    counts: tuple[int, ...]
    rate: tuple[float, ...] | None = None
    """How often the random classifier picks each category, when the file says."""


Content = Confusion | Matrix | dict[str, Confusion | Matrix] | Scores | Reference


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How a file was read. It has either `content` or a `question` to answer first."""

    kind: Literal["columns", "matrix", "template"] = "columns"
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    columns: tuple[str, ...] = ()
    preview: tuple[tuple[str, ...], ...] = ()
    truth: str = ""
    predicted: tuple[str, ...] = ()
    score: str = ""
    frequency: str = ""
    """The column that says how many cases each row stands for, if there is one."""
    labels: Mapping[str, int] = field(default_factory=dict)
    """Every label in use, with its cases in the reference: 0 if only a prediction uses it."""
    positive: tuple[str, ...] = ()
    reference_axis: Literal["rows", "columns"] = "rows"
    rows: int = 0
    """How many rows were used."""
    skipped_rows: int = 0
    skipped_at: tuple[int, ...] = ()
    """The first skipped rows, numbered as a spreadsheet shows them."""
    question: InputError | None = None
    content: Content | None = None

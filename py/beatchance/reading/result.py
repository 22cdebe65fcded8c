"""What reading a file gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from beatchance._data.confusion import Confusion, Matrix
from beatchance._data.scores import Scores
from beatchance.errors import InputError
from beatchance.reading.choices import Choices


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
    scores: tuple[str, ...] = ()
    group: str = ""
    by: str = ""
    join: str = ""
    percent_scores: bool = False
    full_score: float | None = None
    choices: Choices = field(default_factory=Choices)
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

    @property
    def score(self) -> str:
        return self.scores[0] if self.scores else ""

    @property
    def has_rows(self) -> bool:
        return False

    def error_rows(self, threshold: float | None = None) -> tuple[list[str], list[list[str]]]:
        raise InputError("reading.no_rows_to_list", "errors")

    def settled(self) -> dict[str, object]:
        names = ("sheet", "truth", "predicted", "score", "positive")
        return {name: getattr(self, name) for name in names if getattr(self, name)}

    def to_dict(self) -> dict[str, object]:
        names = ("kind", "sheet", "truth", "predicted", "score", "positive", "reference_axis")
        return {n: getattr(self, n) for n in (*names, "rows", "skipped_rows", "skipped_at")}

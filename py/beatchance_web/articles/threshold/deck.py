"""The cases that the threshold sorts: the twenty emails, or the reader's own."""

from dataclasses import dataclass, replace
from decimal import ROUND_DOWN, Decimal
from functools import cached_property

from beatchance._data.confusion import Confusion
from beatchance._questions import typed
from beatchance.errors import InputError
from beatchance.wording import Words, quoted
from beatchance_web.articles.threshold.thresholds import THRESHOLDS, threshold_table

START = THRESHOLDS.index(0.5)
MAX_CASES = 50
_MAX_SUBJECT = 80
_MAX_CATEGORY = 30
_SCORE_DIGITS = 4


@dataclass(frozen=True)
class Case:
    subject: str | int
    """The reader's text, or the number of a stock subject, which follows the language."""
    score: float
    positive: bool

    def written(self, words: Words) -> str:
        if isinstance(self.subject, int):
            return words(f"subject.{self.subject}")
        return self.subject

    def title(self, words: Words) -> str:
        return self.written(words) or words("threshold.untitled")

    def written_score(self, words: Words) -> str:
        digits = next(d for d in range(2, _SCORE_DIGITS + 1) if round(self.score, d) == self.score)
        return words.decimal(self.score, digits)


@dataclass(frozen=True)
class Deck:
    cases: tuple[Case, ...]
    positive: str = ""
    negative: str = ""
    """The reader's names for the two categories. With neither, the cases are emails."""

    def __post_init__(self) -> None:
        if not self.cases:
            raise InputError("editor.no_cases")
        if len(self.cases) > MAX_CASES:
            raise InputError("editor.too_many", n=len(self.cases), most=MAX_CASES)

    @cached_property
    def ranked(self) -> list[Case]:
        """From the highest score down, so the flagged cases always come first."""
        return sorted(self.cases, key=lambda case: -case.score)

    @cached_property
    def table(self) -> tuple[Confusion, ...]:
        """The matrix at each of `THRESHOLDS`."""
        truth = [case.positive for case in self.cases]
        return threshold_table(truth, [case.score for case in self.cases])

    def outcome(self, rank: int, matrix: Confusion) -> str:
        """The box in which `ranked[rank]` sits."""
        flagged, passed = ("tp", "fn") if self.ranked[rank].positive else ("fp", "tn")
        return flagged if rank < matrix.flagged else passed

    def ranks(self, positive: bool) -> list[int]:
        """The places in `ranked` of one category's cases."""
        return [rank for rank, case in enumerate(self.ranked) if case.positive == positive]

    @property
    def of_emails(self) -> bool:
        return not (self.positive or self.negative)

    def name(self, words: Words, positive: bool) -> str:
        own = self.positive if positive else self.negative
        return own or words(self.wording("positive" if positive else "negative"))

    def swapped(self, words: Words) -> "Deck":
        """The same cases, seeking the other category."""
        cases = tuple(replace(case, positive=not case.positive) for case in self.cases)
        return Deck(cases, self.name(words, False), self.name(words, True))

    def wording(self, key: str) -> str:
        return f"emails.{key}" if self.of_emails else f"cases.{key}"


def read_score(text: str, field: str) -> float:
    """A score from 0 to 1. Extra decimals are cut, as rounding could carry it over a threshold.

    >>> read_score("0,375", "score"), read_score("0.499999", "score"), read_score("85 %", "score")
    (0.375, 0.4999, 0.85)
    """
    value = (typed.percentage if text.strip().endswith("%") else typed.number)(text, field)
    if not 0 <= value <= 1:
        raise InputError("editor.score_range", field, text=quoted(text.strip()))
    return abs(float(value.quantize(Decimal(1).scaleb(-_SCORE_DIGITS), ROUND_DOWN)))


def _read_text(text: str, field: str, most: int) -> str:
    tidy = " ".join(text.split())
    if len(tidy) > most:
        raise InputError("editor.too_long", field, n=len(tidy), most=most)
    return tidy


def read_subject(text: str, field: str) -> str:
    return _read_text(text, field, _MAX_SUBJECT)


def read_category(text: str, field: str) -> str:
    return _read_text(text, field, _MAX_CATEGORY)


_SPAM = (95, 85, 60, 45, 30)
_LEGITIMATE = (70, 55, 50, 40, 35, 30, 25, 22, 20, 18, 15, 12, 10, 8, 5)
STOCK = Deck(
    tuple(
        Case(number, hundredths / 100, positive=number <= len(_SPAM))
        for number, hundredths in enumerate(_SPAM + _LEGITIMATE, start=1)
    )
)

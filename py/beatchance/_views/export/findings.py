"""What the results table and the paragraph both report of each classifier."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from beatchance._analyses.check import Check
from beatchance._analyses.result import Result
from beatchance.wording import Words

if TYPE_CHECKING:
    from beatchance._analyses.check_scores import ScoreCheck


class Finding(NamedTuple):
    name: str
    """Empty for a classifier on its own."""
    counted: Check
    """The check of its counts: for scores, at the threshold."""
    scored: "ScoreCheck | None"
    verdict: str
    """The headline one: for scores, of the ranking; in a comparison, after Holm's adjustment."""
    p_value: float | None
    """Of the tail that the verdict is about."""

    @property
    def overall(self) -> "Check | ScoreCheck":
        return self.counted if self.scored is None else self.scored


def findings(result: Result) -> list[Finding]:
    """One for each classifier, and none for a result that has no classifier."""
    if isinstance(result, Check):
        return [Finding("", result, None, result.verdict, own_tail(result))]
    from beatchance._analyses.check_scores import ScoreCheck
    from beatchance._analyses.compare import Comparison

    if isinstance(result, ScoreCheck):
        return [Finding("", result.at_threshold, result, result.verdict, own_tail(result))]
    if not isinstance(result, Comparison):
        return []
    return [
        Finding(name, check, result.score_checks.get(name), verdict, adjusted)
        for name, check in result.checks.items()
        for verdict in [result.verdicts[name]]
        for adjusted in [None if verdict == "worse" else result.holm[name]]
    ]


def own_tail(result: "Check | ScoreCheck") -> float | None:
    return result.p_worse if result.verdict == "worse" else result.p_value


def interval_methods(words: Words, found: Iterable[Finding]) -> str:
    """A sentence that names how the intervals were made."""
    used = {interval.method: None for each in found for interval in each.overall.intervals.values()}
    return words("methods.intervals", methods="; ".join(words(f"interval.{m}") for m in used))

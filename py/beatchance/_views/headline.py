"""The one plain sentence that joins the findings about a classifier."""

from collections.abc import Sequence
from typing import NamedTuple

from beatchance._analyses.check import Check
from beatchance._analyses.requirements import Requirement
from beatchance._data.confusion import Confusion, Matrix
from beatchance._views.conditions import left_open
from beatchance._views.frequency import is_few, natural_frequency
from beatchance._views.names import category_name
from beatchance.wording import Words


class Errors(NamedTuple):
    """One or two clauses on what a classifier gets wrong. Bad news is half or more."""

    first: str
    first_is_bad: bool
    second: str = ""
    second_is_bad: bool = False


def overall_outcome(requirements: Sequence[Requirement]) -> str:
    """The least favourable outcome; empty if there is none."""
    outcomes = {each.outcome for each in requirements}
    return next((one for one in ("not_met", "undecided", "met") if one in outcomes), "")


def _fraction(part: int, whole: int) -> tuple[str, int, int]:
    """The counts themselves, as `of_the`, or a round fraction, as `of_every`."""
    rounded = natural_frequency(part / whole)
    if is_few(whole) or whole < rounded[1]:
        return "of_the", part, whole
    return "of_every", *rounded


def _found(words: Words, found: int, positives: int, unanswered: int) -> tuple[str, bool]:
    """The clause on the positives, and whether it is bad news. The unanswered were not found."""
    whole = positives + unanswered
    if found == whole:
        return words("headline.finds_all", n=whole), False
    if not found:
        return words("headline.finds_none", n=whole), True
    weak = 2 * found <= whole
    form, part, among = _fraction(whole - found if weak else found, whole)
    verb, bound = ("misses", "up_to") if weak else ("finds", "at_least")
    amount = words(f"headline.{bound}", n=part) if unanswered else part
    return words(f"headline.{verb}_{form}", n=part, part=amount, whole=among), weak


def alarms_in_use(words: Words, precision: float) -> str:
    """For a precision that is neither 0 nor 1."""
    part, whole = natural_frequency(1 - precision)
    return words("headline.would_be_false", n=part, whole=whole)


def _alarms(words: Words, check: Check, confusion: Confusion) -> tuple[str, bool]:
    """The clause on the alarms, and whether it is bad news."""
    if not confusion.fp:
        return words("headline.none_false"), False
    if not confusion.tp:
        return words("headline.all_false", n=confusion.fp), True
    if check.in_use and (precision := check.in_use.metrics["precision"]):
        return words("headline.in_use", alarms=alarms_in_use(words, precision)), precision <= 0.5
    form, part, whole = _fraction(confusion.fp, confusion.flagged)
    return words(f"headline.false_{form}", n=part, whole=whole), confusion.fp >= confusion.tp


def _two_categories(words: Words, check: Check, confusion: Confusion) -> Errors:
    if not confusion.flagged:
        return Errors(words("headline.flags_nothing"), True)
    alarms, mostly_false = _alarms(words, check, confusion)
    if confusion.flagged == confusion.cases:
        return Errors(words("headline.flags_everything", alarms=alarms), True)
    unanswered = left_open(check)[0]
    found, mostly_missed = _found(words, confusion.tp, confusion.positives, unanswered)
    return Errors(found, mostly_missed, alarms, mostly_false)


def _many_categories(words: Words, check: Check, matrix: Matrix) -> Errors:
    unanswered = sum(left_open(check))
    cases = matrix.cases + unanswered
    if matrix.hits in (0, cases):
        every = words(f"headline.{'all' if matrix.hits else 'none'}_right", n=cases)
        return Errors(every, not matrix.hits)
    form, part, whole = _fraction(matrix.hits, cases)
    amount = words("headline.at_least", n=part) if unanswered else part
    right = words(f"headline.right_{form}", part=amount, whole=whole)
    rows = zip(matrix.labels, matrix.diagonal, matrix.counts, strict=True)
    label, hits, size = min((row for row in rows if row[2]), key=lambda r: (r[1] / r[2], -r[2]))
    if 2 * hits > size:
        return Errors(right, False)
    form, part, whole = _fraction(size - hits, size)
    form = form if hits else "all"
    weakest = words(
        f"headline.category_{form}", n=part, whole=whole, label=category_name(label, matrix.labels)
    )
    return Errors(right, 2 * matrix.hits <= cases, weakest, True)


def _joined(words: Words, errors: Errors, may_contrast: bool) -> str:
    if not errors.second:
        return errors.first
    if errors.first_is_bad:
        link = "and" if errors.second_is_bad else "aside"
    else:
        link = "but" if errors.second_is_bad and may_contrast else "and"
    return words(f"headline.{link}", first=errors.first, second=errors.second)


def _one_category(words: Words, check: Check) -> str:
    confusion = check.confusion
    if check.unanswered:
        return words("headline.one_category_answered")
    if isinstance(confusion, Confusion):
        return words(f"headline.{'all' if confusion.positives else 'none'}_positive")
    return words("headline.one_category")


def headline(
    words: Words,
    check: Check,
    verdict: str,
    requirements: Sequence[Requirement],
    threshold: str = "",
) -> str:
    """With a `threshold`, the verdict is that of the scores, and the errors those made there."""
    confusion = check.confusion
    if confusion.cases in confusion.counts:
        opening, why = words("headline.undecidable"), _one_category(words, check)
        return words("headline.explained", opening=opening, errors=why)
    if isinstance(confusion, Confusion):
        errors = _two_categories(words, check, confusion)
    else:
        errors = _many_categories(words, check, confusion)
    opening, link = words(f"headline.{'scores_' if threshold else ''}{verdict}"), ""
    if outcome := overall_outcome([each for each in requirements if each.target is not None]):
        link = "and" if (verdict == "better") == (outcome == "met") else "but"
        opening = words(f"headline.{link}_{outcome}", opening=opening)
    said = _joined(words, errors, may_contrast=link != "but")
    if threshold:
        said = words("headline.at_threshold", threshold=threshold, errors=said)
    contrasted = errors.first_is_bad and verdict == "better" and not outcome
    return words(
        f"headline.{'contrasted' if contrasted else 'explained'}", opening=opening, errors=said
    )

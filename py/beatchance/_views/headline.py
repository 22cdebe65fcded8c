"""The one plain sentence that joins the findings about a classifier."""

from collections.abc import Sequence

from beatchance._analyses.check import Check
from beatchance._analyses.requirements import Requirement
from beatchance._data.confusion import Confusion, Matrix
from beatchance._views.conditions import left_open
from beatchance._views.frequency import is_few, natural_frequency
from beatchance.wording import Words, quoted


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


def _two_categories(words: Words, check: Check, confusion: Confusion) -> tuple[str, bool]:
    if not confusion.positives or not confusion.negatives:
        return words(f"headline.{'all' if confusion.positives else 'none'}_positive"), False
    if not confusion.flagged:
        return words("headline.flags_nothing"), True
    alarms, mostly_false = _alarms(words, check, confusion)
    if confusion.flagged == confusion.cases:
        return words("headline.flags_everything", alarms=alarms), True
    unanswered = left_open(check)[0]
    found, mostly_missed = _found(words, confusion.tp, confusion.positives, unanswered)
    link = "and" if mostly_missed == mostly_false else "but" if mostly_false else "aside"
    return words(f"headline.{link}", first=found, second=alarms), mostly_missed


def _many_categories(words: Words, check: Check, matrix: Matrix) -> tuple[str, bool]:
    if matrix.cases in matrix.counts:
        return words("headline.one_category"), False
    unanswered = sum(left_open(check))
    cases = matrix.cases + unanswered
    if matrix.hits in (0, cases):
        return words(f"headline.{'all' if matrix.hits else 'none'}_right", n=cases), False
    form, part, whole = _fraction(matrix.hits, cases)
    amount = words("headline.at_least", n=part) if unanswered else part
    right = words(f"headline.right_{form}", part=amount, whole=whole)
    rows = zip(matrix.labels, matrix.diagonal, matrix.counts, strict=True)
    label, hits, size = min((row for row in rows if row[2]), key=lambda r: (r[1] / r[2], -r[2]))
    if 2 * hits > size:
        return right, False
    form, part, whole = _fraction(size - hits, size)
    form = form if hits else "all"
    weakest = words(f"headline.category_{form}", n=part, whole=whole, label=quoted(label))
    link = "but" if 2 * matrix.hits > cases else "and"
    return words(f"headline.{link}", first=right, second=weakest), link == "and"


def headline(
    words: Words,
    check: Check,
    verdict: str,
    requirements: Sequence[Requirement],
    threshold: str = "",
) -> str:
    """With a `threshold`, the verdict is that of the scores, and the errors those made there."""
    confusion = check.confusion
    if isinstance(confusion, Confusion):
        errors, weak = _two_categories(words, check, confusion)
    else:
        errors, weak = _many_categories(words, check, confusion)
    if verdict == "undecidable":
        return words("headline.explained", opening=words("headline.undecidable"), errors=errors)
    opening = words(f"headline.{'scores_' if threshold else ''}{verdict}")
    if threshold:
        errors = words("headline.at_threshold", threshold=threshold, errors=errors)
    if outcome := overall_outcome([each for each in requirements if each.target is not None]):
        link = "and" if (verdict == "better") == (outcome == "met") else "but"
        opening = words(f"headline.{link}_{outcome}", opening=opening)
    form = "contrasted" if weak and verdict == "better" and not outcome else "explained"
    return words(f"headline.{form}", opening=opening, errors=errors)

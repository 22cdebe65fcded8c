"""What has to be said with the headline, wherever it goes."""

from beatchance._analyses.check import Check
from beatchance._views.bands import write_shares
from beatchance._views.parts import sentences, write_given
from beatchance.wording import Words


def left_open(check: Check) -> tuple[int, ...]:
    """The unanswered cases of each true category, unless the user has said how to count them."""
    if check.unanswered and check.unanswered.policy is None:
        return tuple(check.unanswered.counts)
    return (0,) * len(check.confusion.counts)


def unanswered(words: Words, check: Check) -> str:
    """How many cases had no answer, and the range that they allow."""
    cases = check.unanswered
    if not cases:
        return ""
    ranges = [
        words(f"conditions.range_{metric}", shares=write_shares(words, span.low, span.high))
        for metric in (("accuracy",) if cases.positives is None else ("recall", "precision"))
        if (span := cases.ranges.get(metric))
    ]
    kinds = [
        words(f"conditions.{side}", n=count)
        for side, count in (("positives", cases.positives), ("negatives", cases.negatives))
        if count
    ]
    which = words.join(kinds) or words("conditions.cases", n=cases.total)
    return sentences(
        words("conditions.unanswered", cases=which),
        words("conditions.range", ranges=words.join(ranges)) if ranges else "",
        words(f"conditions.policy_{cases.policy}") if cases.policy else "",
    )


def allowances(words: Words, check: Check) -> str:
    """What the verdict allows for, and where the classifier is to be used."""
    said = []
    if groups := check.groups:
        effective = words.count(groups.effective_cases)
        said.append(words("conditions.groups", n=groups.count, effective=effective))
    if check.tried > 1:
        said.append(words("conditions.tried", n=check.tried))
    if check.in_use:
        prevalence = write_given(words, check.in_use.prevalence)
        said.append(words("conditions.in_use", prevalence=prevalence))
    return sentences(*said)

"""The reference's categories: one label for each, and none that only marks a missing value."""

from collections.abc import Callable, Sequence

from beatchance._data.labels import MISSING_CODES, is_gap
from beatchance._data.polarity import TICKS, answers_in, polarity, yes_or_no
from beatchance._data.vocabulary import means, stems, words_in
from beatchance.reading.cases.labelled import Labelled, crossed
from beatchance.reading.numbers import is_number
from beatchance.reading.question import Offer, either

MAX_COMPARED = 100
Matcher = Callable[[Sequence[tuple[str, str]], str], Offer]
"""Makes the offer, of some kind, that adds these matches to those the user has given."""


def inflects(one: str, other: str) -> bool:
    """Whether two labels are forms of the same words, as "included" and "include" are."""
    first, second = words_in(one), words_in(other)
    if "".join(first) == "".join(second):
        return (
            not any(map(str.isdecimal, first))
            and len(one) > 3 < len(other)
            and one[-1].isalpha()
            and other[-1].isalpha()
        )
    return len(first) == len(second) and all(
        a == b or (a.isalpha() and stems(a) & stems(b)) for a, b in zip(first, second, strict=False)
    )


def mistypes(one: str, other: str) -> bool:
    """Whether a word is another with one letter lost, added, changed or out of place."""
    if min(len(one), len(other)) < 5 or not (one + other).isalpha():
        return False
    shorter = [{word[:i] + word[i + 1 :] for i in range(len(word) + 1)} for word in (one, other)]
    return bool(shorter[0] & shorter[1])


def settle_categories(truth: Labelled, answers: Sequence[Labelled], offer: Matcher) -> None:
    keys = set(truth.counts())
    used = keys.union(*(column.counts() for column in answers))
    for column in (truth, *answers):
        if is_gap("-", used) and "-" not in column.fixed:
            column.rename({"-": ""})
    merge_synonyms(truth)
    if len(truth.counts()) <= MAX_COMPARED:
        for key in list(truth.counts()):
            if key not in truth.fixed:
                check_category(key, truth, answers, offer)


def merge_synonyms(truth: Labelled) -> None:
    """Two ways of saying yes, or two forms of a word that is known to be an answer."""
    counts = truth.counts()
    keys = [key for key, _ in counts.most_common(MAX_COMPARED) if key not in truth.fixed]
    only_answers = all(yes_or_no(key) or means(key, "unknown", "no_answer") for key in counts)
    same: dict[str, str] = {}
    for i, key in enumerate(keys):
        for other in keys[:i]:
            synonyms = only_answers and yes_or_no(key) == yes_or_no(other) != 0
            known = polarity(key) == polarity(other) != 0 and inflects(key, other)
            if synonyms or known:
                same.setdefault(key, same.get(other, other))
    truth.rename(same)


def check_category(key: str, truth: Labelled, answers: Sequence[Labelled], offer: Matcher) -> None:
    """Drop a mark for a missing value, and ask about what may be one, or a slip of the pen."""
    counts = truth.counts()
    others = [other for other in counts if other != key]
    if len(others) < 2 or key not in counts:
        return
    name = truth.name_of(key) or key
    whole = [int(other) for other in others if other.isdecimal()]
    outlying = is_number(key) and (len(others) == 2 or key in MISSING_CODES | {"-1"})
    outlying = outlying and not (key.isdecimal() and whole and int(key) <= max(whole) + 1)
    if means(key, "unknown") or outlying:
        pairs = [pair for column in answers for pair in crossed(truth, column)]
        # A real category is confused with the others now and then.
        confused = any(said == key != real for real, said in pairs)
        confused |= (key, key) in pairs and any(real == key != said for real, said in pairs)
        opposed = len(others) == 2 and sorted(answers_in(others)) == [-1, 1]
        opposed |= len(others) == 2 and polarity(others[0]) * polarity(others[1]) < 0
        if (opposed and not outlying) or (key in MISSING_CODES and max(whole, default=0) < 50):
            truth.rename({key: ""})
        elif not confused and (answers or outlying) and not is_regular(key, truth, pairs):
            offers = [offer([(name, "")], "missing"), offer([(name, name)], "category")]
            raise either(
                "reading.category_or_missing",
                "map",
                offers,
                [f"{name}=", f"{name}={name}"],
                label=name,
            )
    elif not any(key in column.counts() for column in answers):
        for other in others:
            slip = mistypes(key, other) and 10 * counts[key] <= counts[other]
            if slip or (inflects(key, other) and counts[key] <= counts[other]):
                usual = truth.name_of(other) or other
                offers = [offer([(name, usual)], "same"), offer([(name, name)], "category")]
                typed = [f"{name}={usual}", f"{name}={name}"]
                raise either("reading.same_label", "map", offers, typed, label=name, other=usual)


def is_regular(key: str, truth: Labelled, pairs: Sequence[tuple[str, str]]) -> bool:
    """A code such as -1 that the classifier uses too, and that is no rarer than a category."""
    counts = truth.counts()
    return (
        is_number(key)
        and (key, key) in pairs
        and 2 * counts[key] > min(counts.values())
        and counts[key] > 2
        and key == "-1"
    )


def blank_label(columns: Sequence[Labelled], truth: Labelled, offer: Matcher, rows: int) -> str:
    """What a blank stands for in a column that has a single label, or "" where it is a gap."""
    ours = truth.counts()
    for column in columns:
        marks, blanks = column.counts(), column.blanks()
        if len(marks) != 1 or not blanks:
            continue
        (mark,) = marks
        if polarity(mark) < 0 and blanks < 0.2 * rows:
            continue
        others = [k for c in (truth, *columns) for k in c.counts() if not is_same_answer(k, mark)]
        others = [key for key in others if not means(key, "no_answer")]
        other = (
            others[0] if others else "0" if mark == "1" else "yes" if polarity(mark) < 0 else "no"
        )
        if mark in TICKS and len(ours) <= 2:
            return other
        name = next(filter(None, (c.name_of(other) for c in (truth, *columns))), other)
        offers = [offer([("", name)], "blank_is"), offer([("", "")], "blank_missing")]
        shown = column.name_of(mark) or mark
        typed = [f"={name}", "="]
        raise either(
            "reading.blank", "map", offers, typed, name=column.name, mark=shown, label=name
        )
    return ""


def is_same_answer(one: str, other: str) -> bool:
    return one == other or polarity(one) * polarity(other) > 0 or inflects(one, other)

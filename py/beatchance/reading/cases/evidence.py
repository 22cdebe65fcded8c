"""What a column's values show about its role, whatever its heading says."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from beatchance._data.confusion import CELLS
from beatchance._data.polarity import TICKS, answers_in
from beatchance._data.validation import MAX_CATEGORIES
from beatchance._data.vocabulary import means, stems, words_in
from beatchance.errors import InputError
from beatchance.reading.numbers import is_number
from beatchance.reading.tables.column import Column
from beatchance.reading.tables.heading import SCORES
from beatchance.reading.tables.table import Table

SURE = 2.5
"""How many standard errors of agreement show that two columns are about the same thing."""
TELLING_ROWS = 30
"""With fewer rows, values cannot show much."""
COMPARED_ROWS = 20_000


def labels_of(column: Column) -> Counter[str]:
    return column.labels or Counter()


def is_empty(column: Column) -> bool:
    return not column.sample


def is_identifier(column: Column) -> bool:
    """Whether it tells the cases apart, as an id or a title does."""
    heading = column.heading
    if column.fractional or heading.says(*SCORES, "prediction"):
        return False
    if heading.says("truth", "label") and not column.numeric:
        return False
    unique = column.varied or column.distinct == len(column) > 4
    named = heading.says("identifier", "subject") and not heading.side and not heading.says("label")
    if heading.side < 0 and column.numeric:
        return is_numbering(column)
    few = len(labels_of(column)) <= 2 < len(column) and not heading.says_only("identifier")
    return unique or (named and not few)


def is_numbering(column: Column) -> bool:
    """Whether it counts the rows up, one by one."""
    return column.numeric and len(column) > 2 and bool(np.all(np.diff(column.numbers) == 1))


def holds_labels(column: Column) -> bool:
    if column.fractional and (column.varied or len(labels_of(column)) > 3 or not is_halves(column)):
        return False
    if column.numeric and column.heading.says(*SCORES) and not column.heading.says("label"):
        return False
    return not is_identifier(column) and bool(column.labels)


def is_halves(column: Column) -> bool:
    """Screeners write 0.5 for "maybe"."""
    return set(column.sampled_numbers.tolist()) == {0, 0.5, 1} and column.heading.side > 0


def is_attribute(column: Column) -> bool:
    """Whether its heading says that it describes the case, as a date or an amount does."""
    heading = column.heading
    return heading.says("attribute") or heading.says_only("frequency", "run")


def is_generic(column: Column) -> bool:
    """Whether its labels, such as 1 and 0 or yes and no, could answer any question."""
    keys = list(labels_of(column))
    plain = (
        a or key in TICKS or is_number(key) for key, a in zip(keys, answers_in(keys), strict=True)
    )
    return 2 * sum(map(bool, plain)) > len(keys)


def is_outcome(column: Column) -> bool:
    """Whether each of its cells says TP, FP, FN or TN."""
    keys = labels_of(column)
    return len(keys) > 1 and all(means(key, *CELLS) for key in keys)


def marks_right_answers(column: Column) -> bool:
    """Whether it says if each answer was right, rather than what the answer was."""
    heading, keys = column.heading, labels_of(column)
    if is_outcome(column) or (
        keys and all(means(key, "correct") for key in keys) and len(keys) > 1
    ):
        return not heading.side
    named = heading.says("correct") and not heading.says("truth")
    return named and len(keys) <= 2 and is_generic(column)


def right_answer_marks(columns: Sequence[Column]) -> list[Column]:
    """`passed` beside `predicted_passed` is a reference, whatever the word suggests."""
    marks = [column for column in columns if holds_labels(column) and marks_right_answers(column)]
    sides = Counter((*column.heading.topic, column.heading.side < 0) for column in marks)
    return [c for c in marks if not sides[(*c.heading.topic, c.heading.side >= 0)]]


def senses(column: Column) -> list[str]:
    """For each spelling, what it shares with the same answer written in other ways."""
    keys = list(labels_of(column))
    answers = dict(zip(keys, answers_in(keys), strict=True))

    def sense(key: str) -> str:
        if answer := answers.get(key):
            return str(int(answer > 0))
        words = [word for word in words_in(key) if not means(word, "label")]
        if is_number(key) or not words:
            return key
        return "".join(min(stems(word), key=len) for word in words)

    known = {key: sense(key) for key in set(column.keys)}
    return [known[key] for key in column.keys]


def comparable(truth: Column, other: Column) -> bool:
    """Whether most of a column's answers are in the reference's terms."""
    if truth is other or not truth.labels or not other.labels:
        return False
    ours = set(senses(truth)) - {""}
    theirs: Counter[str] = Counter()
    for sense, rows in zip(senses(other), other.uses, strict=True):
        theirs[sense] += rows * bool(sense)
    if ours <= {"0", "1"}:
        ours = {"0", "1"}
    # An age or a count holds 0 and 1 too, among many other numbers.
    if other.numeric and len((+theirs).keys() - ours) > max(1, len(ours) // 2):
        return False
    shared = sum(theirs[sense] for sense in ours)
    return shared > 0 and (2 * shared >= theirs.total() or len(theirs) <= len(ours) + 2)


def crossed(one: Column, other: Column) -> Counter[tuple[str, str]]:
    """How many rows have each pair of senses, in a sample of the rows where both have one."""
    step = len(one) // COMPARED_ROWS + 1
    ours, theirs = senses(one), senses(other)
    codes = Counter(zip(one.codes[::step].tolist(), other.codes[::step].tolist(), strict=True))
    pairs: Counter[tuple[str, str]] = Counter()
    for (i, j), rows in codes.items():
        if ours[i] and theirs[j]:
            pairs[ours[i], theirs[j]] += rows
    return pairs


def agreement(truth: Column, other: Column) -> float:
    """How far a column follows the reference, in standard errors: by kappa, or by correlation."""
    if not holds_labels(other):
        commonest = labels_of(truth).most_common(1)[0][0]
        flags = np.array([key == commonest for key in truth.keys])[truth.codes]
        known = np.isfinite(other.numbers)
        ranks = other.numbers[known].argsort(kind="stable").argsort().astype(float)
        x, y = ranks - ranks.mean(), flags[known] - flags[known].mean()
        spread = math.sqrt((x * x).sum() * (y * y).sum())
        return abs(float((x * y).sum())) / spread * math.sqrt(len(x)) if spread else 0.0
    pairs = crossed(truth, other)
    ours: Counter[str] = Counter()
    theirs: Counter[str] = Counter()
    for (real, said), rows in pairs.items():
        ours[real] += rows
        theirs[said] += rows
    cases = pairs.total()
    expected = sum(ours[sense] * theirs[sense] for sense in ours) / max(cases, 1)
    hits = sum(rows for (real, said), rows in pairs.items() if real == said)
    return (hits - expected) / (cases - expected) * math.sqrt(cases) if cases > expected else 0.0


def recodes(one: Column, other: Column) -> bool:
    """Whether two columns say the same of every row, each in labels of its own."""
    size = len(labels_of(one))
    return size == len(labels_of(other)) > 1 and len(crossed(one, other)) == size


def as_labels(table: Table, name: str, field: str) -> Column:
    """A column that the user named, or that its heading does, if it can hold labels."""
    column = table.column(name, field)
    if is_empty(column):
        raise InputError("reading.empty_column", field, name=column.name)
    if column.fractional and (column.labels is None or len(column.labels) > 10):
        raise InputError("reading.not_labels", field, name=column.name)
    if column.labels is None:
        raise InputError("reading.too_many_labels", field, name=column.name, limit=MAX_CATEGORIES)
    return column


def names_of(columns: Iterable[Column]) -> list[str]:
    return [column.name for column in columns]

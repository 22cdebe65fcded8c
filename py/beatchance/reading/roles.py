"""Which column is the reference, and which the classifier. What is unclear is asked."""

from collections.abc import Sequence

from beatchance._data.labels import NEGATIVES, POSITIVES, listing
from beatchance._data.validation import MAX_CATEGORIES
from beatchance.errors import InputError
from beatchance.reading import hints
from beatchance.reading.choices import Choices
from beatchance.reading.column import Column
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import doubtful
from beatchance.reading.table import Table


def ask(field: str, columns: Sequence[Column]) -> InputError:
    choices = listing([column.name for column in columns])
    return InputError(f"reading.choose_{field}", field, choices=choices)


def comparable(one: Column, other: Column) -> bool:
    """Whether two columns answer in the same terms."""
    first, second = one.labels or frozenset(), other.labels or frozenset()
    if first | second <= POSITIVES | NEGATIVES:
        return True
    shared = len(first & second)
    # An age or a count holds 0 and 1 too, among many other numbers.
    return shared > 0 and (not other.numeric or 2 * shared >= len(second))


def as_labels(table: Table, name: str, field: str) -> Column:
    column = table.column(name, field)
    if column.fractional and (column.labels is None or len(column.labels) > 10):
        raise InputError("reading.not_labels", field, name=column.name)
    if column.labels is None:
        raise InputError("reading.too_many_labels", field, name=column.name, limit=MAX_CATEGORIES)
    return column


def truth_column(table: Table, choices: Choices) -> Column:
    if choices.truth:
        return as_labels(table, choices.truth, "truth")
    taken = [table.column(name, "predicted") for name in choices.predicted or ()]
    taken += [table.column(choices.score[0], "score")] if choices.score else []
    free = [column for column in table.columns if column not in taken]
    named = [
        c for c in free if hints.side(c.name) > 0 and not c.fractional and c.labels != frozenset()
    ]
    if len(named) == 1:
        return as_labels(table, named[0].name, "truth")
    labelled = [column for column in free if column.holds_labels]
    neutral = [column for column in labelled if hints.side(column.name) >= 0]
    rivals = [c for c in labelled + taken if c.holds_labels and c not in neutral]
    paired = [c for c in neutral if any(comparable(c, o) for o in labelled if o is not c)]
    for candidates in (
        named,
        [column for column in neutral if hints.says(column.name, hints.LABEL)],
        [column for column in neutral if any(comparable(column, rival) for rival in rivals)],
        paired[:1] if not table.has_header and len(paired) == 2 else [],
        neutral,
    ):
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            break
    if not labelled and len(free) == 1:
        return as_labels(table, free[0].name, "truth")
    raise ask("truth", labelled or table.columns)


def predicted_columns(table: Table, truth: Column, choices: Choices) -> list[Column]:
    if choices.score:
        return []
    if choices.predicted is not None:
        chosen = [as_labels(table, name, "predicted") for name in choices.predicted]
        if truth in chosen:
            raise InputError("reading.same_column", "predicted", name=truth.name)
        return list(dict.fromkeys(chosen))
    others = [column for column in table.columns if column is not truth]
    labelled = [column for column in others if column.holds_labels]
    alike = [column for column in labelled if comparable(truth, column)]
    models = [column for column in alike if hints.side(column.name) < 0]
    if len(alike) == 1 and (models or not scorers(table, truth)):
        return alike
    if any(hints.says(c.name, hints.PREDICTION) for c in models) or (models and models == alike):
        return models
    named = [c for c in others if hints.says(c.name, hints.PREDICTION) and not c.fractional]
    if len(named) == 1 and named[0].labels != frozenset():
        return [as_labels(table, named[0].name, "predicted")]
    unclear = alike or [c for c in labelled if hints.side(c.name) < 0 or not table.has_header]
    if alike or (unclear and not scorers(table, truth)):
        raise ask("predicted", unclear)
    return []


def scorers(table: Table, truth: Column) -> list[Column]:
    """The columns that may hold a score: those headed as one, or else any with decimals."""
    numeric = [c for c in table.columns if c.numeric and c is not truth and not c.is_identifier]
    numeric = [column for column in numeric if not hints.is_just(column.name, hints.FREQUENCY)]
    names = sorted(truth.labels or ())
    headed = [
        column
        for column in numeric
        if hints.says(column.name, hints.SCORE)
        or (column.fractional and hints.side(column.name) < 0)
        or (column.fractional and hints.scored_label(column.name, names))
    ]
    return headed or [column for column in numeric if column.fractional]


def score_column(table: Table, truth: Column, choices: Choices) -> Column | None:
    if choices.score:
        column = table.column(choices.score[0], "score")
        if column is truth:
            raise InputError("reading.same_column", "score", name=truth.name)
    elif choices.score is None and (candidates := scorers(table, truth)):
        column = candidates[0] if len(candidates) == 1 else for_positive(candidates, truth, choices)
    else:
        return None
    if not column.numeric and column.sample:
        raise InputError("reading.not_numbers", "score", name=column.name)
    if cell := doubtful(column.sample):
        raise refusal("doubtful_number", name=column.name, cell=cell)
    return column


def for_positive(candidates: Sequence[Column], truth: Column, choices: Choices) -> Column:
    """Among one probability for each label, that of the positive one."""
    wanted = choices.positive or sorted(POSITIVES.intersection(truth.labels or ()))
    matches = [column for column in candidates if hints.scored_label(column.name, wanted)]
    if len(matches) != 1:
        raise ask("score", candidates)
    return matches[0]

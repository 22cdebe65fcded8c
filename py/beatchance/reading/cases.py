"""Reading a table that has a row for each case."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from beatchance._data import labels
from beatchance._data.labels import Encoded, listing
from beatchance._data.scores import Scores
from beatchance._data.validation import MAX_CATEGORIES
from beatchance.errors import InputError
from beatchance.reading import hints, roles, tally
from beatchance.reading.choices import Choices
from beatchance.reading.column import Column
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import count
from beatchance.reading.result import Content, Reading
from beatchance.reading.table import Table

LOCATED = 10
"""How many skipped rows are named."""


def read_cases(table: Table, choices: Choices) -> Reading:
    """Settle one thing after another, so that a question still shows all that was found."""
    if not table.rows:
        raise refusal("empty")
    reading = Reading(
        columns=tuple(column.name for column in table.columns),
        preview=table.preview,
        rows=table.rows,
    )
    try:
        truth = roles.truth_column(table, choices)
        reading = replace(reading, truth=truth.name)
        predicted = roles.predicted_columns(table, truth, choices)
        reading = replace(reading, predicted=tuple(column.name for column in predicted))
        score = None if predicted else roles.score_column(table, truth, choices)
        reading = replace(reading, scores=(score.name,) if score else ())
        cases = Cases(table, [truth, *predicted], score)
        reading = replace(
            reading,
            frequency=cases.frequency,
            labels=dict(zip(cases.names, cases.counts, strict=True)),
            rows=table.rows - len(cases.skipped),
            skipped_rows=len(cases.skipped),
            skipped_at=table.row_numbers(cases.skipped[:LOCATED].tolist()),
        )
        others = sum(column.numeric and column is not truth for column in table.columns)
        if not predicted and not score and others > 1 and set(cases.counts) == {1}:
            raise refusal("not_cases")
        positive = cases.positive(choices.positive)
    except InputError as question:
        if question.field == "file":
            raise
        return replace(reading, question=question)
    names = tally.positive_names(cases.names, positive)
    return replace(reading, positive=names, content=cases.content(positive))


class Cases:
    """The rows in which every chosen column has a value. The reference is the first column."""

    def __init__(self, table: Table, columns: Sequence[Column], score: Column | None) -> None:
        self.columns, self.score = columns, score
        encoded = labels.unify(*(column.factor for column in columns))
        usable = np.logical_and.reduce([codes[: table.rows] >= 0 for codes in encoded.codes])
        if score:
            usable &= np.isfinite(score.numbers[: table.rows])
        self.used, self.skipped = np.flatnonzero(usable), np.flatnonzero(~usable)
        if not len(self.used):
            names = listing([column.name for column in (*columns, score) if column])
            raise InputError("reading.no_complete_row", "truth", names=names)
        if len(self.used) < len(encoded.codes[0]):
            encoded = only(encoded, self.used)
        self.names, self.codes = encoded.names, encoded.codes
        if len(self.names) > MAX_CATEGORIES:
            raise InputError("reading.too_many_together", "predicted", limit=MAX_CATEGORIES)
        self.frequency, self.weights = self._frequencies(table)
        self.counts: list[int] = self._count(self.codes[0], len(self.names)).tolist()

    def _frequencies(self, table: Table) -> tuple[str, list[int] | None]:
        """A summary table lists each combination of labels once, with its number of cases."""
        free = [column for column in table.columns if column not in self.columns]
        headed = [c for c in free if hints.is_just(c.name, hints.FREQUENCY) and c.labels]
        if not headed or self.score:
            return "", None
        groups = [c for c in free if c.holds_labels and c not in headed]
        codes = [column.factor[1][self.used].tolist() for column in (*self.columns, *groups)]
        cells, places = headed[0].factor
        values = [count(str(cell)) for cell in cells]
        weights = [values[place] for place in places[self.used].tolist()]
        numbering = weights == list(range(1, len(weights) + 1))
        if None in weights or numbering or len(set(zip(*codes, strict=True))) < len(weights):
            return "", None
        return headed[0].name, [weight or 0 for weight in weights]

    def _count(self, codes: tally.Counts, size: int) -> tally.Counts:
        return np.bincount(codes, self.weights, minlength=size).astype(np.int64)

    def positive(self, chosen: tuple[str, ...] | None) -> tally.Positive:
        if self.score:
            return self._scored_positive(self.score, chosen)
        positive = tally.settle(self.names, self.counts, chosen)
        in_truth = {code for code, cases in enumerate(self.counts) if cases}
        for column, codes in zip(self.columns[1:], self.codes[1:], strict=True):
            used = set(np.flatnonzero(np.bincount(codes)).tolist())
            bridged = positive and used & set(positive) and in_truth & set(positive)
            translated = positive is not None and (bridged or not chosen)
            if len(self.names) > 2 and not used & in_truth and not translated:
                theirs, ours = ([self.names[c] for c in sorted(s)] for s in (used, in_truth))
                raise InputError(
                    "reading.other_labels",
                    "positive",
                    name=column.name,
                    theirs=listing(theirs),
                    ours=listing(ours),
                )
        return positive

    def _scored_positive(self, score: Column, chosen: tuple[str, ...] | None) -> tuple[int, ...]:
        scored = hints.scored_label(score.name, self.names)
        positive = tally.settle(self.names, self.counts, chosen or ((scored,) if scored else None))
        if positive is None:
            raise InputError("reading.choose_positive", "positive", choices=listing(self.names))
        if scored and self.names.index(scored) not in positive:
            raise InputError("reading.scores_other", "positive", name=score.name, label=scored)
        return positive

    def content(self, positive: tally.Positive) -> Content:
        truth, *predictions = self.codes
        skipped = len(self.skipped)
        if self.score:
            return Scores.of(np.isin(truth, positive or ()), self.score.numbers[self.used], skipped)
        if not predictions:
            return tally.reference(self.names, self.counts, positive)
        k = len(self.names)
        found = {
            column.name: tally.classifier(
                self.names, self._count(truth * k + codes, k * k).reshape(k, k), positive, skipped
            )
            for column, codes in zip(self.columns[1:], predictions, strict=True)
        }
        return found if len(found) > 1 else found[self.columns[1].name]


def only(encoded: Encoded, rows: tally.Counts) -> Encoded:
    """These rows, without the labels that only other rows use."""
    codes = [column[rows] for column in encoded.codes]
    size = len(encoded.names)
    used = np.logical_or.reduce([np.bincount(column, minlength=size) > 0 for column in codes])
    renumbered = (np.cumsum(used) - 1).astype(np.int32)
    names = tuple(name for name, keep in zip(encoded.names, used, strict=True) if keep)
    return Encoded(names, tuple(renumbered[column] for column in codes))

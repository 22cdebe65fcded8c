"""The rows that a classifier got wrong."""

from dataclasses import dataclass

import numpy as np

from beatchance._data.arrays import Integers
from beatchance._data.cases import Cases
from beatchance._data.scores import Scores
from beatchance.reading.tables.table import Table


@dataclass(frozen=True, eq=False)
class CaseRows:
    """Cases, and the rows of the user's table that they came from."""

    table: Table
    rows: Integers
    cases: Cases

    def mistakes(self, threshold: float | None) -> tuple[list[str], list[list[str]]]:
        cases = self.cases
        wrong = np.zeros(len(cases.truth), bool)
        for answers in cases.answers.values():
            wrong |= answers != cases.truth
        for scores in cases.scores.values():
            positive = cases.truth == 0
            cut = Scores.of(positive, scores).default_threshold if threshold is None else threshold
            wrong |= np.isnan(scores) | ((scores >= cut) != positive)
        return [column.name for column in self.table.columns], self.table.cells(self.rows[wrong])

"""A table that gives each case's outcome, TP, FP, FN or TN, in place of its two labels."""

from dataclasses import replace

from beatchance._data.confusion import CELLS
from beatchance._data.vocabulary import means
from beatchance.reading.cases.evidence import holds_labels, is_attribute, is_outcome
from beatchance.reading.tables.column import Column
from beatchance.reading.tables.heading import Heading
from beatchance.reading.tables.table import Table

SIDES = {"truth": ("tp", "fn"), "predicted": ("tp", "fp")}
"""The outcomes in which each side says yes."""


def with_outcomes_apart(table: Table) -> Table:
    """The table with the reference and the answer that its outcomes imply, if it has no others."""
    outcomes = [c for c in table.columns if not c.varied and is_outcome(c)]
    if len(outcomes) != 1:
        return table
    (outcome,) = outcomes
    others = [c for c in table.columns if c is not outcome and holds_labels(c)]
    if any(c.heading.says("truth", "human", "label") and not is_attribute(c) for c in others):
        return table
    implied = [
        Column(
            side,
            [str(int(means(key, *yes))) if means(key, *CELLS) else "" for key in outcome.keys],
            outcome.codes,
        ).renamed(f"{outcome.name} ({side})", Heading(side))
        for side, yes in SIDES.items()
    ]
    rest = [c.renamed(c.name, Heading("")) if c is outcome else c for c in table.columns]
    return replace(table, columns=[*rest, *implied])

"""Rayyan's export, which keeps every reviewer's decision in one column of notes."""

import re

from beatchance.reading.tables.column import Column, column_of

MARK = "RAYYAN-INCLUSION:"
DECISIONS = re.compile(MARK + r"\s*\{([^{}]*)\}")
DECISION = re.compile(r'"([^"]+)"\s*=>\s*"([^"]*)"')
MAX_REVIEWERS = 50


def with_reviewers(columns: list[Column]) -> list[Column]:
    """The columns, with a column for each reviewer after the notes."""
    notes = next((c for c in columns if MARK in "".join(c.spellings)), None)
    if notes is None:
        return columns
    decisions = [dict(DECISION.findall("".join(DECISIONS.findall(c)))) for c in notes.cells()]
    reviewers = list(dict.fromkeys(name for row in decisions for name in row))[:MAX_REVIEWERS]
    taken = {column.name for column in columns}
    return columns + [
        column_of(name + " (Rayyan)" * (name in taken), [row.get(name, "") for row in decisions])
        for name in reviewers
    ]

"""Reading a table that has a row for each case, or for each combination of labels."""

from dataclasses import replace

import numpy as np

from beatchance._data.arrays import Floats, Integers
from beatchance._data.cases import UNANSWERED, Cases
from beatchance._data.confusion import Confusion, Matrix
from beatchance._data.labels import sought
from beatchance._data.scores import Scores
from beatchance.errors import InputError
from beatchance.reading.cases import evidence, long, scores
from beatchance.reading.cases.frequency import weights_of
from beatchance.reading.cases.groups import compact, numbered
from beatchance.reading.cases.layout import Layout
from beatchance.reading.cases.matching import Matching
from beatchance.reading.cases.mistakes import CaseRows
from beatchance.reading.choices import Choices
from beatchance.reading.limits import refusal
from beatchance.reading.question import choose
from beatchance.reading.result import Reading
from beatchance.reading.tables.column import Column
from beatchance.reading.tables.heading import ROLES
from beatchance.reading.tables.table import Table


def read_cases(table: Table, choices: Choices) -> Reading:
    layout, matching = Layout(table, choices), None
    try:
        layout.settle()
        table, frequency = layout.table, layout.reading.frequency
        weights = weights_of(table.column(frequency, "frequency")) if frequency else None
        sure_of = {c: scores.confident_in(table, layout.truth, c) for c in layout.scored}
        answers = layout.answers or list(dict.fromkeys(filter(None, sure_of.values())))
        matching = Matching(layout.truth, answers, weights, choices)
        matching.settle()
        return counted(layout, matching, sure_of)
    except InputError as question:
        if question.field == "file":
            raise
        reading = matching.described(layout.reading) if matching else layout.reading
        return replace(reading, question=question)


def counted(layout: Layout, matching: Matching, sure_of: dict[Column, Column | None]) -> Reading:
    """`sure_of` has each score, with the answers that it is the confidence in, if it is."""
    table, rows = layout.table, matching.rows
    reading = without_unlabelled(matching.described(layout.reading), table, rows)
    has_classifier = bool(layout.answers or layout.scored)
    if not has_classifier and len(table.columns) > 1 and set(reading.labels.values()) == {1}:
        raise refusal("not_cases")
    values = {column: scores.score_values(column)[rows] for column in layout.scored}
    positive = positive_labels(layout, matching)
    cases = replace(matching.cases(positive), skipped_rows=reading.skipped_rows)
    if layout.scored:
        check_direction(layout, matching, values, cases)
        given = {c.name: towards_positive(values[c], cases, sure_of[c]) for c in layout.scored}
        cases = replace(cases, answers={}, scores=given)
        reading = replace(
            reading,
            confidences=tuple(column.name for column in layout.scored if sure_of[column]),
            percent_scores=any("%" in cell for column in layout.scored for cell in column.sample),
            full_score=scores.full_score(list(given.values())),
        )
    if layout.group:
        cases = replace(cases, groups=compact(numbered(layout.group)[rows]))
    apart = each_model(cases, layout.unpaired, rows) if layout.unpaired else None
    return replace(
        reading,
        classifiers=tuple(apart or cases.answers or cases.scores),
        positive=matching.positive_names(positive),
        unanswered=unanswered(cases),
        content=apart or cases.counted(),
        case_rows=CaseRows(layout.all_columns, rows, cases)
        if has_classifier and not reading.frequency
        else None,
    )


def without_unlabelled(reading: Reading, table: Table, rows: Integers) -> Reading:
    if len(rows) == table.rows:
        return reading
    skipped = table.account(np.delete(np.arange(table.rows), rows), "no_reference")
    return replace(
        reading, rows=reading.rows - skipped.rows, set_aside=(*reading.set_aside, skipped)
    )


def positive_labels(layout: Layout, matching: Matching) -> list[str] | None:
    """A score named after a label makes that one positive, and allows no other."""
    named, names = layout.choices.positive, list(matching.names().values())
    about = {column.name: column.heading.scored_label(names) for column in layout.scored}
    if not named and any(about.values()):
        named = tuple(filter(None, about.values()))[:1]
    elif named is None and len(names) == 2 and not sought(names):
        # A probability beside the answers, such as `prob_cat`, shows which label was sought.
        beside = {c.heading.scored_label(names) for c in layout.table.columns if c.fractional}
        named = tuple(filter(None, beside)) if len(beside - {None}) == 1 else None
    positive = matching.positive(named, needed=bool(layout.scored), asks=True)
    for column, label in about.items():
        if label and label not in matching.positive_names(positive):
            raise InputError("reading.scores_other", "positive", name=column, label=label)
    return positive


def check_direction(
    layout: Layout, matching: Matching, values: dict[Column, Floats], cases: Cases
) -> None:
    """Ask about a column that is not plainly a score, if it is low for the positive label."""
    if layout.choices.positive or layout.choices.score or len(matching.names()) != 2:
        return
    for column, numbers in values.items():
        heading = column.heading
        if not heading.says("attribute") and heading.says(*ROLES):
            continue
        backwards = (Scores.of(cases.truth == 0, numbers).auc or 0.5) < 0.5
        if backwards and evidence.agreement(layout.truth, column) > evidence.SURE:
            raise choose("reading.choose_scored", "positive", cases.labels[::-1])


def towards_positive(values: Floats, cases: Cases, prediction: Column | None) -> Floats:
    """The confidence in the answer given, as the probability of the positive label."""
    if prediction is None:
        return values
    said, full = cases.answers[prediction.name], scores.full_score([values]) or 1.0
    turned = np.where(said == UNANSWERED, np.nan, (full - values).round(12))
    return np.where(said == 0, values, turned)


def each_model(cases: Cases, by: Column, rows: Integers) -> dict[str, Confusion | Matrix]:
    """The models of a summary, which has their counts but not which cases they share."""
    found = {}
    for cell in filter(str.strip, by.spellings):
        own = by.where(cell.__eq__)[rows]
        weights = None if cases.weights is None else cases.weights[own]
        for name, answers in cases.answers.items():
            part = replace(
                cases, truth=cases.truth[own], answers={name: answers[own]}, weights=weights
            )
            title = long.model_name(by, cell) + f": {name}" * (len(cases.answers) > 1)
            found[title] = part.confusion(name) if part.has_positive else part.matrix(name)
    return found


def unanswered(cases: Cases) -> dict[str, int]:
    gaps = {name: answers == UNANSWERED for name, answers in cases.answers.items()}
    gaps |= {name: np.isnan(values) for name, values in cases.scores.items()}
    counts = {
        name: gap if cases.weights is None else cases.weights[gap] for name, gap in gaps.items()
    }
    return {name: int(each.sum()) for name, each in counts.items() if each.any()}

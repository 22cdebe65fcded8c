"""A result as an Excel workbook: inputs, results, bands and any simulated runs."""

import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, fields
from typing import Any

import xlsxwriter

from beatchance._analyses.chance import Chance
from beatchance._analyses.result import Result
from beatchance._data.confusion import CELLS
from beatchance._data.progress import Progress
from beatchance._stats.bands import Band
from beatchance.wording import Words

MOST_RUNS = 100_000
"""A million rows would take a phone minutes. `Chance.draws()` has them all."""
_OPTIONS = {"strings_to_formulas": False, "strings_to_urls": False, "constant_memory": True}
_ON_OTHER_SHEETS = ("chance", "bands")

Row = Sequence[object]


def _flat(value: Any, name: str = "") -> Iterator[Row]:
    """Nested results as rows: the JSON's dotted name, then the values."""
    if isinstance(value, list) and value and isinstance(value[0], list | dict):
        value = dict(enumerate(value, 1))
    if isinstance(value, dict):
        for key, item in value.items():
            if not (key in _ON_OTHER_SHEETS and not name.endswith(("checks", "categories"))):
                yield from _flat(item, f"{name}.{key}" if name else key)
    elif value is not None:
        yield [name, *value] if isinstance(value, list) else [name, value]


def _bands(chances: Sequence[Chance]) -> Iterator[Row]:
    yield ["model", "method", "level", "runs", "seed", "metric", *(f.name for f in fields(Band))]
    for one in chances:
        seed = None if one.seed is None else str(one.seed)  # too long for Excel's 15 digits
        for metric, band in one.bands.items():
            yield [one.model, one.method, one.level, one.runs, seed, metric, *astuple(band)]


def _runs(words: Words, chance: Chance, progress: Progress) -> Iterator[Row]:
    names = [*(() if chance.counts else CELLS), *chance.bands]
    columns = {name: chance.draws(name)[name][:MOST_RUNS].copy() for name in names}
    runs = chance.runs or 0
    yield ["run", *columns]
    for run, values in enumerate(zip(*columns.values(), strict=True), 1):
        if run % 500 == 0:
            progress(run / min(runs, MOST_RUNS))
        yield [run, *(None if math.isnan(value) else float(value) for value in values)]
    if runs > MOST_RUNS:
        yield [words("workbook.first_runs", shown=MOST_RUNS, runs=runs)]


def workbook(
    words: Words,
    *,
    notes: Sequence[str],
    inputs: Mapping[str, object],
    result: Result,
    chances: Sequence[Chance],
    progress: Progress,
) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, _OPTIONS) as book:
        bold, wrapped = book.add_format({"bold": True}), book.add_format({"text_wrap": True})

        def sheet(name: str, rows: Iterable[Row], width: int, style: object = None) -> None:
            cells = book.add_worksheet(name)
            # Without this, a label such as "{=1+1}" would become an array formula.
            cells.add_write_handler(str, type(cells).write_string)
            cells.set_column(0, 0, width, style)
            cells.set_column(1, 20, 14)
            cells.freeze_panes(1, 0)
            for index, row in enumerate(rows):
                cells.write_row(index, 0, row, None if index else bold)

        head = [words("workbook.name"), words("workbook.value")]
        sheet(words("workbook.summary"), ([note] for note in notes), 100, wrapped)
        sheet(words("workbook.inputs"), [head, *_flat(dict(inputs))], 24)
        sheet(words("workbook.results"), [head, *_flat(result.to_dict())], 40)
        if chances:
            sheet(words("workbook.bands"), _bands(chances), 12)
        for chance in chances:
            if chance.runs:
                sheet(words("workbook.runs", model=chance.model), _runs(words, chance, progress), 8)
    return file.getvalue()

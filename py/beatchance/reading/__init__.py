"""People's own data, from bytes to something that can be checked.

>>> reading = read("real;predicción\\nsí;Sí\\nno;sí\\nno;no\\n;no\\n".encode())
>>> reading.truth, reading.positive, reading.skipped_at, reading.content.fp
('real', ('sí',), (5,), 1)
"""

from collections.abc import Sequence
from dataclasses import replace

from beatchance._data.labels import identity, listing
from beatchance._data.progress import Progress, unwatched
from beatchance.errors import InputError
from beatchance.reading.cases import read_cases
from beatchance.reading.choices import Choices
from beatchance.reading.limits import refusal
from beatchance.reading.matrix import Grid, read_matrix
from beatchance.reading.result import Reading, Reference
from beatchance.reading.source import Source
from beatchance.reading.table import Table
from beatchance.reading.template import Spec, read_template

__all__ = ["Choices", "Reading", "Reference", "Upload", "read"]

NO_CHOICES = Choices()


class Upload:
    """One file, or two to be joined. What was parsed is kept for the next choices."""

    def __init__(self, *files: bytes) -> None:
        self.files = files
        self._source: Source | None = None
        self._last: Reading | None = None

    def read(self, choices: Choices = NO_CHOICES, progress: Progress = unwatched) -> Reading:
        if self._last is None or self._last.choices != choices:
            source = self._source = self._source or Source(self.files[0])
            reading = read_source(source, choices, progress)
            self._last = replace(reading, sheets=source.sheets, choices=choices)
        return self._last


def read(
    data: bytes | Sequence[bytes], choices: Choices = NO_CHOICES, progress: Progress = unwatched
) -> Reading:
    """Read a CSV, TSV, XLSX, XLS or ODS file, or pasted cells, proposing what is not chosen."""
    return Upload(*([data] if isinstance(data, bytes) else data)).read(choices, progress)


def read_source(source: Source, choices: Choices, progress: Progress) -> Reading:
    if len(source.sheets) < 2 and not (source.sheets and choices.sheet):
        return read_sheet(source, "".join(source.sheets), choices, progress)
    wanted = choices.sheet[0] if choices.sheet else "Spec"
    named = [name for name in source.sheets if identity(name) == identity(wanted)]
    if named and (choices.sheet or isinstance(source.sheet(named[0], progress), Spec)):
        return read_sheet(source, named[0], choices, progress)
    if choices.sheet:
        names = listing(source.sheets)
        error = InputError("reading.no_such_sheet", "sheet", name=wanted, choices=names)
        return Reading(question=error)
    return propose_sheet(source, choices, progress)


def read_sheet(source: Source, name: str, choices: Choices, progress: Progress) -> Reading:
    match sheet := source.sheet(name, progress):
        case Table():
            reading = read_cases(sheet, choices)
        case Grid():
            reading = read_matrix(sheet, choices)
        case Spec():
            corpora = [source.sheet(s, progress) for s in source.sheets if identity(s) == "corpus"]
            corpus = next((each for each in corpora if isinstance(each, Table)), None)
            reading = read_template(sheet, corpus, choices)
        case None:
            raise refusal("empty")
    return replace(reading, sheet=name)


def propose_sheet(source: Source, choices: Choices, progress: Progress) -> Reading:
    """The one visible sheet that holds the most of what a check needs, or a question."""
    by_promise: dict[int, list[Reading]] = {}
    refusals = []
    for name in [name for name in source.sheets if name not in source.hidden]:
        try:
            reading = read_sheet(source, name, choices, progress)
        except InputError as error:
            refusals.append(error)
        else:
            sheet = source.sheet(name, progress)
            by_promise.setdefault(promise(reading, sheet, choices), []).append(reading)
    serious = [error for error in refusals if error.key != "reading.empty"]
    if not by_promise or (serious and not max(by_promise)):
        raise (serious or [refusal("empty")])[0]
    best = by_promise[max(by_promise)]
    if len(best) == 1:
        return best[0]
    names = listing([reading.sheet for reading in best])
    return Reading(question=InputError("reading.choose_sheet", "sheet", choices=names))


def promise(reading: Reading, sheet: object, choices: Choices) -> int:
    """2 for a sheet that may hold a classifier, 1 for a reference alone, 0 for anything else."""
    if not isinstance(sheet, Table):
        return 0 if choices.truth else 2
    if reading.question and reading.question.key == "reading.no_such_column":
        return 0
    labelled = sum(c.holds_labels and c.repeats for c in sheet.columns)
    if reading.predicted or reading.score:
        return 2
    return min(labelled, 2 if reading.question else 1)

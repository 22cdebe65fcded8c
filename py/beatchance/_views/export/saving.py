"""Exports written to disk, in the format that the file's name asks for."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from beatchance._questions.answer import Answer
from beatchance.errors import InputError
from beatchance.wording import Words

Destination = str | PathLike[str]
_SUFFIXES = {"report": (".html", ".xlsx"), "errors": (".csv", ".xlsx")}


def check_destination(field: str, destination: Destination, sources: Sequence[object]) -> None:
    path, (first, second) = Path(destination), _SUFFIXES[field]
    if path.suffix.lower() not in (first, second):
        raise InputError("saving.kind", field, first=first, second=second)
    named = [Path(source) for source in sources if isinstance(source, str | PathLike)]
    if path.exists() and any(source.exists() and path.samefile(source) for source in named):
        raise InputError("saving.is_source", field)


def save_report(
    destination: Destination, words: Words, answer: Answer, sources: Sequence[str]
) -> None:
    from beatchance._views.export.report import report
    from beatchance._views.export.workbook import workbook

    export = workbook if _is_workbook(destination) else report
    _write("report", destination, export(words, answer, [Path(each).name for each in sources]))


def save_errors(destination: Destination, answer: Answer) -> None:
    from beatchance._views.export.errors import errors_csv, errors_workbook

    export = errors_workbook if _is_workbook(destination) else errors_csv
    _write("errors", destination, export(answer))


def _is_workbook(destination: Destination) -> bool:
    return Path(destination).suffix.lower() == ".xlsx"


def _write(field: str, destination: Destination, content: bytes) -> None:
    try:
        Path(destination).write_bytes(content)
    except OSError as error:
        raise InputError("saving.unwritable", field, path=destination, why=error.strerror) from None

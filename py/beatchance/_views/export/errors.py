"""The rows that a classifier got wrong, with the user's own columns."""

from beatchance._questions.answer import Answer
from beatchance._views.export import spreadsheet
from beatchance.errors import InputError


def errors_csv(answer: Answer) -> bytes:
    return spreadsheet.as_csv(_rows(answer))


def errors_workbook(answer: Answer) -> bytes:
    rows = _rows(answer)
    if len(rows) > spreadsheet.MOST_ROWS:
        raise InputError("saving.too_many_rows", "errors", n=len(rows) - 1)
    return spreadsheet.as_workbook([spreadsheet.Sheet("beatchance", rows)])


def _rows(answer: Answer) -> list[list[str]]:
    if answer.reading is None:
        raise InputError("typed.no_file", "errors")
    heading, rows = answer.reading.error_rows(answer.call.keywords.get("threshold"))
    return [heading, *rows]

"""How each of the calculator's number fields is read."""

from collections.abc import Callable
from typing import Any

from beatchance._analyses.chance import METHODS
from beatchance._data.confusion import CELLS
from beatchance._questions import typed
from beatchance._questions.typed import Fields
from beatchance.errors import InputError

MOST_CLASSIFIERS = 10
ROWS = range(1, MOST_CLASSIFIERS + 1)

Reader = Callable[[str, str], Any]


def _amount(text: str, field: str) -> float:
    return float(typed.number(text, field, thousands=True))


def _share(text: str, field: str) -> float:
    return float(typed.percentage(text, field))


def _large_share(text: str, field: str) -> float:
    return float(typed.percentage(text, field, never_tiny=True))


def _one_or_each(reader: Reader) -> Reader:
    """One value, or one for each category with semicolons between them."""

    def read_list(text: str, field: str) -> Any:
        values = [reader(part, field) for part in text.split(";")]
        return values if len(values) > 1 else values[0]

    return read_list


_READERS: dict[str, Reader] = {
    **dict.fromkeys(("cases", "positives", "runs", "seed"), typed.count),
    **{f"{cell}{row}": typed.count for cell in CELLS for row in ("", *ROWS)},
    **dict.fromkeys(("level", "recall", "specificity", "power"), _large_share),
    **dict.fromkeys(("fp_cost", "fn_cost"), _amount),
    "accuracy": lambda text, field: typed.percentage(text, field, never_tiny=True),
    "threshold": lambda text, field: float(typed.number(text, field)),
    "prevalence": _share,
    "rate": _one_or_each(_share),
    "flagged": _one_or_each(typed.count),
}


def required(fields: Fields, *names: str) -> dict[str, Any]:
    return {name: _READERS[name](fields.text(name), name) for name in names}


def optional(fields: Fields, *names: str) -> dict[str, Any]:
    """The values that were given. The engine has the defaults for the rest."""
    return required(fields, *(name for name in names if name in fields))


def method_options(fields: Fields) -> dict[str, Any]:
    method = fields.choice("method", METHODS) or None
    return {"method": method, **optional(fields, "runs", "seed", "level")}


def unreadable(fields: Fields, needed: tuple[str, ...]) -> list[InputError]:
    """Every field at fault, so that the reader sees them all at once."""
    problems = []
    for name in _READERS:
        if name in fields or name in needed:
            try:
                required(fields, name)
            except InputError as problem:
                problems.append(problem)
    return problems

"""Ways to get the same answer again: the state of a link, and lines of Python."""

from collections.abc import Mapping
from typing import Any

from beatchance._analyses.chance import Chance
from beatchance._analyses.check import Check
from beatchance._data.confusion import CELLS, Confusion, Matrix
from beatchance._questions import NEEDS, category_lines
from beatchance._questions.answer import Answer
from beatchance._questions.typed import Fields
from beatchance._questions.values import MOST_CLASSIFIERS, method_options, optional, required

_MOST_CATEGORIES = 30
"""More would not fit in an address, nor be worth reading as code."""


def _cells(confusion: Confusion, row: object = "") -> dict[str, str]:
    return {f"{cell}{row}": str(getattr(confusion, cell)) for cell in CELLS}


def _reference_state(chance: Chance, rate: tuple[float, ...] | None) -> dict[str, str]:
    if chance.counts:
        state = {"have": "categories", "categories": category_lines.write(zip(chance.counts))}
    else:
        state = {"have": "size", "cases": str(chance.cases), "positives": str(chance.positives)}
    shares = rate[: len(rate) if chance.counts else 1] if rate else ()
    return state | ({"rate": ";".join(f"{100 * s:.12g}" for s in shares)} if shares else {})


def file_state(fields: Fields, answer: Answer) -> dict[str, str] | None:
    """A file's counts as typed fields, without its names or rows. None when they do not fit."""
    result, content = answer.result, answer.reading and answer.reading.content
    confusion = getattr(result, "confusion", None)
    if isinstance(confusion, Confusion):
        return {"have": "matrix", **_cells(confusion)}
    if isinstance(confusion, Matrix) and 1 < len(confusion.labels) <= _MOST_CATEGORIES:
        return {"have": "categories", "categories": category_lines.write(confusion.matrix)}
    if isinstance(result, Chance):
        return _reference_state(
            result, None if "rate" in fields else getattr(content, "rate", None)
        )
    if not isinstance(content, dict) or len(content) > MOST_CLASSIFIERS:
        return None
    state = {"have": "several"}
    for row, each in enumerate(content.values(), 1):
        if not isinstance(each, Confusion):
            return None
        state |= _cells(each, row)
    return state


def _call(function: str, *first: object, **options: Any) -> str:
    given = [*map(repr, first), *(f"{k}={v!r}" for k, v in options.items() if v is not None)]
    if len(", ".join(given)) < 60:
        return f"print({function}({', '.join(given)}))"
    return f"print({function}(\n" + "".join(f"    {each},\n" for each in given) + "))"


def _chance_call(chance: Chance, options: Mapping[str, Any]) -> str:
    size = {"cases": chance.cases, "positives": chance.positives}
    reference = {"counts": chance.counts} if chance.counts else size
    own_rate = (chance.positives or 0) / chance.cases
    own = tuple(n / chance.cases for n in chance.counts) if chance.counts else own_rate
    rate = chance.rate if chance.model == "informed" and chance.rate != own else None
    return _call(
        "chance", **reference, model=chance.model, rate=rate, flagged=chance.flagged, **options
    )


def _result_call(fields: Fields, answer: Answer) -> str:
    result, reading, have = answer.result, answer.reading, fields.text("have")
    if have in ("claim", "plan"):
        values = required(fields, *NEEDS[have]) | optional(fields, "level", "power")
        if have == "claim":
            values["accuracy"] = str(values["accuracy"])
        return _call(have, **values)
    options = method_options(fields) | optional(fields, "fp_cost", "fn_cost")
    if reading and (reading.score or not file_state(fields, answer)):
        return _call(
            "check_file",
            fields.text("filename") or "data.csv",
            sheet=reading.sheet or None,
            truth=reading.truth or None,
            predicted=list(reading.predicted) or None,
            score=reading.score or None,
            positive=list(reading.positive),
            threshold=getattr(result, "threshold", None),
            swap="swap" in fields or None,
            **options,
        )
    if isinstance(result, Check):
        return _call("check", result.confusion, **options)
    checks: Mapping[str, Check] = getattr(result, "checks", {})
    return _call("compare", {name: each.confusion for name, each in checks.items()}, **options)


def python_lines(fields: Fields, answer: Answer) -> str:
    result = answer.result
    calls = [] if isinstance(result, Chance) else [_result_call(fields, answer)]
    calls += [_chance_call(chance, method_options(fields)) for chance in answer.backdrop]
    names = [call.split("(")[1] for call in calls]
    if names[0] in ("check", "compare"):
        checks = getattr(result, "checks", {"": result})
        names += [type(each.confusion).__name__ for each in checks.values()]
    return "\n".join([f"from beatchance import {', '.join(sorted(set(names)))}", "", *calls])

"""From fields as they were typed, on a page or on the command line, to a result."""

import beatchance
from beatchance._data.confusion import CELLS, Confusion, Matrix
from beatchance._data.progress import Progress, unwatched
from beatchance._questions import category_lines, judging
from beatchance._questions.answer import Answer
from beatchance._questions.typed import Fields
from beatchance._questions.values import ROWS, optional, required
from beatchance.errors import InputError
from beatchance.wording import quoted

NEEDS = {
    "size": ("cases", "positives"),
    "matrix": CELLS,
    "file": (),
    "claim": ("cases", "positives", "accuracy"),
    "several": (),
    "categories": (),
    "plan": ("prevalence", "recall", "specificity"),
}
"""What a person may have, and the number fields that each needs."""


def ask(
    fields: Fields,
    upload: bytes | None = None,
    progress: Progress = unwatched,
    *,
    alone: bool = False,
) -> Answer:
    """With `alone`, a question about chance gets only the model that it names."""
    have = fields.choice("have", NEEDS, "matrix")
    values = required(fields, *NEEDS[have])
    match have:
        case "size":
            return judging.reference_answer(fields, alone=alone, **values)
        case "matrix":
            return judging.classifier_answer(fields, Confusion(**values))
        case "claim":
            return Answer(beatchance.claim(**values, **optional(fields, "level")))
        case "plan":
            return Answer(beatchance.plan(**values, **optional(fields, "level", "power")))
        case "several":
            return judging.comparison_answer(fields, _classifiers(fields))
        case "categories":
            return _categories(fields, alone)
    from beatchance._questions import upload as files

    return files.answer(fields, files.read(fields, upload or b"", progress), alone=alone)


def _classifiers(fields: Fields) -> dict[str, Confusion]:
    classifiers: dict[str, Confusion] = {}
    for row in ROWS:
        cells = [f"{cell}{row}" for cell in CELLS]
        if any(cell in fields for cell in cells):
            name = fields.text(f"name{row}") or str(row)
            if name in classifiers:
                raise InputError("typed.repeated_name", f"name{row}", name=quoted(name))
            counts = dict(zip(CELLS, required(fields, *cells).values(), strict=True))
            try:
                classifiers[name] = Confusion(**counts)
            except InputError as problem:
                problem.field = f"{problem.field if problem.field in CELLS else 'name'}{row}"
                raise
            first, *_ = classifiers.values()
            if classifiers[name].counts != first.counts:
                sizes = {"positives": first.positives, "negatives": first.negatives}
                raise InputError("typed.other_set", f"name{row}", **sizes)
    return classifiers


def _categories(fields: Fields, alone: bool) -> Answer:
    labels, rows = category_lines.parse(fields.text(category_lines.FIELD))
    try:
        if len(rows[0]) == 1:
            counts = [count for (count,) in rows]
            return judging.reference_answer(fields, alone=alone, counts=counts, labels=labels)
        return judging.classifier_answer(fields, Matrix(labels=labels, matrix=rows))
    except InputError as problem:
        if problem.field in ("counts", "labels", "matrix"):
            problem.field = category_lines.FIELD
        raise

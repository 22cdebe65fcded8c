"""Answers about a reference or a classifier, whether it was typed or read from a file."""

from collections.abc import Mapping
from typing import Any

import beatchance
from beatchance._analyses.chance import MODELS, Chance, chance
from beatchance._analyses.check import Check, check
from beatchance._data.confusion import Confusion, Matrix
from beatchance._questions.answer import Answer
from beatchance._questions.typed import Fields
from beatchance._questions.values import method_options, optional

_OWN_OPTION = {"informed": ("rate",), "matched": ("flagged",)}
_QUICK_CATEGORIES = 50
"""With more, a second simulation would double a wait of seconds, so it is made only on request."""


def _chance(
    fields: Fields, model: str, reference: Mapping[str, Any], alone: bool = False
) -> Chance:
    """Beside other models, each takes only its own option. Alone, it refuses another's."""
    own = _OWN_OPTION.get(model, ())
    given = {name: value for name, value in reference.items() if name != "rate" or name in own}
    typed = optional(fields, *(("rate", "flagged") if alone else own))
    return chance(model=model, **given | typed, **method_options(fields))


def reference_answer(fields: Fields, *, alone: bool, **reference: Any) -> Answer:
    """The bands of the chosen model and, unless it is wanted alone, informed and uniform too."""
    model = fields.choice("model", MODELS, "informed")
    if alone:
        return Answer(_chance(fields, model, reference, alone))
    models = dict.fromkeys(("informed", "uniform", model))
    each = {name: _chance(fields, name, reference) for name in models}
    return Answer(each[model], tuple(each.values()))


def check_options(fields: Fields) -> dict[str, Any]:
    return method_options(fields) | optional(fields, "fp_cost", "fn_cost")


def backdrop(fields: Fields, checked: Check) -> tuple[Chance, ...]:
    """The chance that the metrics are set against. The verdict always comes from matched chance."""
    categories = len(checked.chance.counts or ())
    quick = categories <= _QUICK_CATEGORIES or "rate" in fields
    model = fields.choice("model", MODELS, "informed" if quick else "matched")
    # A Matrix of two has no positive category, which `chance` would take its first to be.
    if model == "matched" or categories in (1, 2):
        return (checked.chance,)
    reference = {"counts": checked.confusion.counts, "labels": checked.chance.labels}
    return (_chance(fields, model, reference),)


def classifier_answer(fields: Fields, confusion: Confusion | Matrix) -> Answer:
    checked = check(confusion, **check_options(fields))
    return Answer(checked, backdrop(fields, checked))


def comparison_answer(fields: Fields, classifiers: Mapping[str, Confusion | Matrix]) -> Answer:
    return Answer(beatchance.compare(classifiers, **check_options(fields)))

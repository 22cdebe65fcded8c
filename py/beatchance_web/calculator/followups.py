"""The fields that stand inside the answer, each above the part that answers it.

They are outside the markup that a reply replaces, so typing in them is never interrupted.
"""

from collections.abc import Callable

from htpy import Node, details, div, input, label, p, summary

from beatchance._analyses.options import METHODS, Options
from beatchance._views.controls import described, error_slot, select_field, text_field
from beatchance.wording import Words
from beatchance_web.calculator.fields import kinds_with, number_field, only_for
from beatchance_web.calculator.targets import target_rows


def _option(name: str, content: Node, class_: str = "") -> Node:
    """A plan has fields of its own for the names that it shares with these."""
    return only_for((kind for kind in kinds_with(name) if kind != "plan"), content, class_)


def _threshold(words: Words) -> Node:
    fixed = input(described("fixed_threshold"), type="checkbox", value="1")
    return div(".explorer", data_strip=True, data_for="file", hidden=True)[
        div(".slide")[
            text_field("threshold", words("form.threshold"), keyboard="text"),
            input("#cut", type="range", aria_label=words("form.slider"), autocomplete="off"),
        ],
        label(".tick")[fixed, words("form.fixed_threshold")],
        error_slot("fixed_threshold"),
    ]


def _tried(words: Words) -> Node:
    tried = number_field(words, "tried", default="1", hint=words("form.tried_hint"))
    return _option("tried", details("#attempts")[summary[words("form.attempts")], tried], "short")


def _target(words: Words) -> Node:
    return _option("require", target_rows(words, "require"))


def _prevalence(words: Words) -> Node:
    such_as = words("aim.such_as", example=words.percent(0.005))
    field = number_field(words, "prevalence", default=such_as)
    return _option("prevalence", [field, div(data_region="prevalence_notation")], "short")


def _costs(words: Words) -> Node:
    fields = [
        number_field(words, name, default=words("aim.such_as", example=example))
        for name, example in {"fp_cost": 5, "fn_cost": 20}.items()
    ]
    return _option("fp_cost", fields, "two")


FIELDS_ABOVE: dict[str, Callable[[Words], Node]] = {
    "threshold": _threshold,
    "target": _target,
    "in_use": _prevalence,
    "costs": _costs,
}
FIELDS_BELOW: dict[str, Callable[[Words], Node]] = {"chance": _tried}


def settings(words: Words, notices: Node) -> Node:
    """What a statistician may want to change, and nobody else needs to see."""
    methods = {"": words("form.automatic")} | {name: words(f"form.{name}") for name in METHODS}
    usual = Options()
    fields = {
        "level": number_field(words, "level", default=words.number(100 * usual.level)),
        "power": number_field(words, "power", default=words.number(100 * usual.power)),
        "method": select_field("method", words("form.method"), methods),
        "runs": number_field(words, "runs", default=words.count(usual.runs)),
        "seed": number_field(words, "seed", default=words.count(usual.seed)),
    }
    rate = number_field(words, "rate", default=words("form.own_rate"), hint=words("form.rate_hint"))
    return details("#settings.options", data_strip=True)[
        summary[words("form.options")],
        p(".note")[words("form.options_hint")],
        div(".two")[[only_for(kinds_with(name), field) for name, field in fields.items()]],
        only_for(kinds_with("rate"), [rate, div(data_region="rate_notation")]),
        notices,
    ]

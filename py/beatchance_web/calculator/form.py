"""The calculator's fields. Each shows only for the kinds of input named in its `data-for`."""

from collections.abc import Mapping

from htpy import (
    Element,
    Node,
    button,
    details,
    div,
    fieldset,
    input,
    label,
    legend,
    p,
    summary,
    textarea,
)

from beatchance._questions import NEEDS
from beatchance._questions.values import ROWS
from beatchance._views import controls
from beatchance._views.controls import described, error_slot, field, select_field, text_field
from beatchance._views.parts import outcome_mark
from beatchance.reading.limits import MAX_BYTES
from beatchance.wording import Words

_COMMON, _RARER = list(NEEDS)[:4], list(NEEDS)[4:]
_BOXES = ("tp", "fn", "fp", "tn")
_SIMULATED = "size matrix file several categories"
_STARTING = {"accuracy": "96", "prevalence": "5", "recall": "80", "specificity": "90"}


def only_for(kinds: str, content: Node, kind: str = "") -> Element:
    return div(class_=kind, data_for=kinds, hidden="matrix" not in kinds)[content]


def _typed(words: Words, name: str, value: str = "", default: str | None = None) -> Element:
    whole = name in ("cases", "positives", "runs", "seed")
    return text_field(
        name,
        words(f"form.{name}"),
        value or _STARTING.get(name, ""),
        keyboard="numeric" if whole else "decimal",
        placeholder=default,
    )


def _have(words: Words) -> Node:
    def buttons(kinds: list[str]) -> Node:
        return controls.choice_buttons("have", {k: words(f"have.{k}") for k in kinds}, ["matrix"])

    return fieldset(".have")[
        legend[words("form.have")],
        buttons(_COMMON),
        details[summary[words("form.more")], buttons(_RARER)],
        error_slot("have"),
    ]


def _four_counts(words: Words, start: Mapping[str, str]) -> Node:
    boxes = [
        text_field(
            cell,
            (outcome_mark(cell), " ", words(f"outcome.{cell}")),
            start[cell],
            hint=words(f"form.{cell}"),
        )
        for cell in _BOXES
    ]
    return fieldset(".counts")[
        legend[
            only_for("matrix", words("form.counts")), only_for("size", words("form.add_counts"))
        ],
        div(".two")[boxes],
    ]


def _file(words: Words) -> Node:
    formats = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"
    return [
        div(".drop")[
            label(".button.primary")[
                words("file.choose"),
                input("#file.unseen", type="file", accept=formats, data_most=MAX_BYTES),
            ],
            p(".note")[words("file.drop")],
            p(".chosen", data_pasted=words("file.pasted")),
        ],
        error_slot("file"),
        div(".field")[
            label(for_="paste")[words("file.paste")],
            textarea("#paste", rows=3, spellcheck="false", wrap="off"),
        ],
        div(data_region="picker"),
    ]


def _several(words: Words) -> Node:
    def classifier(row: int) -> Node:
        # A placeholder lets the style sheet tell a used row, and so show the next.
        counts = [
            text_field(f"{cell}{row}", words(f"outcome.{cell}"), placeholder=" ") for cell in _BOXES
        ]
        name = text_field(f"name{row}", words("form.name"), keyboard="text", placeholder=" ")
        return fieldset(".classifier")[
            legend[words("form.classifier", row=row)], name, div(".two")[counts]
        ]

    return [p(".note")[words("form.several")], [classifier(row) for row in ROWS]]


def _categories(words: Words) -> Node:
    box = textarea(
        described("categories"),
        rows=5,
        spellcheck="false",
        placeholder=words("form.categories_example"),
    )
    return field("categories", words("form.categories"), box, words("form.categories_hint"))


def _options(words: Words) -> Node:
    methods = {"": words("form.automatic")} | {
        m: words(f"form.{m}") for m in ("exact", "simulation")
    }
    return details(".options")[
        summary[words("form.options")],
        div(".two")[
            only_for("matrix file several", _typed(words, "fp_cost")),
            only_for("matrix file several", _typed(words, "fn_cost")),
            only_for(_SIMULATED, select_field("method", words("form.method"), methods)),
            _typed(words, "level", default="95"),
            only_for(_SIMULATED, _typed(words, "runs", default=words.count(10_000))),
            only_for(_SIMULATED, _typed(words, "seed", default="0")),
        ],
        only_for(
            "size matrix file categories", _typed(words, "rate", default=words("form.own_rate"))
        ),
    ]


def form(words: Words, start: Mapping[str, str], presets: Mapping[str, str]) -> Node:
    totals = [_typed(words, name, start[name]) for name in NEEDS["size"]]
    plan = [*(_typed(words, name) for name in NEEDS["plan"]), _typed(words, "power", default="80")]
    examples = [
        button(type="button", data_preset=query)[words(f"preset.{name}")]
        for name, query in presets.items()
    ]
    return [
        _have(words),
        only_for("claim", _typed(words, "accuracy")),
        only_for("size matrix claim", totals, "two totals"),
        only_for("size matrix", _four_counts(words, start)),
        only_for("file", _file(words)),
        only_for("several", _several(words)),
        only_for("categories", _categories(words)),
        only_for("plan", plan, "two"),
        div(".extras")[
            fieldset(".presets")[legend[words("form.presets")], div(".actions")[examples]],
            _options(words),
        ],
    ]

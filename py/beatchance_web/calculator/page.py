"""The calculator's markup, opening on an example."""

from urllib.parse import urlencode

from htpy import Node, button, div, input, noscript, p, progress
from markupsafe import Markup

from beatchance._data.confusion import CELLS, Confusion
from beatchance._views.controls import error_slot, text_field
from beatchance.wording import Words
from beatchance_web import examples
from beatchance_web.articles.threshold.emails import stock_confusion
from beatchance_web.calculator.form import form
from beatchance_web.calculator.replies import answer
from beatchance_web.messages import Request


def _presets(words: Words) -> dict[str, dict[str, str]]:
    def matrix(confusion: Confusion) -> dict[str, str]:
        return {"have": "matrix"} | {cell: words.count(getattr(confusion, cell)) for cell in CELLS}

    def size(have: str, cases: int, positives: int) -> dict[str, str]:
        return {"have": have, "cases": words.count(cases), "positives": words.count(positives)}

    claim = {"accuracy": words.number(100 * examples.FACTORY_CLAIM)}
    return {
        "applications": matrix(examples.evaluator(examples.EVALUATOR_MATCHES["B"])),
        "review": size("size", examples.REVIEW_REFERENCES, examples.REVIEW_RELEVANT),
        "factory": size("claim", examples.FACTORY_PARTS, examples.FACTORY_DEFECTS) | claim,
        "emails": matrix(stock_confusion()),
    }


def _work(words: Words) -> Node:
    return div(".work")[
        p(".working")[words("calculator.working")],
        div(".long", hidden=True)[
            progress(aria_label=words("calculator.working")),
            button(".cancel", type="button")[words("calculator.cancel")],
        ],
        [
            div(class_=outcome, hidden=True, role="alert")[
                p[words(f"calculator.{outcome}")],
                button(".again", type="button")[words("calculator.again")],
            ]
            for outcome in ("cancelled", "broken")
        ],
    ]


def render(words: Words) -> Node:
    presets = _presets(words)
    example = answer(Request(words, presets["applications"]))

    def region(name: str, first: Node = None) -> Node:
        return div(data_region=name)[first, Markup(str(example.regions[name]))]

    start = {**presets["applications"], **example.values}
    threshold = div(".explorer", hidden=True)[
        text_field("threshold", words("scores.flag_from"), keyboard="text"),
        input("#cut", type="range", aria_label=words("scores.threshold")),
    ]
    return [
        div(".question")[
            noscript[p(".error")[words("calculator.no_script")]],
            form(words, start, {name: urlencode(state) for name, state in presets.items()}),
            div(".glance", aria_hidden="true")[region("glance")],
        ],
        div(".results")[
            _work(words),
            error_slot(""),
            region("lead", p(".note")[words("calculator.example")]),
            threshold,
            button(".unfold", type="button", aria_expanded="false")[words("calculator.unfold")],
            region("rest"),
            region("takeaway"),
        ],
    ]

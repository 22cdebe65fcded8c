"""The form in which the reader changes the emails or brings cases of their own."""

from htpy import Element, button, details, div, input, li, p, span, summary, template, textarea, ul

from beatchance._views.controls import described, error_slot, field, text_field
from beatchance.wording import Words
from beatchance_web.articles.threshold.deck import MAX_CASES, START, STOCK, Case, Deck
from beatchance_web.articles.threshold.steps import STEPS


def _row(words: Words, key: str, case: Case) -> Element:
    subject, score = f"subject{key}", f"score{key}"
    typed = {"type": "text", "autocomplete": "off"}
    return li[
        input(described(subject), typed, value=case.written(words), aria_labelledby="subjects"),
        input(
            described(score),
            typed,
            value=case.written_score(words),
            inputmode="decimal",
            aria_labelledby=f"scores {subject}",
        ),
        input(
            type="checkbox",
            name=f"truth{key}",
            checked=case.positive,
            aria_labelledby=f"truths {subject}",
        ),
        button(type="button", data_do="remove", aria_labelledby=f"removals {subject}")["×"],
        error_slot(subject),
        error_slot(score),
    ]


def rows(words: Words, deck: Deck) -> Element:
    return ul[[_row(words, str(key), case) for key, case in enumerate(deck.cases, start=1)]]


def truth_heading(words: Words, deck: Deck) -> Element:
    return span[deck.name(words, True)]


def _button(words: Words, action: str, hidden: bool = False) -> Element:
    return button(type="button", data_do=action, hidden=hidden)[words(f"editor.{action}")]


def markup(words: Words) -> Element:
    heading = div(".heading")[
        span("#subjects")[words("editor.subject")],
        span("#scores")[words("editor.score")],
        span("#truths", data_region="truth")[truth_heading(words, STOCK)],
        span("#removals", hidden=True)[words("editor.remove")],
    ]
    names = [
        text_field(
            name,
            words(f"editor.{name}"),
            keyboard="text",
            placeholder=words(f"editor.{name}_example"),
        )
        for name in ("positive", "negative")
    ]
    pasted = textarea(described("list"), rows=4, placeholder=words("editor.list_example"))
    return details("#editor.needs-script")[
        summary[words("editor.open")],
        div(".fields")[
            heading,
            div(".rows")[rows(words, STOCK)],
            template[_row(words, "@", Case("", STEPS[START], positive=False))],
            div(".error", data_error=""),
            div(".actions")[
                _button(words, "add"), _button(words, "reset"), _button(words, "undo", hidden=True)
            ],
            p[words.html("editor.own", most=MAX_CASES)],
            div(".names")[names],
            field("list", words("editor.list"), pasted, words("editor.list_hint")),
            div(".actions")[_button(words, "paste"), _button(words, "swap")],
            p(".note")[words("editor.shared")],
        ],
    ]

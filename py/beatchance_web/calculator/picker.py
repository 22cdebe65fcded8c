"""What was proposed for a file's sheet, columns and positive label, open to change."""

from htpy import Node, details, div, input, label, p, summary

from beatchance._views.controls import choice_field, select_field
from beatchance._views.parts import data_table
from beatchance._views.reading import how_it_was_read
from beatchance.reading import Reading
from beatchance.wording import Words, quoted

_PREVIEW_COLUMNS = 12


def _resets(names: str, control: Node) -> Node:
    """Changing this control has those later choices proposed afresh."""
    return div(data_resets=names)[control]


def _columns(words: Words, reading: Reading) -> Node:
    columns = {name: quoted(name) for name in reading.columns}
    others = {name: text for name, text in columns.items() if name != reading.truth}
    unchosen = {} if reading.truth else {"": words("file.unchosen")}
    truth = select_field("truth", words("file.truth"), unchosen | columns, reading.truth)
    predicted = choice_field(
        "predicted", words("file.predicted"), others, reading.predicted, "checkbox"
    )
    score = select_field(
        "score", words("file.score"), {"": words("file.no_score")} | others, reading.score
    )
    return [
        _resets("predicted score positive threshold", truth),
        others and [_resets("score", predicted), _resets("predicted threshold", score)],
    ]


def _preview(words: Words, reading: Reading) -> Node:
    head, *rows = (
        [quoted(cell) or "–" for cell in row[:_PREVIEW_COLUMNS]]
        for row in (reading.columns, *reading.preview)
    )
    return details("#preview", open=True)[
        summary[words("file.preview")], data_table(words("file.preview"), head, rows)
    ]


def picker(words: Words, reading: Reading, swapped: bool = False) -> Node:
    sheets = {name: name for name in reading.sheets}
    unchosen = {} if reading.sheet else {"": words("file.unchosen")}
    sheet = select_field("sheet", words("file.sheet"), unchosen | sheets, reading.sheet)
    labels = {name: f"{quoted(name)} ({words.count(n)})" for name, n in reading.labels.items()}
    swap = input("#swap", type="checkbox", name="swap", value="1", checked=reading.choices.swap)
    return [
        len(sheets) > 1 and _resets("truth predicted score positive swap threshold", sheet),
        reading.columns and _preview(words, reading),
        reading.kind == "columns" and reading.columns and _columns(words, reading),
        reading.kind == "matrix" and div(".choices")[label[swap, words("file.swap")]],
        labels
        and choice_field("positive", words("file.positive"), labels, reading.positive, "checkbox"),
        len(labels) > 2 and p(".note")[words("file.positive_hint")],
        reading.content is not None and p(".read")[" ".join(how_it_was_read(words, reading))],
    ]

"""What a person leaves with: a link, a paragraph, Python lines and files."""

import base64
from collections.abc import Sequence

from htpy import Node, button, div, h2, h3, input, label, p, pre, section, span

from beatchance._analyses.chance import Chance
from beatchance._questions.answer import Answer
from beatchance._questions.typed import Fields
from beatchance._views.export import images
from beatchance._views.export import paragraph as methods
from beatchance._views.reading import how_it_was_read
from beatchance._views.view import Setting, View
from beatchance.wording import Words
from beatchance_web.calculator.reproduce import file_state, python_lines
from beatchance_web.messages import Request

DOWNLOADS = ("report", "workbook", "chart")
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _copy(words: Words, target: str) -> Node:
    copy = button(
        id=f"copy-{target}",
        type="button",
        data_copy=target,
        data_done=words("takeaway.copied"),
        data_refused=words("takeaway.selected"),
    )[words(f"takeaway.copy_{target}")]
    return div(".actions.needs-script")[copy, span(".note")]


def _download(action: str, text: str, **extra: str) -> Node:
    name = "-".join([action, *extra.values()])
    return button(id=f"get-{name}", type="button", data_download=action, **extra)[text]


def _link(words: Words, fields: Fields, answer: Answer) -> Node:
    if answer.reading and not file_state(fields, answer):
        return p(".note")[words("takeaway.no_link")]
    about = "link_scores" if answer.reading and answer.reading.score else "link_about"
    return [
        div(".field")[
            label(for_="link")[words("takeaway.link")], input("#link", type="text", readonly=True)
        ],
        p(".note")[words(f"takeaway.{about}")],
        _copy(words, "link"),
    ]


def _chart_buttons(words: Words, name: str) -> Node:
    title = words(f"chart.{name}")
    return div(".actions.image", role="group", aria_label=title)[
        p[title],
        [
            _download("chart", kind.upper(), data_name=name, data_format=kind)
            for kind in ("svg", "png")
        ],
    ]


def takeaway(setting: Setting, fields: Fields, answer: Answer, markup: str) -> Node:
    words = setting.words
    return section(".takeaway")[
        h2[words("takeaway.title")],
        _link(words, fields, answer),
        h3[words("takeaway.methods")],
        p("#methods.quote")[methods.paragraph(setting, answer.result)],
        _copy(words, "methods"),
        h3[words("takeaway.code")],
        pre("#code.quote")[python_lines(fields, answer)],
        _copy(words, "code"),
        div(".needs-script")[
            h3[words("takeaway.files")],
            div(".actions")[[_download(name, words(f"takeaway.{name}")) for name in DOWNLOADS[:2]]],
            [_chart_buttons(words, name) for name in images.chart_names(markup)],
            p(".note.framed")[words("takeaway.framed")],
        ],
    ]


def _chances(answer: Answer) -> Sequence[Chance]:
    checked = getattr(answer.result, "at_threshold", answer.result)
    own = checked if isinstance(checked, Chance) else getattr(checked, "chance", None)
    return list({each.model: each for each in (own, *answer.backdrop) if each}.values())


def download(request: Request, setting: Setting, answer: Answer, view: View) -> dict[str, str]:
    """A file for the page or the command line to save."""
    words, fields = setting.words, Fields(request.fields)
    read = how_it_was_read(words, answer.reading) if answer.reading else []
    paragraph, code = methods.paragraph(setting, answer.result), python_lines(fields, answer)
    if request.action == "chart":
        markup = str(div[view.rest])
        chart = fields.choice("chart", images.chart_names(markup))
        image = images.standalone(markup, chart, words(f"chart.{chart}"))
        name, kind, content = f"beatchance-{chart}.svg", "image/svg+xml", image.encode()
    elif request.action == "report":
        from beatchance._views.export.report import report

        body = [read and p[" ".join(read)], view.lead, view.rest]
        name, kind, content = "beatchance.html", "text/html", report(words, body, paragraph, code)
    else:
        from beatchance._views.export.workbook import workbook

        name, kind = "beatchance.xlsx", _XLSX
        content = workbook(
            words,
            notes=[view.headline, view.summary, *read, paragraph, code],
            inputs={field: text for field, text in request.fields.items() if text},
            result=answer.result,
            chances=_chances(answer),
            progress=request.progress,
        )
    return {"name": name, "type": kind, "base64": base64.b64encode(content).decode()}

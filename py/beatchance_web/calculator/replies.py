"""The calculator's live part: from its fields to what the page shows, or to a file."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, fragment, p

from beatchance._questions.answer import Answer
from beatchance._questions.fields import CHOICES, Fields
from beatchance._questions.parse import choices_of, unreadable
from beatchance._views.view import SECTIONS, Section
from beatchance.errors import InputError
from beatchance.wording import Words
from beatchance_web.calculator import choices, takeaway
from beatchance_web.calculator.asking import Asked, ask, checks_of, lacks_a_cost, unfinished_rows
from beatchance_web.messages import Reply, Request

REGIONS = (
    *("picker", "glance", "lead", "paper", "downloads"),
    *("plan_notation", "prevalence_notation", "rate_notation"),
    *SECTIONS,
    *(f"{name}_question" for name in SECTIONS),
)
_NOTHING_YET = ("limit.no_classifiers", "typed.no_categories", "typed.no_file")


def answer(request: Request) -> Reply:
    fields = Fields(request.fields)
    if request.action:
        from beatchance_web.calculator.downloads import download

        asked = ask(request, fields)
        return Reply(data=download(request, asked.answer, asked.view.charts))
    picker = None
    try:
        picker = _picker(request, fields)
        reply = _shown(request.words, fields, ask(request, fields))
    except InputError as problem:
        reply = _refused(request, fields, problem)
    regions: dict[str, Any] = {**reply.regions, "picker": picker}
    return reply._replace(regions={name: fragment[regions.get(name)] for name in REGIONS})


def _picker(request: Request, fields: Fields) -> Node:
    if request.upload is None:
        return None
    from beatchance_web.calculator.picker import picker

    return picker(request.words, request.upload.read(choices_of(fields), request.progress))


def _messages(words: Words, problems: list[InputError]) -> dict[str, str]:
    return {problem.field: problem.message(words) for problem in problems}


def _shown(words: Words, fields: Fields, asked: Asked) -> Reply:
    answered, view, slips = asked
    sums = choices.sums_of(answered) if fields.text("have") == "matrix" else {}
    filenames = fields.text("filenames").splitlines()
    has_rows = bool(answered.reading and answered.reading.has_rows)
    slider = _slider(words, answered)
    # Several scores share one threshold, which their view has no section for.
    sections = {"threshold": Section(words("scores.threshold_question"))} if slider else {}
    sections |= view.sections
    regions = {
        **_sections(words, fields, answered, sections),
        **choices.notations(fields, slips),
        "glance": view.headline,
        "lead": [
            choices.other_totals(words, fields, sums),
            [p(".aside")[words("calculator.unfinished", row=n)] for n in unfinished_rows(fields)],
            slips and p(".aside")[words("calculator.left_out")],
            view.lead,
            choices.unanswered(words, answered),
        ],
        "paper": "paper" in fields and takeaway.paper(words, answered, filenames),
        "downloads": takeaway.downloads(words, view.charts, has_rows=has_rows),
    }
    errors = _messages(words, slips)
    values = {name: words.count(total) for name, total in sums.items()}
    return Reply(
        regions,
        errors,
        values={"threshold": slider["threshold"]} if slider else values,
        state=_link_state(answered),
        say=" ".join(filter(None, [*errors.values(), view.headline, view.summary])),
        data={
            "sections": list(sections),
            "metrics": _metrics(answered),
            "slider": slider,
            "classifiers": len(checks_of(answered)),
        },
    )


def _sections(
    words: Words, fields: Fields, answered: Answer, sections: Mapping[str, Section]
) -> Mapping[str, Node]:
    first = {
        "costs": lacks_a_cost(fields) and p(".note")[words("calculator.other_cost")],
        "pairs": choices.baseline(words, fields, answered),
    }
    regions: dict[str, Node] = {}
    for name, section in sections.items():
        regions |= {f"{name}_question": section.heading, name: [first.get(name), section.body]}
    return regions


def _metrics(answered: Answer) -> list[str]:
    """Those that can have a target."""
    every = [getattr(check, "metrics", {}) for check in checks_of(answered).values()]
    return [name for name in every[0] if all(name in each for each in every)]


def _link_state(answered: Answer) -> dict[str, str] | None:
    if not answered.reading:
        return None
    from beatchance._questions.link import link_state

    return link_state(answered)


def _slider(words: Words, answered: Answer) -> dict[str, Any] | None:
    if not (answered.reading and answered.reading.scores):
        return None
    from beatchance_web.calculator.stops import stops

    scored = next(check for check in checks_of(answered).values() if hasattr(check, "curve"))
    return stops(words, scored, in_percent=answered.reading.percent_scores)


def _prompt(words: Words, key: str) -> dict[str, Node]:
    return {"lead": p(".prompt")[words(f"calculator.{key}")]}


def _refused(request: Request, fields: Fields, problem: InputError) -> Reply:
    words, have = request.words, fields.text("have")
    problems = list({each.field: each for each in (problem, *unreadable(fields))}.values())
    if problem.key in _NOTHING_YET:
        return Reply(_prompt(words, f"start_{have}"))
    if have == "matrix" and all(each.key == "typed.empty" for each in problems):
        return _unfinished_matrix(request, fields, problems)
    notations = choices.notations(fields, problems)
    is_question = notations or problem.field in CHOICES
    # A damaged link has nothing in the form to put right.
    prompt = {} if have == "summary" else _prompt(words, "asked" if is_question else "fix")
    regions = prompt | notations
    return Reply(regions, _messages(words, problems), say=problem.message(words))


def _unfinished_matrix(request: Request, fields: Fields, empty: list[InputError]) -> Reply:
    """While the four counts are being typed, the two totals keep their bands."""
    words, size = request.words, fields.but(have="size")
    errors = _messages(words, empty) if len(empty) == 1 else {}
    try:
        return _shown(words, size, ask(request, size))._replace(errors=errors)
    except InputError:
        return Reply(_prompt(words, "start_matrix"), errors)

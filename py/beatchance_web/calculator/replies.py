"""The calculator's live part: from its fields to what the page shows, or to a file."""

from typing import Any

from htpy import fragment, p

from beatchance import _questions as questions
from beatchance._analyses.check import Check
from beatchance._data.confusion import Confusion
from beatchance._questions import values
from beatchance._questions.answer import Answer
from beatchance._questions.typed import Fields
from beatchance._views.present import view_of
from beatchance._views.reading import how_it_was_read
from beatchance._views.view import Setting
from beatchance.errors import InputError
from beatchance.wording import Words, catalogue
from beatchance_web.calculator import takeaway
from beatchance_web.calculator.reproduce import file_state
from beatchance_web.messages import Reply, Request

_TOTALS = questions.NEEDS["size"]


def answer(request: Request) -> Reply:
    fields = Fields(request.fields)
    if request.action:
        return Reply(data=_without_page(request, fields))
    if fields.text("have") == "file":
        return _about_file(request, fields)
    try:
        return _shown(request.words, fields, questions.ask(fields))
    except InputError as problem:
        return _refused(request.words, fields, problem)


def _setting(words: Words, fields: Fields, answered: Answer) -> Setting:
    metrics = catalogue(words.lang)["meaning"]
    return Setting(words, answered.backdrop, fields.choice("metric", metrics))


def _without_page(request: Request, fields: Fields) -> Any:
    words, alone = request.words, request.action in ("json", "text")
    answered = questions.ask(fields, request.upload, request.progress, alone=alone)
    reading = answered.reading
    if request.action == "json":
        return answered.result.to_dict() | ({"reading": _choices(reading)} if reading else {})
    setting = _setting(words, fields, answered)
    view = view_of(setting, answered.result)
    if request.action == "text":
        from beatchance._views.export.text import plain_text

        read = p[" ".join(how_it_was_read(words, reading))] if reading else None
        return plain_text([read, view.lead, view.rest])
    return takeaway.download(request, setting, answered, view)


def _choices(reading: object) -> dict[str, object]:
    names = ("kind", "sheet", "truth", "predicted", "score", "positive", "reference_axis")
    return {name: getattr(reading, name) for name in (*names, "rows", "skipped_rows", "skipped_at")}


def _shown(words: Words, fields: Fields, answered: Answer) -> Reply:
    setting = _setting(words, fields, answered)._replace(live=True)
    view = view_of(setting, answered.result)
    rest = str(fragment[view.rest])
    totals, notice = _totals(words, fields, answered)
    regions = {
        "glance": fragment[view.headline],
        "lead": fragment[notice and p(".aside")[notice], view.lead],
        "rest": rest,
        "takeaway": fragment[takeaway.takeaway(setting, fields, answered, rest)],
    }
    return Reply(regions, values=totals, say=f"{view.headline} {view.summary}")


def _totals(words: Words, fields: Fields, answered: Answer) -> tuple[dict[str, str], str]:
    """The four counts fill in the two totals, unless the reader typed those."""
    result = answered.result
    if fields.text("have") != "matrix" or not isinstance(result, Check):
        return {}, ""
    assert isinstance(result.confusion, Confusion)
    totals = {name: getattr(result.confusion, name) for name in _TOTALS}
    typed = values.optional(fields, *_TOTALS)
    notice = words("calculator.other_totals", **totals) if totals | typed != totals else ""
    return {n: words.count(v) for n, v in totals.items() if fields.given(n) is None}, notice


def _without_answer(words: Words, key: str) -> dict[str, object]:
    lead = p(".prompt")[words(f"calculator.{key}")]
    return {"glance": "", "lead": lead, "rest": "", "takeaway": ""}


def _refused(words: Words, fields: Fields, problem: InputError) -> Reply:
    have = fields.text("have")
    problems = [problem, *values.unreadable(fields, questions.NEEDS.get(have, ()))]
    errors = {each.field: each.message(words) for each in problems}
    regions = _without_answer(words, "fix")
    if problem.key in ("limit.no_classifiers", "typed.no_categories"):
        return Reply(_without_answer(words, f"start_{have}"))
    if have == "matrix" and all(each.key == "typed.empty" for each in problems):
        # While the four counts are still being typed, the two totals keep their bands.
        try:
            size = fields.but(have="size")
            regions = dict(_shown(words, size, questions.ask(size)).regions)
        except InputError:
            regions = _without_answer(words, "start_matrix")
    return Reply(regions, errors, say=problem.message(words))


def _about_file(request: Request, fields: Fields) -> Reply:
    from beatchance._questions import upload
    from beatchance_web.calculator.picker import picker

    words, choices = request.words, {"picker": ""}
    if request.upload is None:
        return Reply(_without_answer(words, "start_file") | choices)
    try:
        reading = upload.read(fields, request.upload, request.progress)
        choices = {"picker": str(fragment[picker(words, reading, "swap" in fields)])}
        answered = upload.answer(fields, reading, alone=False)
        reply = _shown(words, fields, answered)
    except InputError as problem:
        reply = _refused(words, fields, problem)
        keeps_slider = {"thresholds": None} if problem.field == "threshold" else None
        return reply._replace(regions={**reply.regions, **choices}, data=keeps_slider)
    return reply._replace(
        regions={**reply.regions, **choices},
        state=file_state(fields, answered),
        data=_slider(words, answered) if reading.score else None,
    )


def _slider(words: Words, answered: Answer) -> dict[str, object]:
    """The thresholds that the slider looks up, written so that each reads back exactly."""
    from bisect import bisect_left

    from beatchance._analyses.check_scores import ScoreCheck

    result = answered.result
    assert isinstance(result, ScoreCheck)
    return {
        "thresholds": [words.exactly(value) for value in result.curve.thresholds],
        "at": bisect_left(result.curve.thresholds, result.threshold),
        "threshold": words.exactly(result.threshold),
    }

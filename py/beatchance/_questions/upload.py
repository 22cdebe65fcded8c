"""Answers about a file or pasted columns."""

import beatchance
from beatchance import reading
from beatchance._data.confusion import Confusion, Matrix
from beatchance._data.progress import Progress
from beatchance._questions import judging
from beatchance._questions.answer import Answer
from beatchance._questions.typed import Fields
from beatchance._questions.values import optional
from beatchance.reading import Choices, Reading, Reference


def _several(fields: Fields, name: str) -> tuple[str, ...] | None:
    text = fields.given(name)
    return None if text is None else tuple(filter(None, text.split("\n")))


def read(fields: Fields, upload: bytes, progress: Progress) -> Reading:
    choices = Choices(
        sheet=fields.given("sheet") or None,
        truth=fields.given("truth") or None,
        predicted=_several(fields, "predicted"),
        score=fields.given("score"),
        positive=_several(fields, "positive"),
        swap="swap" in fields,
    )
    return reading.read(upload, choices, progress)


def answer(fields: Fields, found: Reading, *, alone: bool) -> Answer:
    if found.question:
        raise found.question
    content = found.content
    if isinstance(content, Confusion | Matrix):
        answered = judging.classifier_answer(fields, content)
    elif isinstance(content, dict):
        answered = judging.comparison_answer(fields, content)
    elif isinstance(content, Reference):
        answered = judging.reference_answer(
            fields, alone=alone, counts=content.counts, labels=content.labels, rate=content.rate
        )
    else:
        options = optional(fields, "threshold") | judging.check_options(fields)
        scored = beatchance.check_scores(content, **options)
        answered = Answer(scored, judging.backdrop(fields, scored.at_threshold))
    return answered._replace(reading=found)

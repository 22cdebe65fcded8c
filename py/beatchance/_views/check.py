"""One classifier: a sentence and a picture, then each question in turn."""

from beatchance._analyses.check import Check
from beatchance._data.confusion import Matrix
from beatchance._views import conditions
from beatchance._views.headline import headline
from beatchance._views.parts import sentences
from beatchance._views.picture import picture
from beatchance._views.sections import (
    categories,
    chance_test,
    costs,
    in_use,
    majority,
    metrics,
    targets,
)
from beatchance._views.view import Section, Setting, View
from beatchance.wording import Words


def summary(words: Words, check: Check) -> str:
    return sentences(
        conditions.unanswered(words, check),
        conditions.allowances(words, check),
        costs.advice(words, check),
    )


def consequences(setting: Setting, check: Check) -> dict[str, Section | None]:
    """The sections that follow from the counts alone, whether or not they came from scores."""
    words, confusion = setting.words, check.confusion
    sections: dict[str, Section | None] = {"majority": majority.section(words, check)}
    if isinstance(confusion, Matrix):
        return sections | {"categories": categories.section(words, check, confusion)}
    return sections | {
        "in_use": in_use.section(setting, check),
        "costs": costs.section(setting, check),
    }


def view(setting: Setting, result: Check) -> View:
    words = setting.words
    return View.of(
        headline(words, result, result.verdict, result.requirements),
        summary(words, result),
        picture(words, result),
        {"data-verdict": result.verdict},
        chance=chance_test.section(words, result),
        target=targets.section(setting, result.requirements, result.positive),
        metrics=metrics.section(setting, result),
        **consequences(setting, result),
    )

"""Scores: the verdict is on their whole ordering, and the picture on one threshold."""

from beatchance._analyses.check_scores import ScoreCheck
from beatchance._views import check
from beatchance._views.headline import headline
from beatchance._views.parts import write_score
from beatchance._views.picture import picture
from beatchance._views.sections import metrics, scores, targets
from beatchance._views.view import Setting, View


def view(setting: Setting, result: ScoreCheck) -> View:
    words, at = setting.words, result.at_threshold
    threshold = write_score(words, result.threshold)
    advice = scores.threshold_for_recall(words, result)
    return View.of(
        headline(words, at, result.verdict, result.requirements, threshold),
        check.summary(words, at),
        picture(words, at),
        {"data-verdict": result.verdict},
        threshold=scores.threshold(words, result),
        chance=scores.against_chance(words, result),
        target=targets.section(setting, result.requirements, result.positive, advice=advice),
        metrics=metrics.section(setting, at, scores.rank_method(words, result)),
        **check.consequences(setting, at),
    )

"""One classifier: its three answers, then its metrics against their bands."""

from htpy import Node, h2, p, section, small

from beatchance import metrics
from beatchance._analyses.chance import MODELS, Chance
from beatchance._analyses.check import Check
from beatchance._data.confusion import Confusion, Matrix
from beatchance._views import bands, cards, matrix
from beatchance._views import chance as luck
from beatchance._views.charts import Chart
from beatchance._views.controls import select_field
from beatchance._views.parts import data_table, metric_value
from beatchance._views.view import Section, Setting, View
from beatchance.wording import Words

_EXPECTED_POSITION = {"better": "above", "within": "inside", "worse": "below"}


def _why_undefined(words: Words, check: Check, metric: str) -> str:
    if metric in metrics.PROPORTIONS:
        return words(f"undefined.{metric}")
    return words(f"undefined.{'reference' if check.verdict == 'undecidable' else 'answers'}")


def _notes(words: Words, check: Check, metric: str) -> Node:
    value, notes = check.metrics[metric], []
    if value is None:
        notes.append(_why_undefined(words, check, metric))
    elif metric in metrics.PROPORTIONS and (interval := check.intervals.get(metric)):
        confusion = check.confusion
        part, whole = (
            metrics.fraction(metric, confusion)
            if isinstance(confusion, Confusion)
            else (confusion.hits, confusion.cases)
        )
        notes.append(words("check.fraction", part=part, whole=whole))
        notes.append(f"({bands.write_span(words, metric, interval.low, interval.high)})")
    return [small[note] for note in notes]


def _row(words: Words, check: Check, chance: Chance, metric: str) -> list[Node]:
    value, band = check.metrics[metric], chance.bands[metric]
    digits = bands.digits_to_tell_apart(words, metric, value, band.low, band.high)
    where = bands.position(value, band)
    return [
        bands.metric_name(words, metric),
        (metric_value(words, metric, value, digits), _notes(words, check, metric)),
        (
            bands.write_span(words, metric, band.low, band.high, digits=digits),
            where and small(class_=where)[words(f"check.{where}")],
        ),
    ]


def _disagreement(words: Words, check: Check, chance: Chance) -> Node:
    where = bands.position(check.metrics["mcc"], chance.bands["mcc"])
    if not where or where == _EXPECTED_POSITION.get(check.verdict, where):
        return None
    why = "check.borderline" if chance.model == "matched" else "check.disagreement"
    return p(".aside", data_disagreement=True)[words(why, where=words(f"check.is_{where}"))]


def _metrics(setting: Setting, check: Check) -> Node:
    words, (chance,) = setting.words, setting.backdrop or (check.chance,)
    level = words.percent(check.level)
    models = {model: words(f"model.{model}_long") for model in MODELS}
    rows = (_row(words, check, chance, name) for name in check.metrics)
    head = [words("check.metric"), words("check.this_one"), words("check.luck")]
    return section[
        h2[words("check.metrics")],
        setting.live and select_field("model", words("check.against"), models, chance.model),
        p[words("check.about", guesser=luck.guesser(words, chance), level=level)],
        _disagreement(words, check, chance),
        data_table(words("check.metrics"), head, rows, stacked=True),
        p(".note")[words("check.intervals", level=level)],
        bands.fine_print(words, (chance,)),
    ]


def after_verdict(setting: Setting, check: Check) -> Node:
    words, confusion = setting.words, check.confusion
    return [
        cards.chance_chart(words, check),
        cards.majority_card(words, check),
        isinstance(confusion, Confusion) and cards.errors_card(words, confusion, check.costs),
        isinstance(confusion, Matrix)
        and matrix.many_categories(words, confusion, check.categories or {}),
        _metrics(setting, check),
    ]


def view(setting: Setting, result: Check) -> View:
    words = setting.words
    key, values = cards.against_luck(words, result)
    chart = cards.chance_chart(words, result)
    drawn = [chart] if isinstance(chart, Chart) else []
    asked = {
        name: Section(words("costs.question"))
        for name in ("target", "in_use", "costs")
        if setting.live
    }
    return View.of(
        words(f"verdict.{result.verdict}"),
        words(key, **values),
        cards.chance_card(words, result, words("verdict.question"), data_verdict=result.verdict),
        None,
        chance=Section(words("verdict.question"), after_verdict(setting, result), drawn),
        **asked,
    )

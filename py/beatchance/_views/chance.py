"""What luck alone scores on a set."""

from htpy import Node, h2, h3, p, section, span

from beatchance._analyses.chance import Chance
from beatchance._views import bands
from beatchance._views.controls import select_field
from beatchance._views.parts import data_table
from beatchance._views.view import Section, Setting, View, card
from beatchance.wording import Words


def guesser(words: Words, chance: Chance) -> str:
    """Who the random classifier is, in plain words."""
    if chance.counts:
        return words(f"guesser.{chance.model}_k")
    rate = words.percent(chance.rate) if isinstance(chance.rate, float) else ""
    return words(f"guesser.{chance.model}", rate=rate, n=chance.flagged)


def _scores(words: Words, chance: Chance) -> Node:
    return words.html(
        "luck.scores_k" if chance.counts else "luck.scores",
        guesser=guesser(words, chance),
        accuracy=bands.write_band(words, chance, "accuracy"),
        found=bands.write_band(words, chance, bands.counted(chance), "between"),
        n=chance.cases if chance.counts else chance.positives,
    )


def _band_cell(words: Words, chance: Chance, metric: str) -> Node:
    band = chance.bands[metric]
    low, high = ("" if end is None else repr(end) for end in (band.low, band.high))
    return span(data_band=metric, data_model=chance.model, data_low=low, data_high=high)[
        bands.write_band(words, chance, metric)
    ]


def view(setting: Setting, result: Chance) -> View:
    words, chances = setting.words, setting.backdrop or (result,)
    names = {name: words(f"metric.{name}") for name in result.bands}
    metric = setting.metric if setting.metric in names else "accuracy"
    best = max(chance.bands["accuracy"].high or 0 for chance in chances)
    headline = words("luck.headline", accuracy=words.percent(best))
    positives = result.positives or 0
    largest = max(result.counts or (positives, result.cases - positives))
    summary = words("luck.majority", accuracy=words.percent(largest / result.cases))
    lead = card(
        words("luck.question"),
        headline,
        [[p[_scores(words, chance)] for chance in chances], p[summary]],
    )
    models = [words(f"model.{chance.model}") for chance in chances]
    drawn = section[
        h2[words("luck.spread")],
        p[words("luck.spread_about", level=words.percent(result.level))],
        setting.live and select_field("metric", words("luck.drawn_metric"), names, metric),
        [
            (h3[model], bands.distribution(words, chance, metric))
            for model, chance in zip(models, chances, strict=True)
        ],
    ]
    rows = (
        [bands.metric_name(words, name), *(_band_cell(words, one, name) for one in chances)]
        for name in names
    )
    table = section[
        h2[words("luck.table")],
        data_table(words("luck.table"), [words("check.metric"), *models], rows, stacked=True),
        bands.fine_print(words, chances),
    ]
    return View.of(headline, summary, lead, ranges=Section("", drawn), metrics=Section("", table))

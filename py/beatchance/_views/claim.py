"""A claimed accuracy: what it leaves open, and what to ask for."""

from htpy import Node, h2, h3, li, ol, p, section

from beatchance._analyses.claim import Claim
from beatchance._data.confusion import Confusion
from beatchance._views import bands, charts, matrix
from beatchance._views.axis import Axis
from beatchance._views.parts import data_table
from beatchance._views.view import Section, Setting, View, card
from beatchance.wording import Words

_REQUESTS = ("counts", "batch", "threshold", "costs")


def claimed(words: Words, result: Claim) -> str:
    return words("number.percent", value=words.decimal(100 * result.accuracy, result.decimals - 2))


def _ranges(words: Words, result: Claim) -> Node:
    spans = {n: bands.write_span(words, n, fit.low, fit.high) for n, fit in result.ranges.items()}
    items = [
        charts.Row(f"{words(f'metric.{name}')}: {spans[name]}", span=(fit.low, fit.high))
        for name, fit in result.ranges.items()
        if name != "mcc"
    ]
    rows = ([bands.metric_name(words, name), span] for name, span in spans.items())
    return section[
        h2[words("chart.claim")],
        bool(items)
        and charts.rows(
            words,
            "claim",
            summary="; ".join(item.label for item in items),
            axis=Axis(0, 1, words("claim.axis"), "percent"),
            items=items,
        ),
        data_table(words("chart.claim"), [words("check.metric"), words("claim.fits")], rows),
    ]


def _extreme(words: Words, which: str, confusion: Confusion | None, verdict: str | None) -> Node:
    return confusion is not None and [
        h3[words(f"claim.{which}"), " ", words(f"claim.is_{verdict}")],
        matrix.four_boxes(words, confusion),
    ]


def view(setting: Setting, result: Claim) -> View:
    words = setting.words
    facts = {"accuracy": claimed(words, result), "cases": result.cases}
    requests = section[
        h2[words("claim.ask")], ol[[li[words(f"claim.ask_{key}")] for key in _REQUESTS]]
    ]
    if not result.correct:
        below, above = (words.percent(share, result.decimals) for share in result.nearest or ())
        headline = words("claim.impossible")
        summary = words("claim.nearest", below=below, above=above, **facts)
        lead = card(words("claim.question"), headline, p[summary], "worse", data_claim="impossible")
        return View.of(headline, summary, lead, ask=Section("", requests))
    right = bands.write_span(words, "hits", result.correct.low, result.correct.high, "between")
    summary = words("claim.right", right=right, **facts)
    if recall := result.ranges.get("recall"):
        fewest, most = (round(end * result.positives) for end in (recall.low, recall.high))
        span = bands.write_span(words, "tp", fewest, most, "between")
        headline = words("claim.headline", span=span, n=result.positives)
    else:
        headline = words("claim.no_positives")
    nothing = card(
        words("claim.against"),
        words(f"claim.{result.against_majority}"),
        p[words("luck.majority", accuracy=words.percent(result.majority_accuracy))],
        result.against_majority,
        data_majority=result.against_majority,
    )
    extremes = section[
        h2[words("claim.extremes")],
        _extreme(words, "worst", result.worst, result.worst_verdict),
        _extreme(words, "best", result.best, result.best_verdict),
    ]
    lead = card(words("claim.question"), headline, p[summary], data_claim="possible")
    return View.of(
        headline,
        summary,
        lead,
        ranges=Section("", [nothing, _ranges(words, result), extremes, requests]),
    )

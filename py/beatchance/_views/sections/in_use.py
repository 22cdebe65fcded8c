"""What will it do where positives are as common as the user says?"""

from collections.abc import Mapping

from htpy import Node

from beatchance._analyses.check import Check
from beatchance._analyses.in_use import InUse
from beatchance._views import bands, strips
from beatchance._views.chart import Caption, Chart, Panel
from beatchance._views.conditions import answered_only
from beatchance._views.headline import alarms_in_use
from beatchance._views.names import Names
from beatchance._views.parts import (
    data_table,
    finding,
    fold,
    name_positive,
    note,
    write_figure,
    write_given,
    write_metric,
)
from beatchance._views.pictogram import write_cases
from beatchance._views.picture import expected
from beatchance._views.view import Section, Setting
from beatchance.wording import Words

_COLUMNS = ("metric", "value", "interval")


def write_ratio(words: Words, check: Check, side: str) -> str:
    """The `positive` or `negative` likelihood ratio with its interval; empty if it is 0/0."""
    ratio = (check.likelihood_ratios or {}).get(side)
    if ratio is None or ratio.low is None or (ratio.value is None and not ratio.low):
        return ""
    value, low, high = (
        "∞" if each is None else words.number(each, 3)
        for each in (ratio.value, ratio.low, ratio.high)
    )
    return f"{value} ({words('bands.span', low=low, high=high)})"


def _panel(words: Words, in_use: InUse, metric: str, title: str, about: str) -> Panel:
    value, interval = in_use.metrics[metric], bands.ends(in_use.intervals.get(metric))
    digits = bands.digits_to_tell_apart(words, metric, *interval or ())
    caption = Caption(
        title,
        write_metric(words, metric, value, digits),
        bands.in_brackets(words, metric, interval, digits),
        about,
        {"data-in-use": metric, "data-value": "" if value is None else repr(value)},
    )
    axis = bands.whole_axis(metric)
    estimate = strips.Estimate(value, interval)
    return strips.strip(caption, "", axis, estimate, ends=bands.write_ends(words, axis))


def _outcomes(words: Words, in_use: InUse) -> str:
    cases, counts = expected(in_use)
    written = {cell: write_cases(words, count, "words") for cell, count in counts.items()}
    return words("in_use.outcomes", cases=cases, **written)


def _short(words: Words, precision: float | None) -> str:
    if precision is None:
        return words("in_use.no_alarms")
    if precision in (0, 1):
        return words(f"in_use.{'none' if precision else 'all'}_false")
    return f"{alarms_in_use(words, precision)}."


def _all_figures(words: Words, check: Check, in_use: InUse) -> Node:
    head = [words(f"check.{column}", level=words.percent(check.level)) for column in _COLUMNS]
    rows = (
        [
            words(f"metric.{metric}"),
            write_figure(words, metric, value),
            bands.write_interval(words, metric, bands.ends(in_use.intervals.get(metric))),
        ]
        for metric, value in in_use.metrics.items()
    )
    ratios = {side: write_ratio(words, check, side) for side in ("positive", "negative")}
    explained = words("in_use.ratios", **ratios) if all(ratios.values()) else ""
    return data_table(words("in_use.all"), head, rows), note(explained)


def section(setting: Setting, check: Check) -> Section | None:
    words, in_use = setting.words, check.in_use
    if not in_use:
        return Section(words("in_use.question")) if setting.live else None

    def panel(metric: str) -> Panel:
        tested = write_metric(words, metric, check.metrics[metric])
        about = words(f"in_use.{metric}", tested=tested)
        return _panel(words, in_use, metric, words(f"metric.{metric}"), about)

    chart = Chart("in_use", [panel("precision"), panel("npv")], "strips")
    body: Node = [
        finding(_short(words, in_use.metrics["precision"]), _outcomes(words, in_use)),
        chart,
        note(
            name_positive(words, check.positive),
            answered_only(words, check),
            words("in_use.assumes", prevalence=write_given(words, in_use.prevalence)),
        ),
        fold("all-in-use", words("in_use.all"), _all_figures(words, check, in_use)),
    ]
    return Section(words("in_use.question"), body, [chart])


def compared(setting: Setting, checks: Mapping[str, Check], names: Names) -> Section | None:
    words = setting.words
    uses = {names[name]: check.in_use for name, check in checks.items() if check.in_use}
    if not uses:
        return Section(words("in_use.question_many")) if setting.live else None
    panels = [
        _panel(words, in_use, "precision", name, _outcomes(words, in_use))
        for name, in_use in uses.items()
    ]
    chart = Chart("in_use", panels, "strips", Caption(words("in_use.compared_title")))
    precisions = [each for one in uses.values() if (each := one.metrics["precision"]) is not None]
    short = words("in_use.no_alarms")
    if precisions:
        false = bands.write_shares(words, 1 - max(precisions), 1 - min(precisions))
        short = words("in_use.compared", shares=false)
    positive = name_positive(words, next(iter(checks.values())).positive)
    prevalence = write_given(words, next(iter(uses.values())).prevalence)
    body: Node = [
        finding(short),
        chart,
        note(
            positive,
            answered_only(words, *checks.values()),
            words("in_use.assumes", prevalence=prevalence),
        ),
    ]
    return Section(words("in_use.question_many"), body, [chart])

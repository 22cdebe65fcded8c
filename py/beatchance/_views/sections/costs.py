"""Does it pay? Advice on costs always says over which prevalences it holds."""

from collections.abc import Mapping

from htpy import Node

from beatchance._analyses.check import Check
from beatchance._stats.costs import Costs
from beatchance._stats.intervals import Interval
from beatchance._views import strips
from beatchance._views.chart import Caption, Chart
from beatchance._views.conditions import answered_only
from beatchance._views.parts import finding, sentences, write_given, write_prevalence
from beatchance._views.view import Section, Setting
from beatchance.wording import Words


def costs_of(check: Check) -> Costs | None:
    """In use if the user has said where that is, and otherwise on the cases tested."""
    return check.in_use.costs if check.in_use else check.costs


def write_prevalences(words: Words, span: Interval | None) -> str:
    """`if over 1.30% of the cases are positive`."""
    if span is None:
        return words("costs.on_these_cases")
    form = {(True, True): "between", (True, False): "over", (False, True): "under"}.get(
        (span.low > 0, span.high < 1), "any"
    )
    low, high = write_prevalence(words, span.low), write_prevalence(words, span.high)
    return words(f"costs.if_{form}", low=low, high=high)


def advice(words: Words, check: Check) -> str:
    """For the first lines of an answer."""
    costs = costs_of(check)
    if not costs:
        return ""
    return words(f"costs.advice_{costs.cheapest}", when=write_prevalences(words, costs.holds))


def chart(words: Words, checks: Mapping[str, Check]) -> Chart:
    """What each option costs, from the cheapest up."""
    priced = {name: costs for name, check in checks.items() if (costs := costs_of(check))}
    first, costs = next(iter(checks.values())), next(iter(priced.values()))
    totals = [(name, each.classifier, "own") for name, each in priced.items()]
    totals += [
        (words(f"costs.{option}"), getattr(costs, option), "plain")
        for option in ("flag_nothing", "flag_everything")
    ]
    longest = max(total for _, total, _ in totals)
    panels = [
        strips.bar(Caption(f"{name}:", words.number(total, 5)), [(kind, total)], longest)
        for name, total, kind in sorted(totals, key=lambda row: row[1])
    ]
    basis, cases = (
        ("in_use", first.in_use.cases) if first.in_use else ("tested", first.confusion.cases)
    )
    prevalence = (write_given if first.in_use else write_prevalence)(words, costs.prevalence)
    title = words(f"costs.{basis}", n=cases, prevalence=prevalence)
    prices = words("costs.prices", fp=words.number(costs.fp_cost), fn=words.number(costs.fn_cost))
    return Chart(
        "costs",
        panels,
        "bars",
        Caption(title, note=sentences(prices, answered_only(words, *checks.values()))),
    )


def section(setting: Setting, check: Check) -> Section | None:
    words, costs = setting.words, costs_of(check)
    if not costs:
        return Section(words("costs.question")) if setting.live else None
    short = words(f"costs.{costs.cheapest}_wins", when=write_prevalences(words, costs.holds))
    otherwise = ""
    if costs.cheapest != "classifier" and costs.holds:
        pays = write_prevalences(words, costs.pays)
        otherwise = words("costs.would_pay", when=pays) if costs.pays else words("costs.never_pays")
    drawn = chart(words, {words("check.this_one"): check})
    body: Node = [
        finding(short, otherwise, {"data-cheapest": costs.cheapest}),
        drawn,
    ]
    return Section(words("costs.question"), body, [drawn])

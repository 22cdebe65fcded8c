"""The three separate answers about a classifier: chance, the majority answer and costs."""

from htpy import Element, Node, p, strong

from beatchance._analyses.check import Check
from beatchance._data.confusion import Confusion
from beatchance._stats.costs import Costs
from beatchance._views import bands, charts
from beatchance._views.parts import data_table
from beatchance._views.view import card
from beatchance.wording import SMALLEST_P, Words

COST_OPTIONS = ("classifier", "flag_nothing", "flag_everything")


def odds(words: Words, verdict: str, p_value: float | None, p_worse: float | None) -> str:
    """How often luck does as well or, for a verdict of `worse`, as badly."""
    side, share = ("badly", p_worse) if verdict == "worse" else ("well", p_value)
    if share is None:
        return ""
    rare = "_rare" if share < SMALLEST_P else ""
    shown = words.percent(share, 2 if share < 0.1 else 0)
    return words(f"verdict.as_{side}{rare}", share=shown, p=words.p_value(share))


def found(check: Check) -> int:
    confusion = check.confusion
    return confusion.tp if isinstance(confusion, Confusion) else confusion.hits


def against_luck(words: Words, check: Check) -> tuple[str, dict[str, object]]:
    """The key and the values of the sentence that gives the verdict in counts."""
    confusion, chance = check.confusion, check.chance
    values: dict[str, object] = {
        "span": bands.write_band(words, chance, bands.counted(chance), "between"),
        "found": found(check),
        "cases": confusion.cases,
    }
    if check.verdict == "undecidable":
        return "verdict.one_category", values
    if not isinstance(confusion, Confusion):
        return "verdict.counts_k", values
    if confusion.flagged in (0, confusion.cases):
        return f"verdict.flags_{'all' if confusion.flagged else 'none'}", values
    return "verdict.counts", values | {"flagged": confusion.flagged, "n": confusion.positives}


def chance_card(words: Words, check: Check, question: str, **hooks: str) -> Element:
    key, values = against_luck(words, check)
    body = [
        p[words.html(key, **values), " ", odds(words, check.verdict, check.p_value, check.p_worse)],
        p(".note")[words(f"verdict.{check.verdict}_means")],
    ]
    return card(question, words(f"verdict.{check.verdict}"), body, check.verdict, **hooks)


def chance_chart(words: Words, check: Check) -> Node:
    mark = charts.Mark(found(check), words("verdict.this_one", value=found(check)))
    return check.verdict != "undecidable" and bands.distribution(
        words, check.chance, bands.counted(check.chance), mark
    )


def majority_card(words: Words, check: Check) -> Element:
    majority, confusion = check.majority, check.confusion
    counts = words.html(
        "majority.counts",
        right=confusion.hits,
        cases=confusion.cases,
        accuracy=words.percent(check.metrics["accuracy"] or 0),
        largest=max(confusion.counts),
        majority=words.percent(majority.accuracy),
    )
    level = confusion.hits == max(confusion.counts)
    outcome = "level" if level else majority.verdict
    meaning = words(f"majority.{outcome}_means", p=words.p_value(majority.p_value))
    return card(
        words("majority.question"),
        words(f"majority.{outcome}"),
        [p[counts], p(".note")[meaning]],
        majority.verdict,
        data_majority=majority.verdict,
    )


def errors_card(words: Words, confusion: Confusion, costs: Costs | None) -> Element:
    errors = words(
        "costs.errors",
        missed=words("costs.missed", n=confusion.fn, positives=confusion.positives),
        alarms=words("costs.alarms", n=confusion.fp),
    )
    if not costs:
        return card(words("costs.question"), errors, p(".note")[words("costs.unknown")])

    def row(option: str) -> list[Node]:
        total = words.number(getattr(costs, option), 9)
        return [words(f"costs.{option}"), strong[total] if option == costs.cheapest else total]

    prices = {"fp": words.number(costs.fp_cost, 9), "fn": words.number(costs.fn_cost, 9)}
    head = [words("costs.option"), words("costs.total")]
    return card(
        words("costs.question"),
        words(f"costs.{costs.cheapest}_wins"),
        [
            p[errors, " ", words("costs.prices", **prices)],
            data_table(words("costs.total"), head, map(row, COST_OPTIONS)),
        ],
        "better" if costs.cheapest == "classifier" else "worse",
        data_cheapest=costs.cheapest,
    )

"""The article on whether a classifier is good enough, and every figure that its text quotes."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from beatchance._data.confusion import CELLS, Confusion
from beatchance.wording import Words
from beatchance_web.articles.decide import crowd, duel, forty, sample
from sitebuild.articles import article
from sitebuild.page import Page

CLEAR_SPLIT = {"a": 3, "b": 23}
"""Disagreements that do tell two models apart."""


def _fields(counts: Confusion, suffix: str = "") -> dict[str, int]:
    return {f"{cell}{suffix}": getattr(counts, cell) for cell in CELLS}


def _model(name: str, right: int, number: str) -> dict[str, object]:
    """Half of the duel's cases are positive, and a model's errors fall evenly."""
    half, tp = duel.CASES // 2, right // 2
    counts = Confusion(tp=tp, fp=half - (right - tp), fn=half - tp, tn=right - tp)
    return {f"name{number}": name, **_fields(counts, number)}


def calculator_links() -> dict[str, str]:
    """The query that opens each section's example."""
    right = duel.scores(duel.OPENING)
    queries: dict[str, dict[str, object]] = {
        "crowd": {**_fields(crowd.TEST), "prevalence": f"{100 / crowd.ONE_IN[crowd.STREET]:g}%"},
        "sample": {**_fields(sample.nine_in_ten(sample.TESTED[0])), "require": sample.REQUIRE},
        "duel": {"have": "several"} | _model("A", right["a"], "1") | _model("B", right["b"], "2"),
        "forty": {**_fields(forty.counts(forty.pass_mark()[0])), "tried": forty.DICE},
    }
    return {name: urlencode(query) for name, query in queries.items()}


def _crowd(words: Words) -> dict[str, Any]:
    figures: dict[str, Any] = {
        "right": words.percent(crowd.TEST.tp / crowd.TEST.positives),
        "wrong": words.percent(crowd.TEST.fn / crowd.TEST.positives),
        "people": words.count(crowd.PEOPLE),
        "healthy": words.count(crowd.PEOPLE - crowd.in_use(crowd.STREET)[0].positives),
        "clinic_rarity": crowd.rarity(words, crowd.CLINIC),
    }
    for place, stop in (("street", crowd.STREET), ("clinic", crowd.CLINIC)):
        counts, precision = crowd.in_use(stop)
        figures |= {place: stop, f"{place}_counts": counts}
        figures[f"{place}_precision"] = words.percent(precision, 0)
    return figures


def _sample(words: Words) -> dict[str, Any]:
    study = sample.nine_in_ten(sample.TESTED[0])
    figures: dict[str, Any] = {
        "volunteers": words.count(study.cases),
        "observed": words.percent(study.tp / study.positives),
        "target": words.percent(sample.TARGET),
        "streak": next(n for n in sample.STREAKS if sample.without_a_miss(n).outcome == "met"),
    }
    for size, tested in (("few", sample.TESTED[0]), ("many", sample.TESTED[-1])):
        figures |= {size: tested, f"{size}_found": sample.nine_in_ten(tested).tp}
        figures[f"{size}_range"] = sample.range_of_recall(words, tested)
    return figures


def _duel(words: Words) -> dict[str, Any]:
    a_wins, b_wins = duel.OPENING["only-a"], duel.OPENING["only-b"]
    return {
        "cases": words.count(duel.CASES),
        "duel": duel.scores(duel.OPENING),
        "long_run": words.percent(duel.ACCURACY),
        "slip": words.percent(duel.SLIP),
        "disagreements": a_wins + b_wins,
        "a_wins": a_wins,
        "b_wins": b_wins,
        "lead": duel.LEAD,
        "kindest": words.percent(duel.as_uneven(0, duel.LEAD)),
        "clear": CLEAR_SPLIT,
        "clear_odds": words.count(round(1 / duel.as_uneven(*CLEAR_SPLIT.values()), -3)),
    }


def _forty(words: Words) -> dict[str, Any]:
    found, alone = forty.pass_mark()
    return {
        "dice": forty.DICE,
        "forty_cases": words.count(forty.CASES),
        "rare": forty.RARE,
        "flagged": forty.FLAGGED,
        "pass_mark": found,
        "alone": words.percent(alone),
        "with_winner": words.percent(forty.share_with_winner(), 0),
    }


def pages(words: Words) -> Iterator[Page]:
    figures = _crowd(words) | _sample(words) | _duel(words) | _forty(words)
    yield article(words, "decide", figures | {"links": calculator_links()})

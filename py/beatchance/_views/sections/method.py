"""What a statistician needs and a lay reader does not: the tests, intervals and simulations."""

from collections.abc import Mapping

from htpy import Node, div, p

from beatchance._analyses.chance import Chance
from beatchance._analyses.check import Check
from beatchance._data.confusion import CELLS, Confusion
from beatchance._stats.bands import Band
from beatchance._stats.intervals import ConfidenceInterval
from beatchance._stats.verdict import tail
from beatchance._views import bands
from beatchance._views.parts import data_table, sentences, write_metric
from beatchance._views.sections.in_use import write_ratio
from beatchance.wording import Words


def tails(
    words: Words,
    level: float,
    p_value: float | None,
    p_worse: float | None,
    unadjusted: float | None,
) -> str:
    if p_value is None or p_worse is None:
        return ""
    better, worse = words.p_value(p_value), words.p_value(p_worse)
    said = words("method.tails", better=better, worse=worse, alpha=words.number(tail(level)))
    if unadjusted is None or unadjusted == p_value:
        return said
    return sentences(said, words("method.unadjusted", p=words.p_value(unadjusted)))


def by_method(words: Words, kind: str, methods: Mapping[str, str]) -> str:
    """`Wilson (recall, precision); DeLong (AUC)`, for an `interval` or a `difference`."""
    served: dict[str, list[str]] = {}
    for metric, method in methods.items():
        served.setdefault(method, []).append(words(f"running.{metric}"))
    return "; ".join(
        f"{words(f'method.{kind}_{method}')} ({', '.join(names)})"
        for method, names in served.items()
    )


def interval_methods(
    words: Words, intervals: Mapping[str, ConfidenceInterval], level: float
) -> str:
    listed = by_method(words, "interval", {name: each.method for name, each in intervals.items()})
    return listed and words("method.intervals", level=words.percent(level), methods=listed)


def _other_figures(words: Words, check: Check) -> str:
    said = [
        words(f"method.ratio_{side}", ratio=ratio)
        for side in ("positive", "negative")
        if (ratio := write_ratio(words, check, side))
    ]
    if check.costs and check.costs.weighted_mcc is not None:
        value = write_metric(words, "mcc", check.costs.weighted_mcc)
        interval = bands.in_brackets(words, "mcc", bands.ends(check.costs.weighted_mcc_interval))
        said.append(words("method.weighted_mcc", value=sentences(value, interval)))
    return sentences(*said)


def paragraphs(words: Words, check: Check) -> Node:
    """The counts and the tests of one classifier."""
    confusion, chance = check.confusion, check.chance
    counts = ""
    if isinstance(confusion, Confusion):
        counts = words("method.counts", **{cell: getattr(confusion, cell) for cell in CELLS})
    skipped = words("method.skipped", n=check.skipped_rows) if check.skipped_rows else ""
    test = tails(words, check.level, check.p_value, check.p_worse, check.p_unadjusted)
    kind = "exact_k" if check.method == "exact" and len(confusion.counts) > 2 else check.method
    name = words(f"method.test_{kind}", runs=chance.runs, seed=str(chance.seed))
    majority = words(
        "method.majority",
        accuracy=words.percent(check.majority.accuracy),
        p=words.p_value(check.majority.p_value),
    )
    texts = (
        sentences(counts, skipped, _other_figures(words, check)),
        sentences(test and name, test, majority),
    )
    return [p(".note")[text] for text in texts if text]


def of_check(words: Words, check: Check, chance: Chance) -> Node:
    intervals = interval_methods(words, check.intervals, check.level)
    return paragraphs(words, check), p(".note")[intervals], of_bands(words, chance)


def made_by(words: Words, chance: Chance) -> Node:
    text = words(
        f"method.band_{chance.method}",
        model=words(f"model.{chance.model}"),
        level=words.percent(chance.level),
        runs=chance.runs,
        seed=str(chance.seed),
        numpy=chance.numpy_version,
    )
    return p(".note", data_method=chance.method)[text]


def of_bands(words: Words, chance: Chance) -> Node:
    """How the bands were made, and each one's mean, median, spread and undefined share."""
    columns = ["mean", "median", "sd", *(("low_error", "high_error") if chance.runs else ())]

    def row(metric: str, band: Band) -> list[Node]:
        values = (getattr(band, column) for column in columns)
        return [
            words(f"metric.{metric}"),
            *("–" if value is None else words.number(value, 3) for value in values),
            words.percent(round(band.undefined, 6)),
        ]

    title = words(f"model.{chance.model}")
    head = [title, *(words(f"bands.{column}") for column in (*columns, "undefined"))]
    rows = (row(*each) for each in chance.bands.items())
    return made_by(words, chance), div(".fine-print")[data_table(title, head, rows)]

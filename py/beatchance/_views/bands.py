"""Chance's bands in words, in tables and as a drawn distribution."""

from collections.abc import Sequence

from htpy import Node, details, p, small, summary

from beatchance._analyses.chance import Chance
from beatchance._stats.bands import Band
from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance._views.parts import data_table, unit_of, write_metric
from beatchance.wording import Words

_MOST_DIGITS = 7


def digits_to_tell_apart(words: Words, metric: str, *values: float | None) -> int:
    """The usual three digits, or as many as keep different values from looking the same."""
    different = {round(value, 9) for value in values if value is not None}
    for digits in range(3, _MOST_DIGITS):
        if len({write_metric(words, metric, v, digits) for v in different}) == len(different):
            return digits
    return _MOST_DIGITS


def write_span(
    words: Words,
    metric: str,
    low: float | None,
    high: float | None,
    form: str = "span",
    digits: int | None = None,
) -> str:
    """`1 to 8`. The form `between` suits a sentence."""
    digits = digits or digits_to_tell_apart(words, metric, low, high)
    start, end = (write_metric(words, metric, value, digits) for value in (low, high))
    return start if start == end else words(f"bands.{form}", low=start, high=end)


def write_band(words: Words, chance: Chance, metric: str, form: str = "span") -> str:
    band = chance.bands[metric]
    return write_span(words, metric, band.low, band.high, form)


def counted(chance: Chance) -> str:
    """The count that the verdict rests on."""
    return "tp" if "tp" in chance.bands else "hits"


def position(value: float | None, band: Band) -> str:
    """`above`, `inside` or `below`; empty when there is nothing to compare."""
    if value is None or band.low is None or band.high is None:
        return ""
    return (
        "above" if value > band.high + 1e-12 else "below" if value < band.low - 1e-12 else "inside"
    )


def metric_name(words: Words, metric: str) -> Node:
    return words(f"metric.{metric}"), small(".gloss")[words(f"meaning.{metric}")]


def distribution(
    words: Words, chance: Chance, metric: str, mark: charts.Mark | None = None
) -> Node:
    band = chance.bands[metric]
    if band.low is None or band.high is None:
        return p(".note")[words("bands.never_defined")]
    drawn = chance.histogram(metric)
    title = words(f"metric.{metric}")
    reach = (drawn.edges[0], drawn.edges[-1], *((mark.value,) if mark else ()))
    facts = {"level": words.percent(chance.level), "span": write_band(words, chance, metric)}
    return charts.histogram(
        words,
        chance.model,
        summary=words("bands.drawn", metric=title, model=words(f"model.{chance.model}"), **facts)
        + (f" {mark.label}." if mark else ""),
        axis=Axis.around(reach, title, unit_of(metric), margin=0.02),
        edges=drawn.edges,
        shares=drawn.shares,
        band=(band.low, band.high),
        band_label=words("bands.label", **facts),
        mark=mark,
    )


def fine_print(words: Words, chances: Sequence[Chance]) -> Node:
    """Each band's mean, median, spread and undefined share, and the method that made it."""
    return (
        [p(".note", data_method=one.method)[made_by(words, one)] for one in chances],
        details("#fine-print")[
            summary[words("bands.more")], [_figures(words, one) for one in chances]
        ],
    )


def made_by(words: Words, chance: Chance) -> str:
    return words(
        f"bands.{chance.method}",
        model=words(f"model.{chance.model}"),
        level=words.percent(chance.level),
        runs=chance.runs,
        seed=str(chance.seed),
    )


def _figures(words: Words, chance: Chance) -> Node:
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
    return data_table(title, head, (row(*each) for each in chance.bands.items()))

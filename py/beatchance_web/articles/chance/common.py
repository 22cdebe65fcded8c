"""What the pieces of the article on chance have in common."""

from collections.abc import Iterable, Mapping
from functools import cache

from htpy import Element, Node, dd, div, dl, dt, fieldset, legend, li, p, strong, ul

from beatchance._analyses.chance import Chance, chance
from beatchance._stats.bands import Band
from beatchance._views.controls import choice_buttons
from beatchance._views.parts import outcome_mark, write_metric
from beatchance.wording import Words
from beatchance_web import examples

KINDS = ("uniform", "informed")


@cache
def die() -> Chance:
    """The loaded die, which denies applications as often as the committee does."""
    return chance(cases=examples.APPLICATIONS, positives=examples.DENIALS)


@cache
def review(model: str, references: int = examples.REVIEW_REFERENCES) -> Chance:
    """Chance on the literature review, or on one of another size with the same proportions."""
    relevant = round(references * examples.REVIEW_RELEVANT / examples.REVIEW_REFERENCES)
    return chance(cases=references, positives=relevant, model=model)


def span(band: Band) -> tuple[float, float]:
    assert band.low is not None and band.high is not None
    return band.low, band.high


def bounds(words: Words, guesser: Chance, metric: str, digits: int = 3) -> dict[str, str]:
    """The written ends of a band, as a sentence's `low` and `high`."""
    low, high = (write_metric(words, metric, end, digits) for end in span(guesser.bands[metric]))
    return {"low": low, "high": high}


def background(words: Words) -> Element:
    """What the article has already told, for a piece that stands alone."""
    told = words("luck.background", denials=examples.DENIALS, cases=examples.APPLICATIONS)
    return p(".note.background")[told]


def switch(name: str, title: str, choices: Mapping[str, Node], start: str) -> Element:
    return fieldset(".switch.needs-script")[legend[title], choice_buttons(name, choices, [start])]


def tiles(figures: Mapping[str, Node]) -> Element:
    return dl(".tiles")[[div[dt[name], dd[value]] for name, value in figures.items()]]


def marks(outcomes: Iterable[str], summary: str) -> Element:
    return div(".cases", role="img", aria_label=summary)[[outcome_mark(o) for o in outcomes]]


def key(names: Mapping[str, str]) -> Element:
    return ul(".cases-key")[[li[outcome_mark(outcome), name] for outcome, name in names.items()]]


def verdict_line(words: Words, verdict: str) -> Element:
    return p(".ruling", data_verdict=verdict)[strong[words(f"luck.{verdict}")]]

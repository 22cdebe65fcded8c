"""Rolling the loaded die over every application: once, and ten thousand times."""

import numpy as np
from htpy import Element, Node, button, div, p, span

from beatchance import metrics
from beatchance._analyses.chance import Chance, chance
from beatchance._data.confusion import Confusion, from_margins
from beatchance._questions.typed import count
from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance._views.controls import error_slot
from beatchance._views.parts import metric_value
from beatchance.wording import Words
from beatchance_web.articles.chance import common
from beatchance_web.examples import APPLICATIONS, DENIALS
from beatchance_web.messages import Reply, Request
from beatchance_web.widgets import Widget

RUNS = 10_000
_RECORDED_SEED = 0
_STAGES = (1, 3, 10, 30, 100, 300, 1000, 3000)
_LEAST_SHOWN = 16


def roll(seed: int) -> tuple[list[bool], Confusion]:
    """Which of the committee's denials the die denied too, and its counts."""
    denied = np.random.default_rng(seed).random(APPLICATIONS) < DENIALS / APPLICATIONS
    hit = denied[:DENIALS]
    return hit.tolist(), from_margins(APPLICATIONS, DENIALS, int(denied.sum()), int(hit.sum()))


def _rolls(seed: int) -> Chance:
    return chance(cases=APPLICATIONS, positives=DENIALS, method="simulation", runs=RUNS, seed=seed)


def _origin(words: Words, seed: int) -> Element:
    recorded = seed == _RECORDED_SEED
    kind = "recorded" if recorded else "live"
    return p(".note", data_origin=kind)[words(f"die.{kind}", seed=str(seed))]


def _one_roll(words: Words, seed: int) -> tuple[Element, str]:
    hit, counts = roll(seed)
    summary = words("die.once_summary", n=counts.tp, flagged=counts.flagged, denials=DENIALS)
    figures: dict[str, Node] = {
        words("die.denied"): words.count(counts.flagged),
        words("die.caught"): metric_value(words, "tp", counts.tp),
        words("die.agreed"): metric_value(words, "accuracy", metrics.of(counts)["accuracy"]),
    }
    return div[
        common.marks(("tp" if both else "fn" for both in hit), summary),
        common.key({"tp": words("die.hit"), "fn": words("die.missed")}),
        common.tiles(figures),
        _origin(words, seed),
    ], summary


def _many_rolls(words: Words, rolls: Chance, so_far: int = RUNS) -> tuple[Element, str]:
    """The histogram of the first rolls. Its band is drawn once they are all in."""
    hits = rolls.draws("tp")["tp"]
    most = max(_LEAST_SHOWN, int(hits.max()))
    ends = common.bounds(words, rolls, "tp")
    summary = words("die.many_summary", runs=RUNS, denials=DENIALS, **ends)
    done = so_far == RUNS
    chart = charts.histogram(
        words,
        "die",
        summary=summary,
        axis=Axis(-0.5, most + 0.5, words("luck.found_axis", denials=DENIALS), "count"),
        edges=[edge - 0.5 for edge in range(most + 2)],
        shares=np.bincount(hits[:so_far], minlength=most + 1).tolist(),
        band=common.span(rolls.bands["tp"]) if done else (0, most),
        band_label=words("die.band", **ends) if done else words("die.so_far", n=so_far),
    )
    return div(class_={"piling": not done})[chart, _origin(words, rolls.seed or 0)], summary


def _stage(title: str, name: str, action: str, content: Node) -> Element:
    return div(".roll")[
        div(".roll-head")[
            span(".ask")[title],
            button(".primary.needs-script", type="button", data_roll=name)[action],
        ],
        div(data_region=name)[content],
    ]


def render(words: Words) -> Node:
    once, _ = _one_roll(words, _RECORDED_SEED)
    many, _ = _many_rolls(words, _rolls(_RECORDED_SEED))
    return [
        common.background(words),
        p(".replay", hidden=True)[button(type="button")[words("die.replay")]],
        _stage(words("die.once_title", denials=DENIALS), "roll", words("die.once"), once),
        _stage(words("die.many_title"), "rolls", words("die.many", runs=RUNS), many),
        error_slot(""),
    ]


def answer(request: Request) -> Reply:
    """`roll` and `rolls` are seeds. The data are the histogram's earlier stages."""
    words = request.words
    seeds = {name: count(text, name) for name, text in request.fields.items()}
    regions, stages, summary = {}, [], ""
    if "roll" in seeds:
        regions["roll"], summary = _one_roll(words, seeds["roll"])
    if "rolls" in seeds:
        rolls = _rolls(seeds["rolls"])
        regions["rolls"], summary = _many_rolls(words, rolls)
        stages = [str(_many_rolls(words, rolls, so_far)[0]) for so_far in _STAGES]
    return Reply(regions=regions, say=summary, data=stages)


WIDGET = Widget(render, "chance", scripts=("die",), styles=("charts", "chance"), answer=answer)

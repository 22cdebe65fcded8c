"""Is it good enough?"""

import math
from collections.abc import Sequence

from htpy import Node, p

from beatchance._analyses.requirements import Requirement
from beatchance._views import bands, strips
from beatchance._views.axis import Axis
from beatchance._views.chart import Caption, Chart, Panel
from beatchance._views.headline import overall_outcome
from beatchance._views.names import Names, who
from beatchance._views.parts import (
    finding,
    name_positive,
    sentences,
    unit_of,
    write_given,
    write_metric,
)
from beatchance._views.view import Section, Setting
from beatchance.wording import Words


def write_target(words: Words, metric: str, value: float) -> str:
    return write_given(words, value) if unit_of(metric) == "percent" else words.number(value)


def _axis(requirements: Sequence[Requirement], metric: str) -> Axis:
    """From a round value under everything shown of this metric, up to perfect."""
    lowest = min(
        value
        for each in requirements
        if each.metric == metric
        for value in (each.target, each.low, each.value)
        if value is not None
    )
    reach = max(1 - lowest, 1e-9) * 1.1
    power = 10.0 ** math.floor(math.log10(reach))
    low = 1 - next(power * m for m in (1, 2, 5, 10) if power * m >= reach)
    return Axis(max(low, 0 if lowest >= 0 else -1), 1, "", unit_of(metric))


def _outcome(words: Words, requirement: Requirement) -> str:
    said = [words(f"target.is_{requirement.outcome}")]
    if cases := requirement.more_cases:
        more = words("target.more_cases", n=cases)
        if positives := requirement.more_positives:
            more = words("target.more_positives", cases=more, n=positives)
        said.append(words("target.would_settle", more=more))
    elif requirement.outcome == "undecided" and requirement.value is not None:
        said.append(words("target.too_close"))
    if requirement.worst_case:
        said.append(words("target.worst_case"))
    if requirement.prevalence:
        said.append(words("target.in_use", prevalence=write_given(words, requirement.prevalence)))
    return sentences(*said)


def _hooks(requirement: Requirement) -> dict[str, str]:
    return {"data-requirement": requirement.metric, "data-outcome": requirement.outcome}


def _title(requirement: Requirement, subject: str, names: Names) -> str:
    return f"{names[requirement.classifier]} · {subject}" if requirement.classifier else subject


def _panel(
    words: Words, requirement: Requirement, target: float, axis: Axis, names: Names
) -> Panel:
    metric, value = requirement.metric, requirement.value
    low, high = requirement.low, requirement.high
    interval = None if low is None or high is None else (low, high)
    digits = bands.digits_to_tell_apart(words, metric, target, low, high)
    caption = Caption(
        _title(requirement, words(f"metric.{metric}"), names),
        write_metric(words, metric, value, digits),
        bands.in_brackets(words, metric, interval, digits),
        _outcome(words, requirement),
        _hooks(requirement),
    )
    label = words("target.label", target=write_target(words, metric, target))
    ends = write_target(words, metric, axis.low), write_target(words, metric, axis.high)
    estimate = strips.Estimate(value, interval, rule=target)
    return strips.strip(caption, f"{label}.", axis, estimate, ends=ends, label=label)


def _beating_chance(words: Words, requirement: Requirement, names: Names) -> Node:
    title = _title(requirement, words("target.better"), names)
    return p(".note", _hooks(requirement))[title, " ", _outcome(words, requirement)]


def who_meets(words: Words, requirements: Sequence[Requirement], names: Names) -> str:
    short = {each.classifier for each in requirements if each.outcome != "met"}
    return who(words, "meets", [name for name in names if name not in short], names)


def section(
    setting: Setting,
    requirements: Sequence[Requirement],
    positive: str | None,
    *,
    names: Names | None = None,
    advice: Node = None,
) -> Section | None:
    """With `names`, of several classifiers."""
    words, names = setting.words, names or {}
    question = words("target.question_many" if names else "target.question")
    if not requirements:
        return Section(question) if setting.live else None
    outcome = overall_outcome(requirements)
    short = words(f"target.{outcome}", n=len(requirements))
    panels = [
        _panel(words, each, each.target, _axis(requirements, each.metric), names)
        for each in requirements
        if each.target is not None
    ]
    chart = Chart("target", panels, "strips") if panels else None
    key = sentences(name_positive(words, positive), words("target.rule"))
    body: Node = [
        finding(
            who_meets(words, requirements, names) if names else short,
            hooks={"data-target": outcome},
        ),
        [_beating_chance(words, each, names) for each in requirements if each.target is None],
        chart and (chart, p(".note.about-drawing")[key]),
        advice,
    ]
    return Section(question, body, [chart])

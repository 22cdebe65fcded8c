"""The questions that every classifier faces, answered for several at once."""

from htpy import Node

from beatchance._analyses.check import Check
from beatchance._analyses.compare import Comparison
from beatchance._views import bands
from beatchance._views.chart import Caption, Chart, Panel
from beatchance._views.conditions import answered_only
from beatchance._views.names import Names, who
from beatchance._views.parts import finding, note
from beatchance._views.sections import chance_test, costs, majority, scores
from beatchance._views.view import Section, Setting
from beatchance.wording import Words


def beating_chance(words: Words, result: Comparison, names: Names) -> str:
    held = [name for name, verdict in result.verdicts.items() if verdict == "better"]
    return who(words, "beat_luck", held, names)


def against_chance(words: Words, result: Comparison, names: Names) -> Section:
    axis = chance_test.count_axis(*result.checks.values())
    mixed = set(result.verdicts.values()) != {"better"}

    def panel(name: str, check: Check) -> Panel:
        verdict = words(f"comparison.{result.verdicts[name]}") if mixed else ""
        if (scored := result.score_checks.get(name)) is not None:
            return scores.auc_strip(
                words, scored, f"{names[name]} · {words('metric.auc')}", verdict
            )
        found = words(f"comparison.{bands.counted(check.chance)}", n=chance_test.found(check))
        return chance_test.count_strip(
            words, check, Caption(names[name], found, note=verdict), axis
        )

    lost = [
        names[name]
        for name, check in result.checks.items()
        if result.score_checks.get(name, check).verdict == "better" != result.verdicts[name]
    ]
    alone = words("comparison.lost", n=len(lost), names=words.join(lost), total=len(names))
    chart = Chart("matched", [panel(*each) for each in result.checks.items()], "strips")
    body: Node = [
        finding(beating_chance(words, result, names), alone if lost else None),
        chart,
        note(words("comparison.why"), words("verdict.better_means")),
    ]
    return Section(words("comparison.luck_question"), body, [chart])


def against_majority(words: Words, result: Comparison, names: Names) -> Section:
    checks = result.checks
    ahead = [name for name, check in checks.items() if check.majority.verdict == "better"]
    reversed_ = [names[name] for name in ahead if majority.reversed_in_use(words, checks[name])]
    caveat = words("comparison.behind_in_use", n=len(reversed_), names=words.join(reversed_))
    chart = majority.chart(words, {names[name]: check.confusion for name, check in checks.items()})
    body: Node = [
        finding(who(words, "ahead", ahead, names), caveat if reversed_ else None),
        chart,
        note(answered_only(words, *checks.values())),
    ]
    return Section(words("comparison.majority_question"), body, [chart])


def cost_advice(words: Words, result: Comparison, names: Names) -> str:
    if not (cheapest := result.cheapest):
        return ""
    when = costs.write_prevalences(words, cheapest.holds)
    name = names.get(cheapest.classifier or "")
    return words(f"comparison.cheapest_{cheapest.option}", name=name, when=when)


def priced(setting: Setting, result: Comparison, names: Names) -> Section | None:
    words = setting.words
    question = words("comparison.costs_question")
    if not result.cheapest:
        return Section(question) if setting.live else None
    chart = costs.chart(words, {names[name]: check for name, check in result.checks.items()})
    hooks = {"data-cheapest": result.cheapest.option}
    return Section(
        question, [finding(cost_advice(words, result, names), hooks=hooks), chart], [chart]
    )

"""Each column with its first values and its role."""

from htpy import Node, h3, ul

from beatchance._data.labels import short_names
from beatchance.reading import Reading
from beatchance.reading.choices import NONE
from beatchance.wording import Words
from beatchance_web.calculator.picker.controls import Option, pick_list, row

_LISTED, _OFFERED = 16, 400
_MAIN_ROLES = ("truth", "predicted", "score")
_SINGLE_ROLES = ("group", "by", "frequency")


def _roles(reading: Reading) -> dict[str, str]:
    roles = {getattr(reading, role): role for role in (*_SINGLE_ROLES, "truth")}
    roles.pop("", None)
    return (
        roles
        | dict.fromkeys(reading.predicted, "predicted")
        | dict.fromkeys(reading.scores, "score")
    )


def _changes(reading: Reading, name: str, role: str) -> dict[str, object]:
    """What gives a column this role, or none, and takes from it the one it had."""
    had = _roles(reading).get(name, "")
    predicted = tuple(each for each in reading.predicted if each != name)
    scores = tuple(each for each in reading.scores if each != name)
    changes: dict[str, object] = {"truth": None if had == "truth" else reading.truth or None}
    if had in _SINGLE_ROLES:
        changes[had] = NONE
    elif had in ("predicted", "score"):
        changes[had] = predicted if had == "predicted" else scores
    if role == "truth":
        afresh = ["predicted", "score", "positive", "map", "threshold"]
        return changes | dict.fromkeys(afresh) | {"truth": name}
    if role == "predicted":
        return changes | {"predicted": (*predicted, name), "score": None, "threshold": None}
    if role == "score":
        afresh = ["predicted", "map", "threshold", *["positive"] * (not scores)]
        return changes | dict.fromkeys(afresh) | {"score": (*scores, name)}
    return changes | ({role: name} if role else {})


def column_list(words: Words, reading: Reading) -> Node:
    if not reading.columns:
        return None
    roles = _roles(reading)
    offered = [*dict.fromkeys([*reading.columns[:_OFFERED], *roles])]
    titles = dict(zip(offered, short_names(offered, 28), strict=True))
    places = {name: j for j, name in enumerate(reading.columns)}
    listed = [name for name in places if name in roles or places[name] < _LISTED]

    def item(name: str) -> Node:
        had, control = roles.get(name, ""), f"column-{places[name]}"
        options = [
            Option(
                words(f"picker.role_{role or 'none'}"), _changes(reading, name, role), role == had
            )
            for role in (*[""] * (had != "truth"), *_MAIN_ROLES, *_SINGLE_ROLES)
        ]
        values = " · ".join(cells[places[name]].strip() or "–" for cells in reading.preview)
        return row(control, titles[name], values, pick_list(words, control, options), had or None)

    def others(role: str) -> Node:
        rest = [name for name in offered if name not in listed]
        options = [Option(titles[name], _changes(reading, name, role)) for name in rest]
        control = pick_list(words, f"other-{role}", options)
        return rest and row(f"other-{role}", words(f"picker.other_{role}"), "", control)

    return [
        h3[words("picker.columns")],
        ul(".roles")[[item(name) for name in listed], [others(role) for role in _MAIN_ROLES]],
    ]

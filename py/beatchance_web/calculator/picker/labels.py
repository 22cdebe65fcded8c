"""Each label with its cases, and what it counts as."""

from htpy import Node, h3, ul

from beatchance._data.labels import short_names
from beatchance.reading import Reading
from beatchance.wording import Words
from beatchance_web.calculator.picker.controls import Option, pick_list, row

_LISTED = 12


def _matched(reading: Reading, label: str, target: str | None) -> dict[str, object]:
    """The user's matches with this label's replaced, or taken back."""
    pairs = [pair for pair in reading.choices.map or () if pair[0] != label]
    pairs += [] if target is None else [(label, target)]
    was_positive = label in reading.positive and target not in (None, label)
    return {"map": pairs or None} | ({"positive": None} if was_positive else {})


def _as_category(words: Words, reading: Reading, label: str) -> list[Option]:
    """One of two labels is always the positive one, unless the user keeps them apart."""
    is_positive = label in reading.positive
    others = tuple(name for name in reading.labels if name != label)
    rest = tuple(name for name in reading.positive if name != label)
    two = len(reading.labels) <= 2
    options = [
        Option(
            words("picker.positive"), {"positive": (label,) if two else (*rest, label)}, is_positive
        )
    ]
    if (two and others) or rest:
        negative = {"positive": others if two else rest}
        options.append(
            Option(words("picker.negative"), negative, bool(reading.positive) and not is_positive)
        )
    if not reading.scores and others:
        apart = not reading.positive and reading.content is not None
        options.append(Option(words("picker.apart"), {"positive": ()}, apart))
    return options


def label_list(words: Words, reading: Reading) -> Node:
    if not reading.labels:
        return None
    every = [
        *dict.fromkeys([*reading.labels, *(match.label for match in reading.matches[:_LISTED])])
    ]
    titles = dict(zip(every, short_names(every, 24), strict=True))
    listed = [*dict.fromkeys([*list(reading.labels)[:_LISTED], *reading.positive])]
    targets = [name for name in listed if reading.labels[name]]

    def stands_for(label: str, now: str | None) -> list[Option]:
        same = [
            Option(
                words("picker.same_as", name=titles[name]),
                _matched(reading, label, name),
                name == now,
            )
            for name in targets
            if name != label or now is not None
        ]
        return [*same, Option(words("picker.no_value"), _matched(reading, label, ""), now == "")]

    def item(control: str, label: str, cases: int, options: list[Option]) -> Node:
        detail = words("picker.cases", n=cases)
        role = "positive" if label in reading.positive and control.startswith("label") else None
        title = titles[label] or words("file.blank")
        return row(control, title, detail, pick_list(words, control, options), role)

    items = [
        item(
            f"label-{i}",
            name,
            reading.labels[name],
            _as_category(words, reading, name) + stands_for(name, None),
        )
        for i, name in enumerate(listed)
    ]
    for i, match in enumerate(reading.matches[:_LISTED]):
        own = [Option(words("picker.own_label"), _matched(reading, match.label, match.label))]
        options = stands_for(match.label, match.stands_for) + own * bool(match.label)
        items.append(item(f"match-{i}", match.label, match.cases, options))
    rest = [
        Option(titles[name], {"positive": (*reading.positive, name)})
        for name in reading.labels
        if name not in listed
    ]
    if rest:
        title, detail = words("picker.other_positive"), words("picker.more_labels", n=len(rest))
        items.append(row("other-positive", title, detail, pick_list(words, "other-positive", rest)))
    return [h3[words("picker.labels")], ul(".roles")[items]]

"""The matches that the user gave, applied to the columns that they are meant for."""

from collections.abc import Sequence

from beatchance._data.labels import listing
from beatchance.errors import InputError
from beatchance.reading.cases.labelled import Labelled, Pairs, written_key


def resplit(pairs: Pairs, columns: Sequence[Labelled]) -> list[tuple[str, str]]:
    """Each pair cut at the `=` that leaves a label of the file on its left: `<=50K=no`."""
    written = {key for column in columns for key in column.written}
    found = []
    for source, target in pairs:
        text = f"{source}={target}"
        cuts = [len(source), *(i for i, mark in enumerate(text) if mark == "=")]
        cut = next((i for i in cuts if written_key(text[:i]) in written | {""}), None)
        if cut is None:
            known = [c.name_of(key) or "" for c in columns for key in c.written if key]
            choices = listing(list(dict.fromkeys(known)))
            raise InputError("labels.absent", "map", label=source, choices=choices)
        found.append((text[:cut], text[cut + 1 :]))
    return found


def apply_map(pairs: Pairs, truth: Labelled, answers: Sequence[Labelled]) -> None:
    """A match holds in every column, unless the matches turn one set of codes into another.

    With `-1=1` and `1=0`, only the column that uses -1 has its 1 changed.
    """
    matches = {written_key(source): written_key(target) for source, target in pairs}
    ours = set(truth.counts())
    changed = {source: target for source, target in matches.items() if source != target}
    chained = bool(changed.keys() & set(changed.values()) - {""})
    left = {matches.get(key, key) for key in ours} - {""}
    if not chained and len(left) >= min(len(ours), 2):
        targets = [truth, *answers]
    else:
        foreign = changed.keys() - ours - {""}
        targets = [column for column in answers if not foreign or foreign & set(column.written)]
        if not foreign and not set(changed.values()) <= ours | {""}:
            targets = [truth]
    for column in (truth, *answers):
        shared = {
            key: target for key, target in matches.items() if key not in ours or key == target
        }
        column.apply(matches if column in targets else shared)

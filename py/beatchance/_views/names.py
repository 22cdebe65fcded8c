"""Classifiers' names, short enough for a sentence and still told apart."""

import re
from collections.abc import Collection, Sequence

_LONGEST = 28
_SHORTEST = 3
"""Anything shorter would not be recognised as part of a name without its ellipses."""
_WORDS = re.compile(r"[^\W_]+|[\W_]+")


def _shared(pieces: Sequence[Sequence[str]]) -> int:
    """How many pieces all the names start with."""
    same = [len(set(column)) == 1 for column in zip(*pieces, strict=False)]
    return [*same, False].index(False)


def short_names(names: Collection[str]) -> dict[str, str]:
    """Long names lose the words that all of them start or end with, and then their middle.

    >>> [*short_names([f"decision_made_by_{x}_prompt_v2" for x in ("gpt4", "llama")]).values()]
    ['gpt4', 'llama']
    """
    whole = {name: name for name in names}
    if max(map(len, names)) <= _LONGEST:
        return whole
    pieces = [_WORDS.findall(name) for name in names]
    spare = min(map(len, pieces)) - 1 if len(names) > 1 else 0
    start = min(_shared(pieces), spare)
    end = min(_shared([each[::-1] for each in pieces]), spare - start)
    differing = ["".join(each[start : len(each) - end]) for each in pieces]
    if min(map(len, differing)) < _SHORTEST:
        differing = ["…" * bool(start) + name + "…" * bool(end) for name in differing]
    half = _LONGEST // 2
    cut = [name if len(name) <= _LONGEST else f"{name[:half]}…{name[-half:]}" for name in differing]
    for shortened in (cut, differing):
        if len(set(shortened)) == len(names):
            return dict(zip(names, shortened, strict=True))
    return whole

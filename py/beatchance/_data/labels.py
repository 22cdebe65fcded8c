"""What counts as the same label, as a missing one, and as the positive one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beatchance.errors import InputError

Codes = NDArray[np.int32]
Factor = tuple[Sequence[object], NDArray[np.integer[Any]]]
"""A column as its distinct values and, for each case, which of them it holds."""

MISSING = -1
BLANKS = {"", "na", "n/a", "n/d", "nan", "null", "<na>", "nat"}
SPREADSHEET_ERROR = re.compile(r"#(n/[ad]|[¡¿]?[\w/]+[!?])")
WHOLE_NUMBER = re.compile(r"([+-]?\d{1,30})(?:[.,]0+)?")
SYNONYMS = {"true": "1", "verdadero": "1", "false": "0", "falso": "0", "si": "sí"}
POSITIVES = {"1", "yes", "sí", "positive", "positivo", "positiva", "pos"}
NEGATIVES = {"0", "-1", "no", "negative", "negativo", "negativa", "neg"}
# A lone letter means yes only beside its opposite: "F" may be a category of its own.
OPPOSITES = {"t": "f", "v": "f", "y": "n", "s": "n", "+": "-"}


@dataclass(frozen=True)
class Encoded:
    """Columns as positions in one sorted list of names, with -1 where a value is missing."""

    names: tuple[str, ...]
    codes: tuple[Codes, ...]

    def counts(self, column: int = 0) -> list[int]:
        """How often each name occurs in one column."""
        counts = np.bincount(self.codes[column] + 1, minlength=len(self.names) + 1)
        return [int(n) for n in counts[1:]]


def spelling(value: object) -> str:
    """A value as it is shown: no stray spaces, and `1.0` as `1`."""
    if value is None:
        return ""
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    text = " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").split())
    whole = WHOLE_NUMBER.fullmatch(text)
    return str(int(whole[1])) if whole else text


def identity(value: object) -> str:
    """What two spellings of one label share. It is empty for a missing value.

    >>> identity("No "), identity(1.0), identity("VERDADERO"), identity(float("nan"))
    ('no', '1', '1', '')
    """
    key = spelling(value).casefold().removesuffix(".")
    return "" if key in BLANKS or SPREADSHEET_ERROR.fullmatch(key) else SYNONYMS.get(key, key)


def encode(*columns: Iterable[object]) -> Encoded:
    """Code lists, arrays, or pandas or Polars columns against one vocabulary.

    >>> encoded = encode(["No ", "yes", None], ["no", "no", "Yes"])
    >>> encoded.names, [codes.tolist() for codes in encoded.codes]
    (('No', 'yes'), [[0, 1, -1], [0, 0, 1]])
    """
    factors = [factorise(column) for column in columns]
    lengths = [len(codes) for _, codes in factors]
    if len(set(lengths)) > 1:
        raise InputError("labels.lengths", shortest=min(lengths), longest=max(lengths))
    return unify(*factors)


def factorise(column: Any) -> Factor:
    if isinstance(column, str | bytes | dict | set):
        raise InputError("labels.not_a_column")
    if hasattr(column, "__array__"):
        array = np.asanyarray(column)
        if array.shape[1:] not in ((), (1,)):
            raise InputError("labels.not_a_column")
        if array.dtype.kind in "biuf" and not hasattr(array, "mask"):
            values, codes = np.unique(array.ravel(), return_inverse=True)
            return list(values), codes
        column = array.ravel().tolist()
    index: dict[object, int] = defaultdict(count().__next__)
    try:
        codes = np.fromiter(map(index.__getitem__, column), np.intp)
    except TypeError:
        raise InputError("labels.not_a_column") from None
    return list(index), codes


def unify(*factors: Factor) -> Encoded:
    """Merge the spellings of each label. The first one met gives it its name."""
    keys = [[identity(value) for value in values] for values, _ in factors]
    spellings: dict[str, object] = {}
    for (values, _), column in zip(factors, keys, strict=True):
        for key, value in zip(column, values, strict=True):
            spellings.setdefault(key, value)
    # Sorted, so that a seeded simulation does not depend on the order of the rows.
    ordered = sorted(spellings.keys() - {""}, key=lambda k: (len(k) * k.isdecimal(), k))
    position = {key: i for i, key in enumerate(ordered)} | {"": MISSING}
    return Encoded(
        tuple(spelling(spellings[key]) for key in ordered),
        tuple(
            np.array([position[key] for key in column], np.int32)[codes]
            for (_, codes), column in zip(factors, keys, strict=True)
        ),
    )


def positive_codes(encoded: Encoded, positive: object = None) -> tuple[int, ...]:
    """The codes of the named label or labels; by default a conventional one, else the rarest.

    >>> positive_codes(encode(["spam", "ham", "ham"])), positive_codes(encode([1, 1, 0]))
    ((1,), (1,))
    """
    return choose_positive(encoded.names, encoded.counts(), positive)


def choose_positive(
    names: Sequence[str], counts: Sequence[int], positive: object = None
) -> tuple[int, ...]:
    """`positive_codes` for labels that are already counted."""
    keys = [identity(name) for name in names]
    if positive is None:
        return conventional(keys) or rarest(keys, counts)
    several = isinstance(positive, Iterable) and not isinstance(positive, str | bytes)
    named: list[object] = [*positive] if several else [positive]  # type: ignore[misc]
    for label in named:
        if identity(label) not in keys and len(keys) > 1:
            choices = listing(names)
            raise InputError("labels.absent", "positive", label=spelling(label), choices=choices)
    wanted = {identity(label) for label in named}
    return tuple(code for code, key in enumerate(keys) if key in wanted)


def conventional(keys: Sequence[str]) -> tuple[int, ...]:
    """Where the labels that mean yes stand among these identities."""
    return tuple(
        code
        for code, key in enumerate(keys)
        if key in POSITIVES or {key, OPPOSITES.get(key)} == set(keys)
    )


def rarest(keys: Sequence[str], counts: Sequence[int]) -> tuple[int, ...]:
    """The rarest label that does not mean no, preferring those that the reference uses."""
    candidates = [code for code, key in enumerate(keys) if key not in NEGATIVES]
    if sum(map(bool, counts)) > 1:
        candidates = [code for code in candidates if counts[code]]
    return (min(reversed(candidates), key=counts.__getitem__),) if candidates else ()


def listing(names: Sequence[str], most: int = 12) -> str:
    """Names for a message, cut short when they are many or long."""
    shown = [f'"{name[:40]}{"…" * (len(name) > 40)}"' for name in names[:most]]
    return ", ".join(shown + ["…"] * (len(names) > most))

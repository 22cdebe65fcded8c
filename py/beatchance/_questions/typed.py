"""Numbers as people type them. The same text means the same in every language."""

import re
from collections.abc import Collection, Mapping
from decimal import Decimal

from beatchance.errors import InputError
from beatchance.wording import quoted

_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,3})?", re.IGNORECASE)


def number(text: str, field: str, *, thousands: bool = False) -> Decimal:
    """A number with either decimal mark. With `thousands`, `7.033` and `7,033` are 7033.

    >>> number("2,5", "rate"), number("7.033", "cases", thousands=True)
    (Decimal('2.5'), Decimal('7033'))
    """
    tidy = " ".join(text.replace("−", "-").split())
    if not tidy:
        raise InputError("typed.empty", field)
    grouped = _GROUPED.fullmatch(tidy)
    if grouped and (thousands or not _PLAIN.fullmatch(tidy)):
        whole, mark, decimals = grouped.groups()
        value = Decimal(f"{whole.replace(mark, '')}.{decimals or ''}")
    elif _PLAIN.fullmatch(tidy):
        value = Decimal(tidy.replace(",", "."))
    else:
        raise InputError("typed.not_a_number", field, text=quoted(tidy))
    if value.adjusted() > 300:
        raise InputError("typed.too_large", field, text=quoted(tidy))
    return value


def count(text: str, field: str) -> int:
    """A whole number that is not negative."""
    value = number(text, field, thousands=True)
    if value < 0:
        raise InputError("typed.negative", field)
    if value != value.to_integral_value():
        raise InputError("typed.fractional", field, text=quoted(text.strip()))
    return int(value)


def percentage(text: str, field: str, *, never_tiny: bool = False) -> Decimal:
    """A percentage as a share of one, keeping the digits that were written.

    With `never_tiny`, as for a level or an accuracy, `0.95` with no sign is taken to mean 95%.
    """
    bare = text.strip().removesuffix("%")
    value = number(bare, field)
    if not 0 <= value <= 100:
        raise InputError("typed.not_a_percentage", field)
    return value if never_tiny and value <= 1 and "%" not in text else value.scaleb(-2)


class Fields:
    """A form's texts, read by name."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts

    def __contains__(self, name: str) -> bool:
        return bool(self.text(name))

    def text(self, name: str) -> str:
        return self._texts.get(name, "").strip()

    def given(self, name: str) -> str | None:
        """The text untouched, or None when the field was not sent at all."""
        return self._texts.get(name)

    def but(self, **changes: str) -> "Fields":
        return Fields({**self._texts, **changes})

    def choice(self, name: str, choices: Collection[str], default: str = "") -> str:
        chosen = self.text(name) or default
        if chosen != default and chosen not in choices:
            raise InputError(
                "typed.not_a_choice", name, text=quoted(chosen), choices=", ".join(choices)
            )
        return chosen

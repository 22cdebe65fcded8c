"""Every sentence and every written number, from a folder of JSON files for each language."""

import gettext
import json
import math
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

FOLDERS = [Path(__file__).parent]
DEFAULT = "en"
"""The language of the library, of the command and of the pages that belong to no language."""
LANGUAGES = (
    DEFAULT,
    *sorted({path.parent.name for path in FOLDERS[0].glob("*/*.json")} - {DEFAULT}),
)
MINUS = "−"
SMALLEST_P = 1e-4
_SHOWN_LENGTH = 24


@cache
def catalogue(lang: str) -> dict[str, Any]:
    """The wording of a language: sections that hold sentences by key. Files may share a section."""
    import_module(f"{__name__}.{lang}")  # In the browser, this fetches a language on first use.
    sections: dict[str, Any] = {}
    for folder in FOLDERS:
        for file in (folder / lang).glob("*.json"):
            for name, entries in json.loads(file.read_bytes()).items():
                sections.setdefault(name, {}).update(entries)
    return sections


def include(folder: Path) -> None:
    """Add another package's wording, which has the same layout as this one's."""
    FOLDERS.append(folder)
    catalogue.cache_clear()


@cache
def _plural_form(lang: str) -> Callable[[int], str]:
    """Each language names its forms, and picks one with a rule in gettext's notation."""
    numbers = catalogue(lang)["number"]
    forms, position = numbers["plural_forms"].split(), gettext.c2py(numbers["plural_rule"])
    return lambda n: forms[position(n)]


def quoted(text: str) -> str:
    """Enough of what was typed to recognise it in a message."""
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}…"


class Words:
    """Writes sentences and numbers in one language.

    >>> Words("es").count(7033), Words("en").percent(0.976)
    ('7.033', '97.6%')
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang
        marks = catalogue(lang)["number"]
        self._marks = str.maketrans({",": marks["group"], ".": marks["decimal"], "-": MINUS})

    def __call__(self, key: str, /, **values: object) -> str:
        """The sentence at `section.key` as plain text. Whole numbers are written as counts."""
        return self.template(key, values.get("n")).replace("**", "").format(**self._write(values))

    def html(self, key: str, /, **values: object) -> Markup:
        """The same sentence with its `**emphasis**` as markup and its values escaped."""
        parts = escape(self.template(key, values.get("n"))).split("**")
        strong = Markup("<strong>%s</strong>")
        marked = Markup().join(strong % part if i % 2 else part for i, part in enumerate(parts))
        return marked.format(**self._write(values))

    def template(self, key: str, n: object = None) -> str:
        """The unfilled sentence. Of an entry's plural forms `n` picks one; `zero` is optional."""
        section, name = key.split(".", 1)
        entry: str | dict[str, str] = catalogue(self.lang)[section][name]
        if isinstance(entry, str):
            return entry
        if n == 0 and "zero" in entry:
            return entry["zero"]
        form = _plural_form(self.lang)(n) if isinstance(n, int) else "other"
        return entry.get(form, entry["other"])

    def _write(self, values: dict[str, object]) -> dict[str, object]:
        return {k: self.count(v) if isinstance(v, int) else v for k, v in values.items()}

    def count(self, value: float) -> str:
        return self.decimal(value, 0)

    def decimal(self, value: float, digits: int = 2) -> str:
        """A number with fixed decimals. Halves round away from zero, as readers expect."""
        return f"{math.nextafter(value, value * 2):z,.{digits}f}".translate(self._marks)

    def number(self, value: float, figures: int = 6) -> str:
        """A number of any size, with no more decimals than it needs."""
        whole = abs(value) >= 10**figures
        return f"{value:z,.{'0f' if whole else f'{figures}g'}}".translate(self._marks)

    def exactly(self, value: float) -> str:
        """Every digit, in a form that reads back as the same number when typed."""
        return repr(value).removesuffix(".0").replace(".", self("number.decimal"))

    def percent(self, share: float, digits: int = 1) -> str:
        """A percentage that drops its decimals when they are exactly zero."""
        whole = abs(100 * share - round(100 * share)) < 1e-9
        return self("number.percent", value=self.percent_figure(share, 0 if whole else digits))

    def percent_figure(self, share: float, digits: int = 1) -> str:
        """A percentage without its sign, which reads 0 or 100 only when it is."""
        value = 100 * share
        while digits < 7 and 1e-9 < value < 100 - 1e-9 and round(value, digits) in (0, 100):
            digits += 1
        return self.decimal(value, digits)

    def p_value(self, p: float) -> str:
        """`p = 0.0077`, or `p < 0.0001`: a p-value is never shown as 0."""
        if p < SMALLEST_P:
            return f"p\u00a0<\u00a0{self.decimal(SMALLEST_P, 4)}"
        return f"p\u00a0=\u00a0{self.number(p, 3)}"

    def join(self, items: Iterable[str]) -> str:
        """`a, b and c`."""
        *first, last = [*items] or [""]
        return self("number.list", first=", ".join(first), last=last) if first else last

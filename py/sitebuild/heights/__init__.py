"""How tall each widget is in a frame of each width.

Building needs no browser, so the figures are kept in a file. `npm run heights` measures them again,
and a test fails when they are out of date.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("heights.csv")
WIDTHS = (*range(256, 689, 32), 720, 768, 896, 1024, 1280)
"""From a 320 px phone with wide margins to a desktop's whole width."""


class Heights(NamedTuple):
    growth: int
    """The most that playing with the widget adds."""
    tallest: tuple[int, ...]
    """At each of `WIDTHS`, however it is played."""

    def at(self, width: int) -> int:
        return self.tallest[WIDTHS.index(width)]


_NOT_MEASURED = Heights(0, (1000,) * len(WIDTHS))


def of(lang: str, widget: str) -> Heights:
    return _recorded().get((lang, widget), _NOT_MEASURED)


@cache
def _recorded() -> dict[tuple[str, str], Heights]:
    _, *rows = csv.reader(FILE.read_text("utf-8").splitlines())
    return {
        (lang, widget): Heights(int(growth), tuple(map(int, tallest)))
        for lang, widget, growth, *tallest in rows
    }


def record(measured: Mapping[tuple[str, str], Heights]) -> None:
    with FILE.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["lang", "widget", "growth", *WIDTHS])
        table.writerows([*key, growth, *tallest] for key, (growth, tallest) in measured.items())

"""One line of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    path: str
    ours: str
    baseline: str = ""
    ratio: str = ""
    must: str = ""
    aim: str = ""


def milliseconds(ms):
    return f"{ms:,.0f} ms" if ms >= 20 else f"{ms:.2g} ms"


def times(ratio, word):
    return f"{ratio:,.0f}× {word}" if ratio >= 20 else f"{ratio:.2f}× {word}"

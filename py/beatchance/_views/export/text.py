"""A view as plain text for a terminal. Folds are opened, and charts give their captions."""

import textwrap
from collections.abc import Iterator
from html.parser import HTMLParser

from htpy import Node, fragment

_WIDTH, _TABLE_WIDTH = 88, 100
_HEADINGS = ("h2", "h3", "summary")
_LEFT_OUT = {"gloss", "unseen", "about-drawing", "plot", "tabled", "fine-print"}
"""The classes of what only explains a drawing, or is said elsewhere."""
_VOID = ("br", "input")


def plain_text(view: Node) -> str:
    reader = _Reader()
    reader.feed(str(fragment[view]))
    return "\n".join(reader.lines).strip()


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    """A wide table goes in several parts, each with the rows' names."""
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    parts: list[list[int]] = []
    for column in range(1, len(widths)):
        if not parts or sum(widths[each] for each in (*parts[-1], column)) > _TABLE_WIDTH:
            parts.append([0])
        parts[-1].append(column)
    for part in parts:
        for row in rows:
            yield "  " + "".join(row[column].ljust(widths[column]) for column in part).rstrip()
        yield ""


def _printable(text: str) -> str:
    """A label from somebody's file must not be able to drive the terminal."""
    return "".join(c if c.isprintable() or c == "\u00a0" else " " for c in text)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._rows: list[list[str]] = []
        self._text = ""
        self._hidden = 0
        """How many open elements there are in the part that is being left out."""
        self._heading_at = -1
        """Where the last heading ended. A fold that starts right there needs no title."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if self._hidden or _LEFT_OUT.intersection(values.get("class", "").split()):
            self._hidden += tag not in _VOID
        elif tag == "svg":
            self._hidden = 1
            self._write(_printable(values.get("aria-label", "")), "    ")
        elif tag == "tr":
            self._rows.append([])
        elif tag == "small" and self._rows:
            self._text += ", "
        elif tag == "small":
            self._write(self._take())

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self._text += _printable(data)

    def handle_endtag(self, tag: str) -> None:
        if self._hidden:
            self._hidden -= 1
        elif tag in ("th", "td"):
            self._rows[-1].append(self._take().replace(", (", " (").replace("\u00a0", " "))
        elif tag == "table":
            self.lines += _aligned(self._rows)
            self._rows = []
        elif tag == "summary" and self._heading_at == len(self.lines):
            self._take()
        elif tag in _HEADINGS:
            if self.lines and self.lines[-1]:
                self.lines.append("")
            self._write(self._take(), "")
            self._heading_at = len(self.lines)
        elif tag == "small" and not self._rows:
            self._write(self._take(), "    ")
        elif tag == "p":
            self._write(self._take())
        elif tag == "li":
            self._write(self._take(), first="- ")

    def _write(self, text: str, indent: str = "  ", first: str = "") -> None:
        wrapped = textwrap.wrap(
            text,
            _WIDTH,
            initial_indent=first or indent,
            subsequent_indent=indent,
            break_on_hyphens=False,
        )
        self.lines += [line.replace("\u00a0", " ") for line in wrapped]

    def _take(self) -> str:
        text, self._text = self._text.strip(" ,"), ""
        return text

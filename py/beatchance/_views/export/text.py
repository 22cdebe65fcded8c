"""A view as plain text for a terminal: its sentences and tables, without charts or fine print."""

import textwrap
from collections.abc import Iterator
from html.parser import HTMLParser

from htpy import Node, fragment

_WIDTH = 88
_LEFT_OUT = ("svg", "details", "caption")
_BLOCKS = ("h2", "h3", "p", "li")


def plain_text(view: Node) -> str:
    reader = _Reader()
    reader.feed(str(fragment[view]))
    return "\n".join(reader.lines).strip()


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._rows: list[list[str]] = []
        self._text = ""
        self._hidden = 0
        self._in_gloss = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden += tag in _LEFT_OUT
        if tag == "tr" and not self._hidden:
            self._rows.append([])
        elif tag == "small":
            self._in_gloss = ("class", "gloss") in attrs
            self._text += "" if self._in_gloss else ", "

    def handle_data(self, data: str) -> None:
        if not (self._hidden or self._in_gloss):
            # A label from somebody's file must not be able to drive the terminal.
            self._text += "".join(c if c.isprintable() else " " for c in data)

    def handle_endtag(self, tag: str) -> None:
        self._in_gloss = False
        if self._hidden:
            self._hidden -= tag in _LEFT_OUT
        elif tag in ("th", "td"):
            self._rows[-1].append(self._take().replace(", (", " ("))
        elif tag == "table":
            self._leave_a_line()
            self.lines += [*_aligned(self._rows), ""]
            self._rows = []
        elif tag in _BLOCKS:
            if tag[0] == "h":
                self._leave_a_line()
            indent = "" if tag[0] == "h" else "  "
            first = "- " if tag == "li" else indent
            self.lines += textwrap.wrap(
                self._take(), _WIDTH, initial_indent=first, subsequent_indent=indent
            )

    def _leave_a_line(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append("")

    def _take(self) -> str:
        text, self._text = self._text.strip(" ,"), ""
        return text

"""A results table in the forms that a manuscript takes. Names stay text in each."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import htpy as h

from beatchance._views.export.spreadsheet import inert

_MARKDOWN = re.compile(r"([\\`*_\[\]<>|&~$])")
_LATEX = str.maketrans(
    {special: f"\\{special}" for special in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "[": "{[}", "]": "{]}", "*": "{*}"}
    | {"−": "$-$", "≥": r"$\geq$", "∞": r"$\infty$", "α": r"$\alpha$", "\u00a0": "~"}
)


class Panel(NamedTuple):
    """As many columns as a printed page holds. Each row starts with its name."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class ResultsTable(NamedTuple):
    caption: str
    panels: Sequence[Panel]
    note: str

    def rows(self) -> Iterator[Sequence[str]]:
        """For a spreadsheet: the panels one under another."""
        yield [self.caption]
        for panel in self.panels:
            yield from ([], panel.head, *panel.rows)
        yield from ([], [self.note])

    def tsv(self) -> str:
        return "\n".join("\t".join(inert(_one_line(c)) for c in row) for row in self.rows())

    def html(self) -> str:
        """For Word, which keeps these attributes when it is pasted as rich text."""
        tables = [
            h.table(border=1, cellpadding=4, cellspacing=0)[
                h.thead[h.tr[[h.th[cell] for cell in panel.head]]],
                h.tbody[[h.tr[[h.td[cell] for cell in row]] for row in panel.rows]],
            ]
            for panel in self.panels
        ]
        # Word joins tables that have no paragraph between them.
        spaced = [(table, h.p[h.br]) for table in tables[:-1]]
        return str(h.fragment[h.p[self.caption], spaced, tables[-1], h.p[self.note]])

    def markdown(self) -> str:
        def escaped(text: str) -> str:
            return _MARKDOWN.sub(r"\\\1", _one_line(text))

        def line(cells: Sequence[str]) -> str:
            return f"| {' | '.join(map(escaped, cells))} |"

        tables = [
            "\n".join([line(head), "|:--|" + "--:|" * (len(head) - 1), *map(line, rows)])
            for head, rows in self.panels
        ]
        return "\n\n".join([escaped(self.caption), *tables, escaped(self.note)])

    def latex(self) -> str:
        """It needs no package."""

        def escaped(text: str) -> str:
            return _one_line(text).translate(_LATEX)

        def line(cells: Sequence[str]) -> str:
            return f"{' & '.join(map(escaped, cells))} \\\\"

        lines = [r"\begin{table*}", rf"\caption{{{escaped(self.caption)}}}", r"\footnotesize"]
        for head, rows in self.panels:
            lines += [rf"\begin{{tabular}}{{l{'r' * (len(head) - 1)}}}", r"\hline", line(head)]
            lines += [r"\hline", *map(line, rows), r"\hline", r"\end{tabular}\par\medskip"]
        return "\n".join([*lines, escaped(self.note), r"\end{table*}"])


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+", " ", text)

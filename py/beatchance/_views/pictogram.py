"""What happens to the cases: the confusion matrix as crowds of marks.

A diamond is a real positive and a filled mark is flagged, as everywhere on the site. Each crowd is
one path, however many marks it has.
"""

import math
from collections.abc import Mapping

from htpy import Node, line, path, text

from beatchance._views.chart import Caption, Chart, Panel
from beatchance.wording import Words

_WIDTH, _SECOND_COLUMN = 288, 150
_PER_ROW, _MOST_ROWS, _PITCH = 10, 5, 13.8
_MOST_MARKS = _PER_ROW * _MOST_ROWS
_HEADING_HEIGHT, _LABEL_HEIGHT = 20, 48
_SMALLEST_SCALE = 0.3

_ROWS = (("tp", "fp"), ("fn", "tn"), ("unanswered_positives", "unanswered_negatives"))


def cases_per_mark(counts: Mapping[str, float]) -> int:
    """The smallest round number at which every crowd fits. The rightly passed may be cut short,
    or a rare category would vanish; but not if a somewhat larger number fits them too."""

    def fitting(count: float) -> int:
        power = 10 ** math.floor(math.log10(max(count / _MOST_MARKS, 1)))
        return int(next(power * m for m in (1, 2, 5, 10) if power * m * _MOST_MARKS >= count))

    without_passed = fitting(max(count for cell, count in counts.items() if cell != "tn"))
    with_passed = fitting(max(counts.values()))
    return with_passed if with_passed <= 2.5 * without_passed else without_passed


def write_cases(words: Words, count: float) -> str:
    """A number of cases, which is not whole when it is an expectation."""
    return "<1" if 0 < count < 0.5 else words.count(count)


def _shape(diamond: bool, scale: float) -> str:
    """A mark around the current point."""
    if diamond:
        r = round(5.2 * scale, 1)
        return f"m0 {-r}l{r} {r} {-r} {r} {-r} {-r}z"
    r = round(4.2 * scale, 1)
    return f"m{-r} 0a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0z"


def _crowd(cell: str, marks: float, left: int, top: float) -> Node:
    """What is left over after the whole marks is a smaller one, of the right area."""
    whole, left_over = divmod(min(marks, _MOST_MARKS), 1)
    diamond = left == 0
    shapes = [_shape(diamond, 1)] * int(whole)
    if left_over:
        shapes.append(_shape(diamond, max(math.sqrt(left_over), _SMALLEST_SCALE)))
    placed = [
        f"M{left + 6 + i % _PER_ROW * _PITCH:.1f} {top + i // _PER_ROW * _PITCH:.1f}{shape}"
        for i, shape in enumerate(shapes)
    ]
    solid = len(placed) - _PER_ROW * (marks > _MOST_MARKS)
    return [
        path(class_=[cell, look], d="".join(some))
        for look, some in (("", placed[:solid]), ("fading", placed[solid:]))
        if some
    ]


def pictogram(
    words: Words, name: str, title: str, counts: Mapping[str, float], about: str = ""
) -> Chart:
    """`counts` has the four cells, and the unanswered of each true category if there are any."""
    unit, rows = cases_per_mark(counts), [row for row in _ROWS if row[0] in counts]
    content: list[Node] = []
    said: list[list[str]] = []
    for column, (side, left) in enumerate((("positives", 0), ("negatives", _SECOND_COLUMN))):
        total = sum(counts[row[column]] for row in rows)
        heading = words(f"picture.{side}", n=round(total), count=write_cases(words, total))
        said.append([heading])
        content += [
            text(".column", x=left, y=14)[heading],
            line(".track", x1=left, x2=left + _WIDTH - _SECOND_COLUMN, y1=20, y2=20),
        ]
    top: float = _HEADING_HEIGHT
    for row in rows:
        for cell, left, phrases in zip(row, (0, _SECOND_COLUMN), said, strict=True):
            count, label = counts[cell], words(f"picture.{cell}", n=round(counts[cell]))
            phrases.append(f"{write_cases(words, count)} {label}")
            content += [
                text(class_=["count", cell], x=left, y=f"{top + 24:.0f}")[
                    write_cases(words, count)
                ],
                text(class_=cell, x=left, y=f"{top + 39:.0f}")[label],
                _crowd(cell, count / unit, left, top + _LABEL_HEIGHT + 4),
            ]
        most_marks = max(counts[cell] for cell in row) / unit
        top += _LABEL_HEIGHT + _PITCH * min(math.ceil(most_marks / _PER_ROW), _MOST_ROWS)
    summary = " ".join(f"{heading}: {', '.join(phrases)}." for heading, *phrases in said)
    scale = "cut_short" if counts["tn"] > unit * _MOST_MARKS else "unit"
    caption = Caption(title, note=about, key=words(f"picture.{scale}", n=unit))
    panel = Panel(summary, math.ceil(top), content, width=_WIDTH)
    return Chart(name, [panel], "pictogram", caption)

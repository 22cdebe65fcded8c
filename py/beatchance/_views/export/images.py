"""A chart as an SVG file that stands alone."""

import re
import textwrap

from htpy import Node, g, rect, style, svg, text, title

from beatchance._views.chart import Caption, Chart
from beatchance._views.styles import CHARTS, stylesheet

_WIDTH, _MARGIN, _LINE, _LINE_LENGTH = 720, 56, 18, 84
_PLOT_WIDTH = _WIDTH - 2 * _MARGIN
_ENLARGED, _GAP = 1.6, 12
_NOT_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"


def standalone(chart: Chart, heading: str) -> str:
    """The chart under a heading, with its captions or else its text equivalent."""
    drawn: list[Node] = []
    y = _MARGIN

    def write(paragraph: str, kind: str = "") -> None:
        nonlocal y
        for line in textwrap.wrap(paragraph, _LINE_LENGTH):
            y += _LINE
            drawn.append(text(class_=kind, x=_MARGIN, y=y - 5)[line])

    def write_caption(caption: Caption | None) -> None:
        if caption:
            write(caption.first_line, "column")
            write(f"{caption.note} {caption.key}".strip())

    write_caption(chart.caption)
    y += _GAP * bool(chart.caption)
    for panel in chart.panels:
        write_caption(panel.caption)
        if panel.width:
            place = f"translate({_MARGIN} {y}) scale({_ENLARGED})"
            drawn.append(g(transform=place)[panel.content])
        else:
            drawn.append(svg(x=_MARGIN, y=y, width=_PLOT_WIDTH, height=panel.height)[panel.content])
        y += round(panel.height * (_ENLARGED if panel.width else 1)) + _GAP
    if not (chart.caption or chart.panels[0].caption):
        write(chart.summary)
    height = y + _LINE
    image = svg(
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=height,
        viewBox=f"0 0 {_WIDTH} {height}",
    )[
        title[heading],
        style[stylesheet(CHARTS)],
        rect(width="100%", height="100%", fill="#fff"),
        text(x=_MARGIN, y=36, font_family="Georgia, serif", font_size=20)[heading],
        g(class_=["chart", chart.layout])[drawn],
    ]
    return re.sub(_NOT_IN_XML, "", str(image))

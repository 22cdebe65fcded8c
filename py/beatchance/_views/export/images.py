"""A view's charts as SVG files that stand alone."""

import re
import textwrap

from htpy import g, rect, style, svg, text, title
from markupsafe import Markup

from beatchance._views.charts import Chart
from beatchance._views.styles import CHARTS, stylesheet

_WIDTH, _MARGIN, _LINE = 720, 56, 18
# Views escape every "<" and quotation mark in a label, so this can only match a real chart.
_CHART = re.compile(
    r'data-chart="(\w+)"><svg width="100%" height="(\d+)" role="img" aria-label="([^"]*)">'
    r"(.*?)</svg></div>",
    re.DOTALL,
)
_NOT_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"


def chart_names(markup: str) -> list[str]:
    return [chart[1] for chart in _CHART.finditer(markup)]


def standalone(chart: Chart | str, heading: str, title_of_named: str = "") -> str:
    """The chart under a heading, with its text equivalent as a caption."""
    markup, name = str(chart), heading if isinstance(chart, str) else chart.name
    heading = title_of_named or heading
    _, height, summary, content = next(c for c in _CHART.findall(markup) if c[0] == name)
    caption = textwrap.wrap(Markup(summary).unescape(), 96)
    bottom = _MARGIN + int(height) + _LINE
    total = bottom + _LINE * (len(caption) + 1)
    image = svg(
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=total,
        viewBox=f"0 0 {_WIDTH} {total}",
    )[
        title[heading],
        style[stylesheet(CHARTS)],
        rect(width="100%", height="100%", fill="#fff"),
        text(x=20, y=32, font_family="Georgia, serif", font_size=20)[heading],
        g(".chart")[
            svg(x=_MARGIN, y=_MARGIN, width=_WIDTH - 2 * _MARGIN, height=height)[Markup(content)],
            [text(x=20, y=bottom + _LINE * i)[line] for i, line in enumerate(caption)],
        ],
    ]
    return re.sub(_NOT_IN_XML, "", str(image))

"""The picture that social networks show for a page: its title beside a drawing."""

import re
import textwrap
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory

import htpy as h
from resvg_py import svg_to_bytes

from beatchance._views.styles import stylesheet
from beatchance_web import widgets
from sitebuild import assets, illustrations
from sitebuild.cache import cached
from sitebuild.page import Page

WIDTH, HEIGHT = 1200, 630
_ZOOM = 1.5
_STYLES = (assets.SITE / "css/illustrations.css", assets.SITE / "css/preview.css")
# A machine that builds the site may have no fonts of its own.
_FONTS = [
    str(resources.files(package) / "files" / f"{name}.ttf")
    for package, name in (
        ("font_source_serif_pro", "SourceSerifPro-Bold"),
        ("font_source_sans_pro", "SourceSansPro-Regular"),
        ("font_source_sans_pro", "SourceSansPro-Semibold"),
    )
]


def _lines(kind: str, lines: list[str], top: int, leading: int) -> h.Node:
    return [h.text(class_=kind, x=64, y=top + leading * i)[line] for i, line in enumerate(lines)]


def _picture(page: Page) -> h.Node:
    section = widgets.load(page.widgets[0]).page if page.widgets else "chance"
    top = (HEIGHT - illustrations.HEIGHT * _ZOOM) / 2
    return h.g(transform=f"translate(685 {top}) scale({_ZOOM})")[
        h.svg(width=illustrations.WIDTH, height=illustrations.HEIGHT)[
            illustrations.OF_SECTION[section]()
        ]
    ]


def _card(page: Page) -> str:
    sentences = re.split(r"(?<=\.) ", page.title)
    title = [line for sentence in sentences for line in textwrap.wrap(sentence, 19)]
    description = textwrap.wrap(page.description, 40)
    top = max(190, (HEIGHT + 110 - 62 * len(title) - 36 * len(description)) // 2)
    below_title = top + 62 * len(title)
    return str(
        h.svg(xmlns="http://www.w3.org/2000/svg", width=WIDTH, height=HEIGHT)[
            h.style[stylesheet(*_STYLES)],
            h.rect(".paper", width="100%", height="100%"),
            h.rect(".stripe", width="100%", height=14),
            _lines("brand", ["beatchance"], 96, 0),
            _lines("headline", title, top, 62),
            _lines("summary", description[: (HEIGHT - below_title) // 36], below_title, 36),
            _picture(page),
        ]
    )


def _draw(card: Path, folder: Path) -> None:
    image = svg_to_bytes(
        svg_path=str(card),
        skip_system_fonts=True,
        font_files=_FONTS,
        sans_serif_family="Source Sans Pro",
        serif_family="Source Serif Pro",
    )
    (folder / "preview.png").write_bytes(image)


def publish(out: Path, page: Page) -> str:
    """Draw a page's preview, unless an earlier build has, and return its path from the root."""
    with TemporaryDirectory() as scratch:
        card = Path(scratch, "card.svg")
        card.write_text(_card(page), "utf-8")
        drawn = cached("previews", [card, Path(__file__)], lambda folder: _draw(card, folder))
    return assets.publish(out, "preview.png", (drawn / "preview.png").read_bytes())

"""The markup that an author pastes into a page."""

import htpy as h

RESIZER = "embed-resize.js"
"""Authors' pages load this file by name, so it carries no hash."""
WIDTHS = {"phone": 360, "desktop": 720}
TALLEST = 1000
"""WordPress allows no more, and no widget starts taller on a phone."""


def iframe(src: str, title: str, height: int | str, width: int | str = "100%") -> str:
    return str(
        h.iframe(
            src=src,
            title=title,
            width=width,
            height=height,
            loading="lazy",
            allow="clipboard-write",
            style="border:0;max-width:100%",
        )
    )


def resizer(src: str) -> str:
    return str(h.script({"async": True}, src=src))

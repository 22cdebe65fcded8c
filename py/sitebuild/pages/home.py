"""The home page of a language."""

from collections.abc import Iterator

from htpy import a, h1, h2, p, section

from beatchance.wording import Words
from sitebuild import illustrations
from sitebuild.page import Page


def pages(words: Words) -> Iterator[Page]:
    title, standfirst = words("home.title"), words("home.standfirst")
    drawings = {
        "threshold": illustrations.sorting(),
        "chance": illustrations.histogram(),
        "calculator": illustrations.histogram(with_result=True),
    }
    teasers = [
        section(".teaser")[
            p(".kicker")[words(f"home.{name}_kicker")],
            h2[a(href=f"{name}/")[words(f"home.{name}")]],
            p(".blurb")[words(f"home.{name}_text")],
            drawing,
        ]
        for name, drawing in drawings.items()
    ]
    body = [h1[title], p(".standfirst")[standfirst], *teasers]
    yield Page(path="", title=title, description=standfirst, body=body, styles=("home",))

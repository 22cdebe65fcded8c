"""The chance calculator."""

from collections.abc import Iterator

from htpy import h1, p

from beatchance.wording import Words
from sitebuild.page import Page, place_widget


def pages(words: Words) -> Iterator[Page]:
    title, standfirst = words("calculator.title"), words("calculator.standfirst")
    yield Page(
        path="calculator/",
        title=title,
        description=standfirst,
        body=[h1[title], p(".standfirst")[standfirst], place_widget(words, "calculator")],
        widgets=("calculator",),
        wide=True,
        eager=True,
    )

"""An article from its Markdown file, with computed figures and widgets set into the text."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from htpy import article as article_element
from htpy import h1, p
from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from beatchance.wording import Words
from sitebuild.assets import SITE
from sitebuild.page import Page, place_widget


def article(words: Words, name: str, figures: Mapping[str, Any], **page: Any) -> Page:
    """Build `site/articles/<lang>/<name>.md`.

    The file opens with its title and a standfirst. `{{ figure }}` is a computed value and
    `{{ widget("die") }}` a widget. A heading ends in `{#anchor}`, the same in every language.
    """
    placed: list[str] = []

    def widget(widget_name: str) -> str:
        placed.append(widget_name)
        return f"<!--{widget_name}-->"

    source = (SITE / "articles" / words.lang / f"{name}.md").read_text("utf-8")
    templates = Environment(
        undefined=StrictUndefined, comment_start_string="{##", comment_end_string="##}"
    )
    markdown = MarkdownIt()
    tokens = markdown.parse(templates.from_string(source).render(figures, widget=widget))
    title, standfirst, tokens = tokens[1].content, tokens[4].content, tokens[6:]
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open" and inline.children:
            last = inline.children[-1]
            last.content, _, anchor = last.content.partition(" {#")
            if anchor:
                opening.attrSet("id", anchor.removesuffix("}"))
    text = markdown.renderer.render(tokens, markdown.options, {})
    for widget_name in placed:
        text = text.replace(f"<!--{widget_name}-->", str(place_widget(words, widget_name)))
    return Page(
        path=f"{name}/",
        title=title,
        description=standfirst,
        body=article_element(".prose")[h1[title], p(".standfirst")[standfirst], Markup(text)],
        widgets=tuple(placed),
        **page,
    )

"""The articles are laid out alike in every language."""

import re

import pytest
from htpy import fragment

from beatchance.wording import LANGUAGES, Words
from sitebuild.assets import SITE
from sitebuild.pages import threshold


@pytest.mark.parametrize("name", sorted(path.name for path in (SITE / "articles/en").iterdir()))
def test_every_language_has_the_same_anchors_scenes_and_widgets(name):
    def outline(lang):
        source = (SITE / "articles" / lang / name).read_text("utf-8")
        return re.findall(r"\{#[\w-]+\}|\{\{ (?:scene|step|show|point|widget)\(.*", source)

    assert outline("en")
    assert all(outline(lang) == outline("en") for lang in LANGUAGES)


def test_the_title_shares_the_first_scene_and_markup_survives_markdown():
    (page,) = threshold.pages(Words("en"))
    markup = str(fragment[page.body])
    assert re.match('<article class="prose"><section class="scene"><div [^>]*><h1>', markup)
    assert '<p><span data-region="invitation"><strong>Drag the line</strong>' in markup
    assert not re.search("<p><(div|details|p)\\b|[\ue000\ue001]|<!--", markup)

"""What the site's pages run: the calculator and the articles' widgets. Not in the wheel."""

from pathlib import Path

from beatchance import wording

wording.include(Path(__file__).with_name("wording"))

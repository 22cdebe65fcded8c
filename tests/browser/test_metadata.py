"""What crawlers and publishing systems read, with and without a public address."""

import json
import struct
from html.parser import HTMLParser
from urllib.parse import urljoin

import pytest

from sitebuild.site import build

PUBLIC = "https://example.org/tools/beatchance/"


class Head(HTMLParser):
    """A document's metas, links, base and frames, by what names them."""

    def __init__(self, markup):
        super().__init__()
        self.found = {}
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        names = (given.get(key) for key in ("property", "hreflang", "type", "rel"))
        if tag in ("meta", "link", "base", "iframe"):
            value = given.get("content") or given.get("href") or given.get("src")
            self.found[next(filter(None, names), tag)] = value


def head(file):
    return Head(file.read_text("utf-8")).found


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    out = tmp_path_factory.mktemp("published")
    build(out, url=PUBLIC.removesuffix("/"), only=["home", "embeds"])
    return out


def test_every_page_has_a_preview_of_its_own(dist):
    pages, images = list(dist.glob("**/index.html")), set()
    for page in pages:
        tags = head(page)
        assert tags["og:title"] and tags["og:description"]
        assert "canonical" not in tags
        image = (page.parent / tags.get("base", ".") / tags["og:image"]).resolve()
        assert struct.unpack(">4x4s8xII", image.read_bytes()[:24])[1:] == (1200, 630)
        images.add(image)
    assert len(images) == len(pages)


@pytest.mark.parametrize(("folder", "path"), [("es/", ""), ("en/embed/die/", "embed/die/")])
def test_a_public_address_makes_the_links_absolute(published, folder, path):
    tags = head(published / folder / "index.html")
    assert tags["canonical"] == tags["og:url"] == PUBLIC + folder
    assert (tags["en"], tags["es"]) == (f"{PUBLIC}en/{path}", f"{PUBLIC}es/{path}")
    assert (published / tags["og:image"].removeprefix(PUBLIC)).is_file()


def test_every_widget_can_be_discovered_by_oembed(published):
    pages = list(published.glob("*/embed/*/index.html"))
    assert pages
    for page in pages:
        tags = head(page)
        assert tags["application/json+oembed"] == urljoin(tags["canonical"], "oembed.json")
        answer = json.loads(page.with_name("oembed.json").read_bytes())
        assert (answer["version"], answer["type"]) == ("1.0", "rich")
        assert answer["width"] > 0 and 0 < answer["height"] <= 1000
        assert answer["html"].startswith("<blockquote><a href=")
        assert Head(answer["html"]).found == {"iframe": tags["canonical"]}


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://example.org/?a=1"])
def test_a_wrong_public_address_is_refused_before_anything_is_deleted(tmp_path, url):
    (tmp_path / "kept").touch()
    with pytest.raises(SystemExit, match="public address"):
        build(tmp_path, url=url)
    assert (tmp_path / "kept").exists()

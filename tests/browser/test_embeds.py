"""Widgets in somebody else's page, and the builder that puts them there."""

import json
import re

import pytest
from playwright.sync_api import expect

from sitebuild.pages.embeds import widget_names
from sitebuild.server import serve

LISTEN = "<script>heard = []; onmessage = ({data}) => heard.push(data)</script>"
CONTENT_HEIGHT = "Math.ceil(document.body.getBoundingClientRect().height)"


@pytest.fixture
def host(visit, tmp_path):
    """Opens an author's page, on another origin, that holds the given markup."""
    with serve(tmp_path) as other:

        def open_host(markup):
            (tmp_path / "index.html").write_text(f"<!doctype html><body>{markup}", "utf-8")
            page = visit("")
            page.goto(other.url)
            return page

        yield open_host


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", widget_names())
def test_each_widget_fits_a_phone_and_links_to_its_page(visit, lang, name):
    page = visit(f"{lang}/embed/{name}/?theme=dark")
    assert page.evaluate(CONTENT_HEIGHT) <= 1000
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("html")).to_have_attribute("data-python", "idle")
    full_page = page.request.get(page.locator("main > footer a").evaluate("link => link.href"))
    assert f'id="{name}-widget"' in full_page.text()


def test_the_link_to_the_full_page_carries_the_state(host, server):
    page = host(f'<iframe src="{server.url}es/embed/matches/?matches=8" height=900></iframe>')
    frame = page.frame_locator("iframe")
    frame.locator("[name=matches]").press("ArrowRight")
    with page.expect_popup() as opened:
        frame.locator("main > footer a").click()
    expect(opened.value).to_have_url(f"{server.url}es/chance/?matches=9#matches-widget")
    expect(opened.value.locator("[name=matches]")).to_be_in_viewport()


def test_a_sandbox_without_popups_offers_the_address_to_copy(host, server):
    source = f"{server.url}en/embed/matches/#?secret=abc"
    page = host(f'{LISTEN}<iframe sandbox="allow-scripts" src="{source}" height=900></iframe>')
    frame = page.frame_locator("iframe")
    frame.locator("[name=matches]").fill("9")
    frame.locator("main > footer a").click()
    address = f"{server.url}en/chance/?matches=9#matches-widget"
    expect(frame.get_by_label("does not let us open a new tab")).to_have_value(address)
    page.wait_for_function("heard.some(data => data.message === 'link')")
    assert {"message": "link", "value": address, "secret": "abc"} in page.evaluate("heard")
    frame.locator("[name=matches]").focus()
    expect(frame.locator("#blocked")).to_be_hidden()


@pytest.mark.parametrize("style", ["", "position: absolute; visibility: hidden"])
def test_hosts_hear_the_height_in_their_own_words(host, server, style):
    source = f"{server.url}en/embed/factory/#?secret=abc"
    frame = f'<iframe sandbox="allow-scripts" src="{source}" height=2000 style="{style}"></iframe>'
    page = host(LISTEN + frame)
    page.wait_for_function("heard.length >= 5")
    height, heard = page.frames[1].evaluate(CONTENT_HEIGHT), page.evaluate("heard")
    assert {"message": "height", "value": height, "secret": "abc"} in heard
    assert {"sentinel": "amp", "type": "embed-size", "height": height} in heard
    assert {"subject": "lti.frameResize", "height": height} in heard
    medium = [json.loads(data) for data in heard if isinstance(data, str)]
    assert {"src": source, "context": "iframe.resize", "height": height} in medium


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_the_resize_script_fits_its_own_frames_only(host, server, dist, sandbox):
    assert (dist / "embed-resize.js").stat().st_size < 1000
    page = host(
        f'{LISTEN}<iframe {sandbox} src="{server.url}en/embed/factory/" height=100></iframe>'
        '<iframe sandbox="allow-scripts" srcdoc="Another widget" height=100></iframe>'
    )
    page.wait_for_function("heard.length")
    page.add_script_tag(url=f"{server.url}embed-resize.js")
    own, other = page.locator("iframe").all()
    page.wait_for_function("document.querySelector('iframe').style.height")
    other.element_handle().content_frame().evaluate(
        "parent.postMessage({beatchance: 'height', height: 7}, '*')"
    )
    page.wait_for_function("heard.some(data => data.height === 7)")
    expect(own).to_have_css("height", f"{page.frames[1].evaluate(CONTENT_HEIGHT)}px")
    expect(other).to_have_css("height", "100px")


def test_the_builder_copies_a_widget_as_it_was_set(visit, host, server):
    page = visit("en/embed/", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#widget").select_option("matches")
    page.frame_locator("iframe").locator("[name=matches]").fill("9")
    address = f"{server.url}en/embed/matches/?matches=9"
    expect(page.locator("#link")).to_have_value(address)
    page.get_by_label("Dark").check()
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("data-theme", "dark")
    for label, width in (("Desktop", 720), ("Phone", 360)):
        page.get_by_label(label).check()
        assert page.frames[1].evaluate("innerWidth") == width
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Copy the code").click()
    expect(page.get_by_role("status").first).to_have_text("Copied.")
    snippet = page.evaluate("navigator.clipboard.readText()")
    assert "<script" not in snippet

    article = host(snippet)
    frame = article.get_by_title("Where luck runs out")
    expect(frame).to_have_attribute("loading", "lazy")
    expect(frame).to_have_attribute("src", f"{address}&theme=dark")
    expect(frame.content_frame.locator("[data-verdict=better]")).to_be_visible()
    spare = int(frame.get_attribute("height")) - article.frames[1].evaluate(CONTENT_HEIGHT)
    assert 0 <= spare < 100

    page.get_by_label("Add a tiny script").check()
    assert f'src="{server.url}embed-resize.js"' in page.locator("#snippet").input_value()
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#link")).to_have_value(f"{address}&theme=dark".replace("/en/", "/es/"))
    page.get_by_role("button", name="Reiniciar").click()
    expect(page.locator("#link")).to_have_value(f"{server.url}es/embed/matches/?theme=dark")


def test_an_article_hands_its_state_to_the_builder(visit):
    page = visit("en/threshold/?threshold=0.3")
    page.get_by_role("link", name="Embed in your own page").click()
    expect(page.locator("#link")).to_have_value(re.compile(r"embed/emails/\?threshold=0\.3$"))
    page.locator("#widget").select_option("die")
    expect(page.locator("#link")).to_have_value(re.compile("embed/die/$"))


def test_a_teacher_embeds_cases_of_their_own(visit, host):
    page = visit("en/embed/", viewport={"width": 1280, "height": 800})
    preview = page.frame_locator("iframe")
    preview.get_by_text("Edit the cases").click()
    preview.get_by_label("List of cases").fill('"Cough" & <b>fever\t0.8\tIll\nSneeze\t0.2\tWell')
    preview.get_by_role("button", name="Use this list").click()
    expect(page.locator("#snippet")).to_have_value(re.compile("deck=.*Sneeze"))

    article = host(page.locator("#snippet").input_value())
    frame = article.locator("iframe")
    expect(frame.content_frame.locator(".truth li")).to_contain_text(["& <b>fever"])
    spare = int(frame.get_attribute("height")) - article.frames[1].evaluate(CONTENT_HEIGHT)
    assert 0 <= spare < 150

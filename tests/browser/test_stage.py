"""What all articles share: the graphic pinned beside the text, and sliders that let a swipe by."""

import re

import pytest
from playwright.sync_api import expect

from touching import touch

SLIDER = "input[type=range][name=threshold]"
DESKTOP = {"width": 1280, "height": 720}
TOUCH = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}


def read(page, words):
    """Scrolls until these words have just passed the reading line, and gives their step."""
    step = page.locator(".step", has_text=words)
    step.evaluate("""step => {
        const pinned = innerWidth < 960 && step.parentElement.querySelector(".pinned");
        const line = pinned ? (innerHeight + pinned.clientHeight) / 2 : 0.6 * innerHeight;
        scrollBy(0, step.getBoundingClientRect().top - line + 10);
    }""")
    expect(step).to_have_class(re.compile("current"))
    return step


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(("width", "height"), [(320, 600), (360, 640), (768, 1024), (1280, 720)])
def test_the_first_screen_has_spam_to_play_with_and_no_metric(visit, lang, width, height):
    page = visit(f"{lang}/threshold/", viewport={"width": width, "height": height})
    expect(page.locator(SLIDER)).to_be_in_viewport(ratio=1)
    expect(page.locator(".folders")).to_be_visible()
    assert page.locator("[data-metric]:visible, .compact:visible").count() == 0


def test_on_a_wide_screen_each_section_sets_the_pinned_graphic(visit):
    page = visit("en/threshold/", viewport=DESKTOP)
    page.keyboard.press("Shift")
    for words, threshold, named, pressed in (
        ("four boxes. With", "0.5", [], []),
        ("The obvious figure", "0.5", ["75%"], ["75%"]),
        ("Raise the threshold", "1", ["75%"], ["75%"]),
        ("is it right?", "0.5", ["75%", "50%"], ["50%"]),
        ("how much does it catch?", "0.5", ["75%", "50%", "60%"], ["60%"]),
    ):
        read(page, words)
        expect(page.locator(SLIDER)).to_have_value(threshold)
        expect(page.locator("[data-metric]:visible")).to_have_text(named)
        expect(page.locator("[aria-pressed=true] [data-metric]")).to_have_text(pressed)
        expect(page.locator("#emails-widget")).to_be_in_viewport(ratio=1)
    assert "?" not in page.url
    page.locator(SLIDER).fill("0.8")
    expect(page.locator(".current")).to_contain_text("at 0.80, it catches 2 of the 5")


def test_a_links_values_outlast_its_arrival(visit):
    page = visit("en/threshold/?threshold=0.3&metric=recall#accuracy", viewport=DESKTOP)
    expect(page.locator(".current")).to_contain_text("With the threshold at 0.30")
    expect(page.locator("[aria-pressed=true] [data-metric]")).to_have_text("100%")


def test_on_a_phone_the_text_follows_the_slider_which_scrolling_leaves_alone(visit):
    page = visit("en/threshold/", **TOUCH)
    step = read(page, "Raise the threshold")
    expect(page.locator(SLIDER)).to_have_value("0.5")
    step.get_by_role("button", name="1.00").tap()
    expect(read(page, "is it right?")).to_contain_text("at 1.00, it flags nothing")
    expect(page.locator("[data-metric=precision]")).to_have_text("undefined")
    expect(page.locator("#emails-widget")).to_be_in_viewport(ratio=1)


def test_a_screen_too_short_to_pin_shows_the_widget_whole(visit):
    page = visit("en/threshold/", viewport={"width": 640, "height": 360})
    expect(page.locator("[data-metric]:visible")).to_have_text(["75%", "50%", "60%"])
    page.get_by_role("button", name="1.00").click()
    expect(page.locator(SLIDER)).to_have_value("1")
    expect(page.locator("#emails-widget")).to_be_in_viewport(ratio=0.5)


@pytest.mark.parametrize("article", ["threshold", "chance", "decide"])
def test_a_vertical_swipe_scrolls_and_moves_no_slider(visit, article):
    page = visit(f"en/{article}/", **TOUCH)
    sliders = page.locator("input[type=range]:visible")
    values = "sliders => sliders.map((slider) => slider.value)"
    before = sliders.evaluate_all(values)
    assert before
    for slider in sliders.all():
        slider.evaluate("slider => slider.scrollIntoView({ block: 'end' })")
        page.wait_for_timeout(150)
        top = page.evaluate("scrollY")
        touch(page, slider, across=-12, down=-90)
        page.wait_for_function("top => scrollY > top", arg=top)
    assert sliders.evaluate_all(values) == before
    assert page.locator(".solved").count() == 0


def test_a_tap_and_a_sideways_drag_move_a_slider(visit):
    page = visit("en/embed/challenges/", **TOUCH)
    slider = page.get_by_role("slider")
    touch(page, slider)
    expect(slider).to_have_value("0.8")
    touch(page, slider, across=-0.5 * (slider.bounding_box()["width"] - 44), down=6)
    expect(slider).to_have_value("0.3")
    expect(page.locator(".solved")).to_have_count(2)

"""The threshold article and its widgets, as they work before Python has loaded."""

import re

import pytest
from playwright.sync_api import expect

SLIDER = "input[type=range][name=threshold]"


def metric(page, name):
    return page.locator(f"[data-metric={name}]")


def widget(page, name):
    return page.locator(f"[data-widget={name}]")


def email(page, subject):
    return page.locator(".truth li", has_text=subject)


def test_dragging_the_line_moves_an_email_and_says_why(visit):
    page = visit("en/embed/emails/", reduced_motion="reduce")
    offer = email(page, "Exclusive offer")
    before, track = offer.bounding_box(), page.locator(SLIDER).bounding_box()
    page.mouse.move(track["x"] + track["width"] / 2, track["y"] + 20)
    page.mouse.down()
    page.mouse.move(track["x"] + 22 + 0.44 * (track["width"] - 44), track["y"] + 20, steps=6)
    page.mouse.up()
    assert offer.bounding_box()["x"] > before["x"] + before["width"]
    told = "“Exclusive offer” moves to Caught: its 0.45 reaches the threshold."
    expect(page.locator(".moved-line")).to_have_text(told)
    expect(metric(page, "recall")).to_have_attribute("data-value", "0.8")
    expect(page.get_by_role("button", name="Precision")).to_contain_text("4 of the 7 flagged")
    expect(page).to_have_url(re.compile(r"\?threshold=0\.44$"))
    expect(page.locator("html")).to_have_attribute("data-python", "idle")


def test_the_keyboard_moves_it_and_a_screen_reader_hears_the_change(visit):
    page = visit("en/embed/emails/")
    page.locator(SLIDER).press("ArrowRight")
    expect(page.locator("#said")).to_have_text(
        "“Password changed” moves to Rightly passed: its 0.50 is below the threshold. "
        "Accuracy 80%, precision 60%, recall 60%."
    )
    page.locator(SLIDER).press("End")
    expect(page.locator(".moved-line")).to_contain_text("below the threshold. 4 more moved too.")
    expect(metric(page, "precision")).to_have_attribute("data-value", "")
    expect(page.get_by_role("button", name="Precision")).to_contain_text("nothing flagged")


@pytest.mark.parametrize("text", ["0.3", "0,30", ".3"])
def test_the_address_sets_every_widget(visit, text):
    page = visit(f"es/threshold/?threshold={text}")
    expect(metric(page, "precision")).to_have_text("45 %")
    expect(widget(page, "tradeoff")).to_contain_text("Precisión: 45 %; exhaustividad: 100 %.")
    expect(widget(page, "ratios").locator(".marks .mark")).to_have_count(5 + 11 + 5 + 5)
    assert {s.input_value() for s in page.locator("input[type=range]").all()} == {"0.3"}


@pytest.mark.parametrize("text", ["abc", "7", "-0.1", "NaN"])
def test_nonsense_in_the_address_gets_a_message_beside_the_slider(visit, text):
    page = visit(f"en/embed/emails/?threshold={text}")
    message = page.locator(f"{SLIDER} + .error")
    expect(message).to_contain_text("not a number from 0 to 1")
    expect(metric(page, "recall")).to_have_text("60%")
    page.locator(SLIDER).fill("0.3")
    expect(message).to_be_empty()


@pytest.mark.parametrize(
    ("name", "above", "below"), [("Accuracy", 15, 20), ("Precision", 3, 6), ("Recall", 3, 5)]
)
def test_a_metric_lights_up_its_numerator_and_denominator(visit, name, above, below):
    page = visit("en/embed/emails/")

    def outlines():
        shadows = "items => items.map(item => getComputedStyle(item).boxShadow)"
        found = page.locator(".truth li").evaluate_all(shadows)
        return sum("3px" in s for s in found), sum("inset" in s for s in found)

    page.get_by_role("button", name=name).click()
    assert outlines() == (above, below)
    expect(page.locator(".moved-line")).to_contain_text(f"{name}:")
    page.get_by_role("button", name=name, pressed=True).click()
    assert outlines() == (0, 0)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_phone_shows_the_slider_the_marks_and_the_figures_at_once(visit, lang):
    page = visit(f"{lang}/threshold/")
    emails = widget(page, "emails")
    emails.evaluate("element => element.scrollIntoView()")
    for part in (SLIDER, ".console", ".moved-line", ".truth >> nth=0"):
        expect(emails.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_nothing_scrolls_sideways_or_moves_the_slider_at_320_px(visit, lang):
    page = visit(f"{lang}/threshold/", viewport={"width": 320, "height": 640})
    places = set()
    for value in ("0", "0.3", "0.5", "0.8", "1"):
        page.locator(SLIDER).fill(value)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        offsets = "all => all.map(s => s.offsetTop - s.closest('.widget').offsetTop).join()"
        places.add(page.locator(".widget > input.threshold").evaluate_all(offsets))
    assert len(places) == 1


def test_every_threshold_in_the_prose_shows_its_effect_on_the_same_screen(visit):
    page = visit("en/threshold/")
    for control in page.locator(".named").all():
        control.evaluate("element => element.scrollIntoView({block: 'center'})")
        control.click()
        assert float(page.locator(SLIDER).input_value()) == float(control.inner_text())
        assert min(control.bounding_box()[side] for side in ("width", "height")) >= 44
        page.wait_for_function("""() => [...document.querySelectorAll(".strip")]
            .map((strip) => strip.getBoundingClientRect())
            .some(({ top, bottom }) => top > 0 && bottom < innerHeight)""")
    page.get_by_role("button", name="0.80").first.click()
    expect(page.locator(".dock")).to_contain_text(re.compile("0.80.*Precision100%.*Recall40%"))
    page.locator(".dock input").fill("0.3")
    expect(metric(page, "recall")).to_have_text("100%")


def test_a_wider_search_has_more_noise_and_less_silence(visit):
    page = visit("en/embed/search/")
    page.get_by_label("bank or branch").check()
    expect(page.locator("li:visible", has_text="Noise")).to_have_count(4)
    expect(page.locator("#said")).to_contain_text("Silence: 1 of the 5")


def test_the_chart_marks_the_current_point(visit):
    page = visit("en/embed/tradeoff/")
    page.get_by_role("slider").fill("0.8")
    precision, recall = (dot.bounding_box() for dot in page.locator(".chart circle").all())
    grid = [line.bounding_box() for line in page.locator(".chart .grid").all()]
    for dot, line in ((precision, grid[5]), (recall, grid[2])):
        assert dot["y"] + dot["height"] / 2 == pytest.approx(line["y"], abs=2)
        assert dot["x"] + dot["width"] / 2 == pytest.approx(line["x"] + 0.8 * line["width"], abs=2)


def test_the_price_of_an_error_moves_the_cheapest_threshold(visit):
    page = visit("en/embed/cost/?worth=0.5")
    expect(page.locator(".answer:visible")).to_contain_text("between 0.41 and 0.45")
    page.get_by_label("1/5").check()
    page.get_by_role("button", name="Go there").click()
    expect(page.locator(".reading:visible")).to_contain_text(
        "(6 false alarms × 1/5) + 0 missed = 1.2"
    )
    expect(page).to_have_url(re.compile(r"\?worth=0\.2&threshold=0\.3$"))


def test_challenges_notice_only_answers_that_are_meant(visit):
    page = visit("en/threshold/")
    page.locator(SLIDER).fill("0.3")
    solved, slider = page.locator(".solved"), widget(page, "challenges").get_by_role("slider")
    slider.scroll_into_view_if_needed()
    for count, value in enumerate(("0.6", "0.45", "0.28", "0.8", "1")):
        slider.fill(value)
        expect(solved).to_have_count(count)
    expect(page.locator("#said")).to_contain_text("Doing nothing at all has an accuracy of 75%")


def test_blind_flagging_leads_to_the_calculator(visit, server):
    page = visit("en/threshold/?threshold=0.45")
    expect(widget(page, "blind")).to_contain_text("catch 4 or more spam emails 3.1% of the time")
    page.get_by_role("link", name="Open this matrix").click()
    expect(page).to_have_url(re.compile(r"/en/calculator/\?tp=4&fp=3&fn=1&tn=12"))


def test_the_article_reads_in_full_without_scripts(visit):
    page = visit("en/threshold/", java_script_enabled=False)
    text = page.locator("article").inner_text()
    for figure in (
        "13.1%",
        "0.873",
        "15,504",
        "only 88",
        "0.0057",
        "F1 sinks",
        "3 of the 6 flagged",
    ):
        assert figure in text
    assert page.locator(".truth li:visible").count() == 20
    assert page.locator("input[type=range]:visible, button.named").count() == 0

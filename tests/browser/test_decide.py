"""The article on whether a classifier is good enough. test_rolls.py has its simulations."""

import pytest
from playwright.sync_api import expect

ANSWERS = {"crowd": "9%", "sample": "60%", "duel": "63%", "forty": "64%"}
SWEEP = """(widget) => {
  const heights = new Set();
  const measure = () => heights.add(Math.round(widget.getBoundingClientRect().height));
  const shown = (control) => control.checkVisibility({ visibilityProperty: true });
  const slide = () => {
    for (const slider of [...widget.querySelectorAll("[type=range]")].filter(shown)) {
      for (let value = +slider.min; value <= +slider.max; value += +slider.step) {
        slider.value = value;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        measure();
      }
    }
  };
  slide();
  for (const choice of [...widget.querySelectorAll("[type=radio]")].filter(shown)) {
    choice.click();
    measure();
    slide();
  }
  for (const button of [...widget.querySelectorAll(".rollers [data-roll]")].filter(shown)) {
    for (let roll = 0; roll < 50; roll++) {
      button.click();
      measure();
    }
  }
  return [...heights];
}"""


def widget(page, name):
    return page.locator(f"[data-widget={name}]")


@pytest.mark.parametrize(
    ("lang", "figures"),
    [
        ("en", "is 9%|is 96%|60% to 98%|83% to 94%|72 in a row|50% of the time|11,000|64%"),
        ("es", "del 9 %|al 96 %|60 % y el 98 %|83 % al 94 %|72 seguidos|el 50 %|11.000|64 %"),
    ],
)
def test_it_reads_in_full_without_javascript(visit, lang, figures):
    page = visit(f"{lang}/decide/", java_script_enabled=False)
    prose = " ".join(page.locator(".step > p").all_inner_texts()).replace("\u00a0", " ")
    assert [figure for figure in figures.split("|") if figure not in prose] == []
    expect(page.locator(".outcome:visible")).to_have_count(4)
    expect(page.locator("blockquote a[href*='calculator/?']")).to_have_count(4)
    expect(page.locator("main :is(button, input):visible")).to_have_count(0)


def test_each_answer_waits_for_its_own_bet(visit):
    page = visit("en/decide/")
    for name, answer in ANSWERS.items():
        outcome = widget(page, name).locator(".outcome")
        expect(outcome).to_be_hidden()
        page.locator(f"[name={name}_bet]").fill("90")
        widget(page, name).get_by_role("button", name="Place the bet").press("Enter")
        expect(outcome).to_be_focused()
        expect(outcome).to_be_in_viewport(ratio=0.9)
        expect(outcome.locator("strong")).to_contain_text(answer)
        expect(outcome).to_contain_text(f"{90 - int(answer[:-1])} points over")
    expect(page.locator("[data-pile=rounds] i")).to_have_count(1)
    page.wait_for_url("**forty_revealed=1**")
    page.reload()
    expect(page.locator(".outcome:visible")).to_have_count(4)
    expect(page.locator("html")).to_have_attribute("data-python", "idle")


def test_on_a_phone_the_text_keeps_the_secret_until_the_bet_is_placed_or_passed(visit):
    page = visit("en/decide/", reduced_motion="reduce")
    for name, spoiler in (("sample", "luck has a large say"), ("forty", "at least one die")):
        widget(page, name).evaluate("widget => widget.scrollIntoView()")
        expect(page.get_by_text(spoiler)).to_be_in_viewport()
        expect(page.get_by_text(spoiler)).to_have_css("filter", "blur(6px)")
    widget(page, "forty").get_by_role("button", name="Place the bet").click()
    expect(page.get_by_text("at least one die")).to_have_css("filter", "none")
    for skipped in ("luck has a large say", "We built these two"):
        expect(page.get_by_text(skipped)).to_have_css("filter", "none")


def test_the_same_test_is_excellent_in_a_clinic(visit):
    page = visit("en/embed/crowd/?crowd_revealed=1")
    expect(page.locator(".labels")).to_have_text("1 is ill 10 are healthy")
    page.get_by_role("button", name="In a clinic").click()
    expect(page.locator(".labels")).to_have_text("198 are ill 8 are healthy Missed: 2")
    expect(page.locator("#said")).to_contain_text("206 test positive. 96% of them are ill")
    expect(page.locator("[name=frequency]")).to_have_attribute("aria-valuetext", "1 in 5")


def test_the_range_narrows_and_the_target_is_met_at_72(visit):
    page = visit("en/embed/sample/?sample_revealed=1")
    told = page.locator(".reading:visible")
    page.locator("[name=tested]").press("End")
    expect(told).to_have_text("90 of 100 fits any true recall from 83% to 94%.")
    page.get_by_label("Never misses").check()
    page.locator("[name=streak]").fill("71")
    expect(told).to_have_text("Not yet. 71 in a row shows at least 94.9%.")
    page.locator("[name=streak]").press("ArrowRight")
    expect(told).to_have_text("Target met. 72 in a row shows at least 95.0%.")


@pytest.mark.parametrize("width", [320, 1280])
@pytest.mark.parametrize("path", ["en/chance/", "es/chance/", "en/decide/", "es/decide/"])
def test_nothing_overflows_or_jumps_under_the_finger(visit, path, width):
    page = visit(path, viewport={"width": width, "height": 640})
    page.route("**/python/**", lambda route: route.abort())
    for bet in page.locator(".widget:has(.bet)").all():
        assert len(bet.evaluate(SWEEP)) == 1
        bet.locator("button[data-place]").dispatch_event("click")
    heights = {
        each.get_attribute("data-widget"): each.evaluate(SWEEP)
        for each in page.locator(".widget").all()
    }
    assert {name: seen for name, seen in heights.items() if len(seen) > 1} == {}
    assert page.evaluate("document.documentElement.scrollWidth") == width
    sides = "all => all.flatMap(e => [e.offsetWidth, e.offsetHeight])"
    assert min(page.locator("main :is(button, input):visible").evaluate_all(sides)) >= 44

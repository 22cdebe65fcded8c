"""The article on chance, as a reader uses it."""

import gzip
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect
from scipy.stats import hypergeom


def widget(page, name):
    return page.locator(f"[data-widget={name}]")


def value(scope, metric):
    return float(scope.locator(f"[data-metric={metric}]").get_attribute("data-value"))


def ranking(page):
    return page.locator("[data-ranked]").evaluate_all("all => all.map(e => e.dataset.ranked)")


def page_height(page):
    return page.evaluate("document.body.scrollHeight")


@pytest.mark.parametrize(
    ("lang", "figures"),
    [
        ("en", "7,033|6,864|97.6%|between 1 and 8|1.85|77%|turns at 9|159|98%|11.8%|61%|0.08"),
        ("es", "7.033|6.864|97,6 %|entre 1 y 8|1,85|77 %|llegar a 9|159|98 %|11,8 %|61 %|0,08"),
    ],
)
def test_it_reads_in_full_without_javascript(visit, lang, figures):
    page = visit(f"{lang}/chance/", java_script_enabled=False)
    prose = " ".join(page.locator(".prose > p").all_inner_texts()).replace("\u00a0", " ")
    assert [figure for figure in figures.split("|") if figure not in prose] == []
    expect(widget(page, "bet").locator("div.secret")).to_contain_text("95")
    expect(widget(page, "bet").locator("div.secret")).to_be_visible()
    expect(page.locator(".cases .mark")).to_have_count(169 + 20 + 30)
    expect(page.locator(".chart:visible")).to_have_count(6)
    expect(page.locator("main :is(button, input):visible")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_it_is_light_and_fits_the_narrowest_phone(visit, dist, lang):
    assert len(gzip.compress((dist / lang / "chance/index.html").read_bytes(), 6)) < 45_000
    page = visit(f"{lang}/chance/?matches=169&rank=zoom", viewport={"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    boxes = [each.bounding_box() for each in page.locator("main :is(button, input):visible").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


@pytest.mark.parametrize(
    ("bet", "reaction"),
    [("60", "You were 35 points short."), ("94", "Well judged."), ("100", "5 points over.")],
)
def test_the_answer_waits_for_the_bet(visit, bet, reaction):
    page = visit("en/chance/")
    assert "95" not in page.locator("article").inner_text().split("How it gets away")[0]
    page.locator("[name=bet]").fill(bet)
    answer = widget(page, "bet").locator("div.secret")
    expect(answer).to_be_hidden()
    page.get_by_role("button", name="Place the bet").press("Enter")
    expect(answer).to_be_focused()
    expect(answer).to_contain_text(reaction)
    expect(answer).to_contain_text("about 95 applications in every 100")
    expect(page.locator("[name=bet]")).to_be_disabled()
    page.wait_for_url("**revealed=1")
    page.reload()
    expect(answer).to_be_visible()
    expect(answer).to_contain_text(reaction)


def test_the_die_rolls_live_and_a_link_replays_it(visit):
    page = visit("en/chance/")
    once, many = (page.locator(f"[data-region={name}]") for name in ("roll", "rolls"))
    expect(page.locator("[data-origin=recorded]")).to_have_count(2)
    expect(once.locator(".cases .mark")).to_have_count(169)
    height = page_height(page)

    page.get_by_role("button", name="Roll once").click()
    page.get_by_role("button", name="Roll 10,000 times").click()
    many.locator(".piling").wait_for()
    expect(many).to_contain_text("95% of rolls: 1 to")
    expect(page.locator("[data-origin=live]")).to_have_count(2)
    expect(page.locator("#said")).to_contain_text("In 95% of 10,000 rolls")
    assert once.locator(".cases .tp").count() == value(once, "tp")
    assert 0.94 < value(once, "accuracy") < 0.966
    assert page_height(page) == height

    rolled = once.locator(".cases").inner_html()
    page.locator(".languages a").evaluate("link => link.click()")
    page.wait_for_url("**/es/chance/**")
    expect(page.locator("[data-origin=live]")).to_have_count(2)
    assert once.locator(".cases").inner_html() == rolled

    stranger = visit(f"en/embed/die/?{urlsplit(page.url).query}")
    expect(stranger.locator("html")).to_have_attribute("data-python", "idle")
    expect(stranger.locator(".cases .mark")).to_have_count(169)
    stranger.get_by_role("button", name="Replay").click()
    expect(stranger.locator("[data-origin=live]")).to_have_count(2)
    assert stranger.locator(".cases").inner_html() == rolled


def test_the_ranking_changes_with_the_metric(visit):
    page = visit("en/chance/")
    evaluators = widget(page, "evaluators")
    assert ranking(page) == ["C", "all", "B", "A", "die"]
    page.locator("[name=rank]:checked").press("ArrowRight")
    assert ranking(page) == ["C", "B", "A", "die", "all"]
    expect(page.locator("#said")).to_contain_text("By MCC")

    page.get_by_label("MCC, close up").check()
    band = evaluators.locator(".band").bounding_box()
    b, a = (dot.bounding_box() for dot in evaluators.locator("circle.own").all())
    assert band["x"] < a["x"] < band["x"] + band["width"] < b["x"]


def test_the_verdict_turns_at_nine_without_python(visit):
    page = visit("en/chance/")
    matches = widget(page, "matches")
    verdict = matches.locator("[data-verdict]")
    height = page_height(page)
    for found, expected in ((0, "worse"), (1, "within"), (169, "better"), (8, "within")):
        page.locator("[name=matches]").fill(str(found))
        expect(verdict).to_have_attribute("data-verdict", expected)
        assert value(matches, "accuracy") == pytest.approx((6694 + 2 * found) / 7033)
        assert page_height(page) == height
    matches.get_by_role("button", name="more").click()
    expect(verdict).to_have_attribute("data-verdict", "better")
    expect(page.locator("#said")).to_contain_text(f"{hypergeom.sf(8, 7033, 169, 170):.1%}")
    matches.get_by_role("button", name="Like C").click()
    assert value(matches, "mcc") == pytest.approx(0.8821186913)
    expect(page.locator("html")).to_have_attribute("data-python", "idle")


def test_every_camera_is_97_percent_right(visit):
    page = visit("en/chance/")
    factory = widget(page, "factory")
    for found, wasted, verdict in ((0, 10, "within"), (20, 30, "better")):
        page.locator("[name=found]").fill(str(found))
        assert value(factory, "accuracy") == 0.97
        counts = [factory.locator(f".mark.{kind}").count() for kind in ("tp", "fn", "fp")]
        assert counts == [found, 20 - found, wasted]
        expect(factory.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)


def test_the_review_shows_both_kinds_of_chance(visit):
    review = widget(visit("en/chance/"), "review")
    bands = review.locator("text.luck")
    expect(bands).to_have_text(["Band: 39% to 61%", "Band: 4% to 20%"])
    review.get_by_role("radio", name="MCC").check()
    expect(bands).to_have_text(["Band: −0.081 to 0.081", "Band: −0.075 to 0.085"])


def test_the_band_narrows_as_the_set_grows(visit):
    page = visit("en/chance/")
    size = widget(page, "size")
    wide = size.locator(".chosen").bounding_box()["height"]
    expect(size).to_contain_text("inside the band")
    page.locator("[name=size]").press("End")
    expect(size.locator(".reading")).to_contain_text("2,000 references")
    expect(size).to_contain_text("outside the band")
    assert size.locator(".chosen").bounding_box()["height"] < wide / 3


def test_nonsense_in_the_address_leaves_the_starting_state(visit):
    page = visit("en/chance/?matches=<b>&rank=nope&size=-3&found=999&bet=1.5")
    starts = {"matches": "5", "size": "100", "found": "20", "bet": "50"}
    assert {name: page.locator(f"[name={name}]").input_value() for name in starts} == starts
    assert ranking(page)[1] == "all"


@pytest.mark.parametrize("width", [360, 1280])
def test_changing_language_keeps_the_place_and_the_state(visit, width):
    page = visit("en/chance/", viewport={"width": width, "height": 640})
    page.locator("[name=matches]").fill("9")
    page.locator("#factory").evaluate("heading => heading.scrollIntoView()")
    expect(page.locator("html.scrolled")).to_be_attached()
    page.mouse.wheel(0, -30)
    expect(page.locator("html.returning")).to_be_attached()
    link = page.get_by_role("link", name="Español")
    expect(link).to_be_in_viewport()
    link.click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("#factory")).to_be_in_viewport()
    expect(widget(page, "matches")).to_contain_text("Supera al azar.")
    assert dict(parse_qsl(urlsplit(page.url).query)) == {"matches": "9"}

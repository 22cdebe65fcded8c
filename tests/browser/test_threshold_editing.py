"""Editing the emails and bringing one's own cases, with the real runtime."""

import re

from playwright.sync_api import expect

PUBLISHED_LINK = (
    "embed/emails/?threshold=0.3&deck=1_Fraud_Genuine"
    "_p.9-Card+used+abroad_p.35-Small+test+charge_n.6-New+laptop_n.1-Weekly+shop"
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_counts(page, tp, fp, fn, tn):
    expect(page.locator(".box b")).to_have_text([str(n) for n in (fn, tp, tn, fp)])


def test_editing_runs_python_and_every_widget_follows(visit):
    page = visit("en/threshold/")
    expect(page.locator("html")).to_have_attribute("data-python", "idle")
    page.get_by_text("Edit the cases").click()
    score = page.get_by_role("textbox", name="Score Exclusive offer")
    score.fill("0,9")
    expect_counts(page, 4, 3, 1, 12)
    expect(page.locator("[data-widget=blind]")).to_contain_text("Flag 7 of the 20")

    score.fill("9")
    expect(score).to_have_accessible_description(re.compile("between 0 and 1"))
    expect(score).to_have_value("9")
    expect_counts(page, 4, 3, 1, 12)
    score.fill("0.9")
    page.get_by_role("checkbox", name="Spam Our sale is on").check()
    expect_counts(page, 5, 2, 1, 12)
    expect(score).to_have_accessible_description("")
    press(page, "Remove Wedding photos")
    expect_counts(page, 5, 2, 1, 11)
    press(page, "Add one")
    page.keyboard.type("<b>Hello</b>")
    expect(page.locator(".truth li.fp", has_text="<b>Hello</b>")).to_be_visible()
    page.locator("[name=threshold]").fill("0.9")
    expect_counts(page, 2, 0, 4, 14)

    page.get_by_role("link", name="Español").click()
    expect(page.locator(".truth li.tp", has_text="Oferta exclusiva")).to_contain_text("0,90")
    expect(page.locator("[data-widget=tradeoff]")).to_contain_text("exhaustividad: 33 %")
    page.get_by_text("Edita los casos").click()
    press(page, "Restablecer")
    expect_counts(page, 1, 0, 4, 15)
    expect(page.locator("[data-widget=tradeoff]")).to_contain_text("exhaustividad: 20 %")
    expect(page).not_to_have_url(re.compile("deck"))
    press(page, "Deshacer")
    expect_counts(page, 2, 0, 4, 14)


def test_a_teacher_pastes_cases_and_shares_the_link(visit):
    page = visit("en/embed/emails/")
    page.get_by_text("Edit the cases").click()
    pasted = page.get_by_label("List of cases")
    pasted.fill("Cough\t0.8\tIll\nSneeze\t6\tWell")
    press(page, "Use this list")
    expect(pasted).to_have_accessible_description(re.compile("Line 2"))
    pasted.fill("Cough\t0.8\tIll\nSneeze\t0.6\tWell\n=1+1 & <i>\t0.2\tWell")
    press(page, "Use this list")
    expect_counts(page, 1, 1, 0, 1)
    assert not re.search("spam|mail", page.locator("body").inner_text(), re.I)
    press(page, "Swap the categories")
    expect_counts(page, 1, 1, 1, 0)
    page.get_by_label("Category to catch").fill("Healthy")
    expect(page).to_have_url(re.compile("deck=1_Healthy_Ill"))

    page.reload()
    expect_counts(page, 1, 1, 1, 0)
    expect(page.locator(".truth li.fn")).to_contain_text("=1+1 & <i>")
    page.get_by_text("Edit the cases").click()
    expect(page.get_by_role("checkbox", name="Healthy Sneeze")).to_be_checked()


def test_a_published_link_opens(visit):
    page = visit(f"es/{PUBLISHED_LINK}")
    expect_counts(page, 2, 1, 0, 1)
    expect(page.locator(".truth").first).to_contain_text("En realidad: Fraud (2)")


def test_a_broken_link_says_so_and_keeps_the_twenty_emails(visit):
    page = visit("en/embed/emails/?deck=1_Fraud_Genuine_p")
    expect(page.locator("[data-error=deck]")).to_contain_text("cannot be read")
    expect_counts(page, 3, 3, 2, 12)


def test_the_slider_and_the_reset_work_when_python_never_loads(visit):
    page = visit("en/embed/emails/")
    page.context.route("**/python/**", lambda route: route.abort())
    page.get_by_text("Edit the cases").click()
    score = page.get_by_role("textbox", name="Score Instant loan")
    score.fill("0.1")
    expect(page.locator("html")).to_have_attribute("data-python", "failed")
    page.locator("[name=threshold]").fill("0.8")
    expect_counts(page, 2, 0, 3, 15)
    expect(score).to_have_value("0.1")
    press(page, "Reset")
    expect(score).to_have_value("0.85")
    expect(page.locator("[data-waiting]")).to_have_count(0)

"""The ways into the site: its root, the home pages and a wrong address."""

import re

import pytest
from playwright.sync_api import expect

from beatchance.wording import Words
from sitebuild import root_pages
from sitebuild.address import Address
from sitebuild.page import SECTIONS


@pytest.mark.parametrize(("lang", "label"), [("en", "Read in English"), ("es", "Leer en español")])
def test_the_root_leads_to_each_home_page_and_on_to_the_rest(visit, server, lang, label):
    page = visit("", java_script_enabled=False)
    page.get_by_role("link", name=label).click()
    expect(page.locator("html")).to_have_attribute("lang", lang)
    links = page.locator(".teaser a").evaluate_all("all => all.map(link => link.href)")
    assert links == [f"{server.url}{lang}/{name}/" for name in SECTIONS]


@pytest.mark.parametrize("wrong", ["nothing", "es/chance/no/such/page"])
def test_a_wrong_address_finds_the_way_home(visit, server, wrong):
    page = visit(wrong)
    page.get_by_role("link", name="Leer en español").click()
    expect(page).to_have_url(f"{server.url}es/")


def test_the_root_is_in_the_default_language_whatever_others_there_are(tmp_path, monkeypatch):
    monkeypatch.setattr(root_pages, "_EACH", [Words("es"), Words("en"), Words("es")])
    root_pages.publish(tmp_path, Address(""))
    markup = (tmp_path / "index.html").read_text("utf-8")
    assert re.search(r'<html[^>]* lang="en"', markup)
    assert "<title>Is that classifier any good?" in markup


def test_the_home_page_works_out_what_doing_nothing_scores(visit):
    figure = visit("en/").locator("figure")
    expect(figure).to_contain_text("96% accurate")
    assert (figure.locator(".fn").count(), figure.locator(".tn").count()) == (2, 48)

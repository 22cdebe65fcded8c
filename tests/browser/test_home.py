"""The ways into the site: its root, the home pages and a wrong address."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("lang", "label"), [("en", "Read in English"), ("es", "Leer en español")])
def test_the_root_leads_to_each_home_page_and_on_to_the_rest(visit, server, lang, label):
    page = visit("", java_script_enabled=False)
    page.get_by_role("link", name=label).click()
    expect(page.locator("html")).to_have_attribute("lang", lang)
    links = page.locator(".teaser a").evaluate_all("all => all.map(link => link.href)")
    assert links == [
        f"{server.url}{lang}/{name}/" for name in ("threshold", "chance", "calculator")
    ]


@pytest.mark.parametrize("wrong", ["nothing", "es/chance/no/such/page"])
def test_a_wrong_address_finds_the_way_home(visit, server, wrong):
    page = visit(wrong)
    page.get_by_role("link", name="Leer en español").click()
    expect(page).to_have_url(f"{server.url}es/")

"""Python is fetched before it is needed only on a clear sign, and never under Save-Data."""

import pytest

from probes import FIRST, INVITATION, QUESTION, SAVE_DATA, expect_precision, expect_python, fetched
from sitebuild.server import serve

FOR_CALCULATOR = FIRST | {"beatchance-en", "beatchance-calculator"}
KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"


@pytest.fixture
def server(dist):
    """One for each test, so that its log holds nothing else."""
    with serve(dist) as running:
        yield running


@pytest.fixture
def page(visit):
    page = visit("licences.txt")
    page.clock.install()
    return page


def linger(page):
    page.wait_for_timeout(200)
    page.clock.run_for("00:05")
    page.wait_for_timeout(200)


@pytest.mark.parametrize("article", ["threshold", "chance", "decide"])
def test_a_reader_who_reaches_the_invitation_finds_python_on_the_device(page, server, article):
    page.goto(f"{server.url}en/{article}/")
    page.mouse.wheel(0, 1500)
    linger(page)
    assert not fetched(server)

    page.locator(INVITATION).scroll_into_view_if_needed()
    linger(page)
    for _ in range(300):
        if fetched(server) == FOR_CALCULATOR and page.evaluate(KEPT) == len(FOR_CALCULATOR):
            break
        page.wait_for_timeout(100)
    expect_python(page, "idle")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    before = len(server.sent)
    page.goto(f"{server.url}en/calculator/{QUESTION}")
    expect_precision(page)
    assert not fetched(server, before) & FOR_CALCULATOR


def test_save_data_waits_for_a_question(page, server):
    page.add_init_script(SAVE_DATA)
    page.goto(f"{server.url}en/chance/")
    for _ in range(3):
        page.locator("[data-widget=die] [data-roll]").first.click()
    page.locator(INVITATION).hover()
    linger(page)
    page.goto(f"{server.url}en/calculator/")
    page.focus("input[name=cases]")
    linger(page)
    assert not fetched(server)
    page.goto(f"{server.url}en/calculator/{QUESTION}")
    expect_precision(page)


def test_following_the_link_in_the_middle_of_the_download_loses_none_of_it(visit, server):
    def interpreter():
        return [sent.size for sent in server.sent if ".interpreter." in sent.path]

    page = visit("en/chance/")
    server.mbits = 4
    page.locator(INVITATION).hover()
    while not interpreter():
        page.wait_for_timeout(100)
    page.wait_for_timeout(1000)
    page.goto(f"{server.url}en/calculator/{QUESTION}", wait_until="commit")
    server.mbits = None
    expect_precision(page)
    whole, *resumed = interpreter()
    assert sum(resumed) < whole

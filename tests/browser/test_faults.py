"""Whatever stops Python, the reader's input stays, a message says so, and the retry works."""

import json

import pytest
from playwright.sync_api import expect

import unreliable
from probes import expect_precision, expect_python

CALCULATOR = "en/calculator/?tp=1&fp=10&fn=20&tn=140"


@pytest.fixture
def host(dist):
    with unreliable.host(dist) as server:
        yield server


@pytest.fixture
def page(browser):
    with browser.new_context(service_workers="block") as context:
        yield context.new_page()


def expect_failure_then_recovery(page, host, message="Nothing you entered is lost"):
    expect_python(page, "failed")
    expect(page.locator("#python-status").get_by_role("alert")).to_contain_text(message)
    expect(page.locator("input[name=tp]")).to_have_value("30")
    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect_precision(page)
    expect_python(page, "ready")
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("interpreter", "missing"),
        ("interpreter", "cut short"),
        ("interpreter", "drops"),
        ("numpy", "missing"),
        ("numpy", "damaged"),
        ("beatchance", "cut short"),
        ("worker", "drops"),
    ],
)
def test_a_download_that_fails(page, host, file, fault):
    host.faults[f".{file}."] = fault
    page.goto(host.url + CALCULATOR)
    page.fill("input[name=tp]", "30")
    expect_failure_then_recovery(page, host)


@pytest.mark.parametrize(
    ("file", "complete"),
    [("interpreter", "worker boot"), ("numpy", "worker boot interpreter product")],
)
def test_a_stalled_download_shows_true_progress_and_is_given_up(page, host, dist, file, complete):
    first = json.loads((dist / "python/latest.json").read_bytes())
    total = sum(download["wire"] for download in first.values()) / 1e6
    done = (sum(first[role]["wire"] for role in complete.split()) + first[file]["wire"] / 2) / 1e6
    host.faults[f".{file}."] = "stalls"
    page.clock.install()
    page.goto(host.url + CALCULATOR)
    page.fill("input[name=tp]", "30")
    expect(page.get_by_text(f"Loading Python: {done:.1f} of {total:.1f} MB")).to_be_visible()
    page.clock.fast_forward("00:20")
    expect_failure_then_recovery(page, host)


@pytest.mark.parametrize("death", ["throw new Error('out of memory')", "close()"])
def test_a_worker_that_dies_noisily_or_in_silence(page, host, death):
    page.clock.install()
    page.goto(host.url + CALCULATOR)
    expect_precision(page, str(1 / 11))
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate(f"void setTimeout(() => {{ {death} }}, 50)")
    page.fill("input[name=tp]", "30")
    page.clock.run_for("00:20")
    expect_failure_then_recovery(page, host)


def test_a_browser_without_webassembly(page, host):
    page.add_init_script("self.switchedOff = WebAssembly; delete self.WebAssembly")
    page.goto(host.url + CALCULATOR)
    page.fill("input[name=tp]", "30")
    expect_python(page, "failed")
    assert not [sent for sent in host.sent if sent.path.startswith("python/")]
    page.evaluate("void (self.WebAssembly = switchedOff)")
    expect_failure_then_recovery(page, host, "need WebAssembly")


def test_a_later_part_that_fails_holds_up_only_the_question_that_needs_it(page, host):
    host.faults[".random."] = "drops"
    page.goto(f"{host.url}{CALCULATOR}&method=simulation")
    expect_python(page, "failed")
    method = page.locator("select[name=method]")
    method.select_option("exact", force=True)
    expect_precision(page, str(1 / 11))
    expect_python(page, "ready")
    method.select_option("simulation", force=True)
    page.fill("input[name=tp]", "30")
    expect_failure_then_recovery(page, host)


def test_the_article_works_on_and_an_edit_is_answered_after_the_retry(page, host):
    host.faults["/python/"] = "unreachable"
    page.goto(f"{host.url}en/threshold/")
    page.get_by_text("Edit the cases").click()
    score = page.get_by_role("textbox", name="Score Exclusive offer")
    score.fill("0.9")
    expect_python(page, "failed")
    page.locator("input[name=threshold]").first.fill("0.7")
    expect_precision(page, str(2 / 3))
    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect_precision(page, str(3 / 4))
    expect(score).to_have_value("0.9")

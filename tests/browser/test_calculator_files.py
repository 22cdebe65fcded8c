"""Files into the calculator and out of it, with the real runtime."""

import io
import random
from xml.etree import ElementTree

import openpyxl
import pytest
from playwright.sync_api import expect

from calculating import have, metric, settled, type_in, verdict


def upload(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": content})
    return settled(page)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def saved(page, selector):
    with page.expect_download(timeout=90_000) as download:
        page.click(selector)
    return download.value.path().read_bytes()


@pytest.fixture
def page(visit, server):
    page = visit("en/calculator/?have=file")
    asked = []
    page.context.on("request", lambda request: asked.append(request))
    yield settled(page)
    here = (server.url, "blob:", "data:")
    assert all(one.url.startswith(here) and one.method == "GET" for one in asked)


def test_pasted_columns_then_a_windows_file_then_a_matrix(page):
    page.fill("#paste", "human\tmodel\nyes\tYes\nmaybe\tyes\nno\tno\nno\tmaybe\n\tno\nno\tno")
    assert "1 row was skipped" in settled(page).inner_text(".read")
    for label in ("yes", "maybe"):
        page.check(f"[name=positive][value={label}]")
        settled(page)
    assert (metric(page, "recall"), metric(page, "precision")) == (1, 2 / 3)
    assert page.input_value("#link").endswith("?have=matrix&tp=2&fp=1&fn=0&tn=2")

    rows = "Revisión de artículos\r\n\r\nreal;predicción\r\n" + "sí;Sí \r\nno;sí\r\nno;no\r\n" * 3
    upload(page, "revisión.csv", rows.encode("cp1252"))
    assert "Positive: “sí”" in page.inner_text(".read")
    assert metric(page, "precision") == 0.5

    page.fill("#paste", "\tspam\tham\nspam\t3\t2\nham\t3\t12")
    assert "right answers in the rows" in settled(page).inner_text(".read")
    assert metric(page, "recall") == 0.6
    page.check("#swap")
    assert metric(settled(page), "recall") == 0.5


def test_a_workbook_with_doubts_asks_and_the_template_gives_bands(page):
    rows = [["ana", "luis", "eva"], *([1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]) * 5]
    upload(page, "two.xlsx", workbook(first=rows, second=rows))
    assert "Which sheet" in page.inner_text("#sheet-error")
    page.select_option("#sheet", "second")
    assert "Which column is the reference" in settled(page).inner_text("#truth-error")
    page.select_option("#truth", "ana")
    for name in ("luis", "eva"):
        settled(page).check(f"[name=predicted][value={name}]")
    expect(page.locator("[data-holm]")).to_have_count(2)
    assert "luis" not in page.url + page.input_value("#link")

    spec = [["n_items", "Label", "Proportion"], [100, "yes", 0.03], [None, "no", 0.97]]
    upload(page, "template.xlsx", workbook(Spec=spec, Corpus=[["ID", "Label"]]))
    high = page.get_attribute("[data-band=f1][data-model=informed]", "data-high")
    assert float(high) == pytest.approx(1 / 3)

    upload(page, "photo.xlsx", b"\x89PNG\r\n\x1a\n" + bytes(200))
    assert "not a CSV" in page.inner_text("#file-error")


def test_dropped_scores_have_a_threshold_to_explore(page):
    text = "truth;score\n1;80,5\n1;40\n1;40\n0;40\n0;40\n0;-10\n"
    dropped = page.evaluate_handle(
        "t => { const d = new DataTransfer(); d.items.add(new File([t], 's.csv')); return d }",
        text,
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": dropped})
    assert metric(settled(page), "auc") == pytest.approx(7 / 9)
    expect(page.locator("[data-chart=roc], [data-chart=pr]")).to_have_count(2)
    page.press("#cut", "End")
    assert (metric(settled(page), "recall"), page.input_value("#threshold")) == (1 / 3, "80.5")
    assert metric(type_in(page, threshold="-10"), "precision") == 0.5
    assert "not a number" in type_in(page, threshold="high").inner_text("#threshold-error")


def test_long_work_can_be_cancelled_and_too_much_is_refused(page):
    draw = random.Random(0)
    rows = "".join(f"{draw.getrandbits(1)},{draw.random()}\n" for _ in range(1000))
    large = ("truth,score\n" + rows * 1900).encode()
    page.set_input_files("#file", {"name": "large.csv", "mimeType": "", "buffer": large})
    page.click(".cancel", timeout=90_000)
    expect(page.locator(".cancelled")).to_be_visible()
    upload(page, "long.csv", b"truth,predicted\n" + b"1,0\n" * 2_000_001)
    assert "more than 2,000,000 rows" in page.inner_text("#file-error")
    assert verdict(have(page, "matrix")) == "better"


def test_downloads_keep_labels_as_text(page):
    labels = ["=1+1", "<b>x", "plain"]
    page.fill(
        "#paste", "\n".join(["truth\tpredicted", *(f"{a}\t{b}" for a in labels for b in labels)])
    )
    page.click(".options summary")
    type_in(page, runs=50)
    assert page.locator(".results b, .question b").count() == 0

    book = openpyxl.load_workbook(io.BytesIO(saved(page, "#get-workbook")))
    cells = {cell.value: cell.data_type for row in book["Results"].iter_rows() for cell in row}
    assert cells["=1+1"] == "s"
    assert book["Runs (matched)"].max_row == 51
    assert "&lt;b&gt;x" in saved(page, "#get-report").decode()
    image = ElementTree.fromstring(saved(page, "#get-chart-matched-svg"))
    assert "This one: 3" in "".join(image.itertext())
    assert saved(page, "#get-chart-matched-png").startswith(b"\x89PNG")

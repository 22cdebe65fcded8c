"""A reading on a phone: its question, its correction, and workbooks that could fill memory."""

import io
from pathlib import Path

import xlsxwriter
from playwright.sync_api import expect

from calculating import metric, settled, unfold, upload

SAMPLES = Path(__file__).parents[1] / "unit" / "reading" / "samples"


def repeated_prompt(rows):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet, prompt = book.add_worksheet(), "Decide. " * 3750
        sheet.write_row(0, 0, ["prompt", "truth", "predicted"])
        for row in range(rows):
            sheet.write_row(row + 1, 0, [prompt, row % 2, row % 4 // 2])
    return out.getvalue()


def test_a_question_a_correction_and_heavy_workbooks(visit):
    page = settled(visit("en/calculator/?have=file", has_touch=True))
    upload(page, "codes.csv", (SAMPLES / "label-outlier-codes.csv").read_bytes())
    expect(page.locator("#offer-0")).to_be_in_viewport()
    page.tap("#offer-0")
    assert metric(settled(page), "recall") == 8 / 10

    unfold(page, "reading").select_option("#label-0", label="Positive")
    assert metric(settled(page), "recall") == 37 / 40
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    for name in ("far-cell.xlsx", "far-cell.ods"):
        upload(page, name, (SAMPLES / name).read_bytes())
        expect(page.locator("#file-error")).to_contain_text("too large to open")
    # A copy of the text in each cell would take more memory than WebAssembly has.
    assert metric(upload(page, "prompts.xlsx", repeated_prompt(150_000)), "accuracy") == 0.5

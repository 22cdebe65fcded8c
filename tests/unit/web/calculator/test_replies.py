"""The calculator through the door, as the worker and the command line call it."""

import base64
import html
import io
import json
import random
import re
from xml.etree import ElementTree

import openpyxl
import pytest

from beatchance.wording import LANGUAGES
from beatchance_web import dispatch

B = {"have": "matrix", "tp": "10", "fp": "160", "fn": "159", "tn": "6704"}
SIZE = {"have": "size", "cases": "593", "positives": "70"}
SCORES = b"truth,score\n1,0.8\n1,0.4\n1,0.4\n0,0.4\n0,0.4\n0,0.1\n"
HOSTILE = ["=1+1", "<b>x</b>", "{=2+2}", "http://a.example/"]
HOSTILE_FILE = "\n".join(["truth\tpredicted", *(f"{a}\t{b}" for a in HOSTILE for b in HOSTILE)])


def row(number, *cells):
    return {f"{n}{number}": str(c) for n, c in zip(("tp", "fp", "fn", "tn"), cells, strict=True)}


SEVERAL = {
    "have": "several",
    "name1": "<i>A",
    **row(1, 5, 165, 164, 6699),
    **row(2, 9, 161, 160, 6703),
}
QUESTIONS = [
    (B | {"fp_cost": "1", "fn_cost": "40", "rate": "2,5"}, None),
    (SIZE | {"method": "simulation", "runs": "500", "seed": "7", "level": "90"}, None),
    ({"have": "claim", "cases": "1000", "positives": "20", "accuracy": "97,0"}, None),
    ({"have": "claim", "cases": "10", "positives": "2", "accuracy": "97"}, None),
    ({"have": "plan", "prevalence": "10", "recall": "80", "specificity": "90"}, None),
    (SEVERAL | {"fp_cost": "1", "fn_cost": "2"}, None),
    ({"have": "categories", "categories": "a: 50\nb: 30\nc: 20"}, None),
    ({"have": "categories", "categories": "a: 9 1 0\nb: 2 8 1\nc: 0 1 7"}, None),
    ({"have": "file", "threshold": "0,4"}, SCORES),
    ({"have": "file"}, HOSTILE_FILE.encode()),
]


def ask(fields, upload=None, action="", lang="en"):
    request = {"widget": "calculator", "lang": lang, "fields": fields, "action": action}
    return json.loads(dispatch.answer(json.dumps(request), upload))


def saved(fields, upload, action):
    return base64.b64decode(ask(fields, upload, action)["data"]["base64"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_small_input_gets_an_answer_or_a_message(lang):
    draw = random.Random(3)
    for _ in range(150):
        tp, fp, fn, tn = (draw.choice([0, 0, 1, 2, 7, 40]) for _ in range(4))
        fields = draw.choice(
            [
                {"have": "matrix", **row("", tp, fp, fn, tn)},
                {"have": "size", "cases": str(tp + fp), "positives": str(tp)},
                {"have": "claim", "cases": str(tp + fp), "positives": str(tp), "accuracy": str(tn)},
                {"have": "several", **row(1, tp, fp, fn, tn), **row(2, fn, tn, tp, fp)},
                {"have": "categories", "categories": f"{tp} {fp}\n{fn} {tn}"},
                {"have": "categories", "categories": f"{tp} {fp} 0\n{fn} {tn} 0\n0 {tp} 0"},
                {"have": "categories", "categories": f"{tp}\n{fp}\n{fn}"},
            ]
        )
        fields["metric"] = draw.choice(["", "mcc", "precision", "tp"])
        reply = ask(fields | {"runs": draw.choice(["1", "50"])}, lang=lang)
        shown = "".join(reply["regions"].values())
        assert bool(reply["errors"]) != ('class="headline"' in shown), fields
        assert not re.search(r"\b(nan|inf|None)\b(?! is)", shown), fields


def test_every_field_at_fault_gets_its_own_message():
    errors = ask(B | {"tp": "-1", "fp": "2.5", "tn": "", "runs": "x"})["errors"]
    assert set(errors) == {"tp", "fp", "tn", "runs"}


def test_a_band_that_disagrees_with_the_verdict_is_explained():
    lucky = ask({"have": "matrix", **row("", 1, 5, 168, 6859)})["regions"]
    assert 'data-verdict="within"' in lucky["lead"]
    assert "data-disagreement" in lucky["rest"]
    assert "data-disagreement" not in ask(B)["regions"]["rest"]


@pytest.mark.parametrize(("fields", "upload"), QUESTIONS)
def test_the_python_lines_give_the_same_result(fields, upload, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data.csv").write_bytes(upload or b"")
    markup = ask(fields, upload)["regions"]["takeaway"]
    printed = []
    exec(
        html.unescape(re.search(r"<pre.*?>(.*)</pre>", markup, re.DOTALL)[1]),
        {"print": printed.append},
    )
    expected = ask(fields, upload, "json")["data"]
    for key in ("reading", "labels"):
        expected.pop(key, None)
    assert expected.items() <= printed[0].to_dict().items()


@pytest.mark.parametrize(("fields", "upload"), QUESTIONS)
def test_every_answer_downloads_with_its_labels_as_text(fields, upload):
    report = saved(fields, upload, "report").decode()
    assert "doi:10.4995/wpom.25846" in report
    assert not re.search(r"<(b|i|script|select|link)\b|var\(--", report)
    for name in re.findall(r'data-chart="(\w+)"', report):
        image = ElementTree.fromstring(saved(fields | {"chart": name}, upload, "chart"))
        assert image.tag == "{http://www.w3.org/2000/svg}svg"
    book = openpyxl.load_workbook(io.BytesIO(saved(fields | {"runs": "20"}, upload, "workbook")))
    cells = [cell for sheet in book for line in sheet.iter_rows() for cell in line]
    assert not [cell for cell in cells if cell.data_type == "f" or cell.hyperlink]
    if upload == HOSTILE_FILE.encode():
        assert set(HOSTILE) <= {cell.value for cell in cells}


def test_the_workbook_holds_the_runs_behind_its_bands():
    fields = SIZE | {"method": "simulation", "runs": "400"}
    book = openpyxl.load_workbook(io.BytesIO(saved(fields, None, "workbook")))
    head, *runs = book["Runs (informed)"].values
    found = sorted(run[head.index("tp")] for run in runs)
    head, *bands = book["Bands"].values
    band = dict(zip(head, next(b for b in bands if {"informed", "tp"} <= set(b)), strict=True))
    assert (len(found), found[9], found[389]) == (400, band["low"], band["high"])


def test_a_files_link_holds_its_counts_and_none_of_its_labels():
    state = ask({"have": "file"}, HOSTILE_FILE.encode())["state"]
    assert state == {"have": "categories", "categories": "\n".join(["1 1 1 1"] * 4)}

"""Small tables as people save them. answers.json has the right answers, and says when to ask."""

import json
from collections.abc import Mapping
from pathlib import Path

import pytest

from beatchance import Confusion, InputError, Scores, check
from beatchance.reading import Choices, read

SAMPLES = Path(__file__).parent / "samples"
ANSWERS = json.loads((SAMPLES / "answers.json").read_bytes())
ASKED = {
    "column-amount-is-no-score.csv": "predicted",
    "column-empty-prediction.xlsx": "predicted",
    "column-no-reference.csv": "truth",
    "label-minus-one.csv": "map",
    "label-one-two-with-score.csv": "positive",
    "label-outlier-codes.csv": "map",
    "label-shifted-codes.csv": "map",
    "title-taken-as-heading.csv": "truth",
}


def figures(content):
    if isinstance(content, Mapping):
        return {"classifiers": len(content)}
    if isinstance(content, Scores):
        return {"auc": content.auc}
    found = {"cases": content.cases, **check(content, runs=1000).metrics}
    if isinstance(content, Confusion):
        found["counts"] = [content.tp, content.fp, content.fn, content.tn]
    return found


@pytest.mark.parametrize("name", ANSWERS)
def test_each_is_right_at_once_or_after_taking_the_first_offer(name):
    files = [(SAMPLES / each).read_bytes() for each in name.split()]
    reading = read(files)
    assert (reading.question and reading.question.field) == ASKED.get(name)
    wanted = {key: value for key, value in ANSWERS[name].items() if key != "may_stop"}
    if not wanted or name == "column-no-reference.csv":
        return
    if reading.question:
        reading = read(files, Choices(**reading.question.offers[0].changes))
    found = figures(reading.content)
    for key, value in wanted.items():
        assert found[key] == pytest.approx(value, abs=1e-5)


@pytest.mark.parametrize(
    ("name", "cell"), [("far-cell.xlsx", "W1048576"), ("far-cell.ods", "CM1048042")]
)
def test_a_value_in_a_far_corner_is_refused_before_it_takes_gigabytes(name, cell):
    with pytest.raises(InputError, match=cell):
        read((SAMPLES / name).read_bytes())

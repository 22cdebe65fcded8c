"""The page, the library and the command line agree for the same inputs and seed."""

import json
import random

import pytest

import beatchance
from beatchance._cli import main
from calculating import settled

OPTIONS = {"method": "simulation", "runs": 2000, "seed": 7}
COUNTS = {"tp": 10, "fp": 160, "fn": 159, "tn": 6704}
SIZE = {"cases": 593, "positives": 70}


def printed(capsys, *words, **flags):
    assert main([*words, *(f"--{name}={value}" for name, value in flags.items()), "--json"]) == 0
    values = json.loads(capsys.readouterr().out)
    values.pop("reading", None)
    return values


def opened(visit, have, **fields):
    query = "&".join(f"{name}={value}" for name, value in fields.items())
    return settled(visit(f"en/calculator/?have={have}&{query}"))


def shown(page, selector):
    return page.eval_on_selector_all(selector, "found => found.map((each) => ({...each.dataset}))")


def assert_shows(page, result):
    metrics = {each["metric"]: float(each["value"]) for each in shown(page, "[data-metric]")}
    assert metrics == pytest.approx(result.metrics, rel=1e-12)
    assert page.get_attribute("[data-verdict]", "data-verdict") == result.verdict
    # The sentences hold the simulated bands and the p-value.
    answers = page.locator(".headline, [data-region=chance] p").all_text_contents()
    text = " ".join(str(result).split())
    assert answers and all(" ".join(answer.split()) in text for answer in answers)


def test_simulated_bands(visit, capsys):
    result = beatchance.chance(**SIZE, **OPTIONS)
    assert printed(capsys, "chance", **SIZE, **OPTIONS) == result.to_dict()
    bands = shown(opened(visit, "size", **SIZE, **OPTIONS), "[data-band][data-model=informed]")
    assert {each["band"] for each in bands} >= set(beatchance.metrics.METRICS)
    for each in bands:
        band = result.bands[each["band"]]
        bounds = float(each["low"]), float(each["high"])
        assert bounds == pytest.approx((band.low, band.high), rel=1e-12)


def test_four_counts(visit, capsys):
    result = beatchance.check(beatchance.Confusion(**COUNTS), **OPTIONS)
    assert printed(capsys, "check", **COUNTS, **OPTIONS) == result.to_dict()
    assert_shows(opened(visit, "matrix", **COUNTS, **OPTIONS), result)


def test_a_file_whose_p_value_is_simulated(visit, capsys, tmp_path):
    draw, file = random.Random(1), tmp_path / "animals.csv"
    truth, predicted = (draw.choices(["cat", "dog", "bird"], k=300) for _ in range(2))
    file.write_text("truth,pred\n" + "\n".join(map(",".join, zip(truth, predicted, strict=True))))
    result = beatchance.check(beatchance.Matrix.from_labels(truth, predicted), **OPTIONS)
    assert result.method == "simulation" and 0.01 < result.p_value < 0.99
    assert beatchance.check_file(file, **OPTIONS).to_dict() == result.to_dict()
    assert printed(capsys, "check", str(file), **OPTIONS) == result.to_dict()
    page = opened(visit, "file", **OPTIONS)
    page.set_input_files("#file", file)
    assert_shows(settled(page), result)

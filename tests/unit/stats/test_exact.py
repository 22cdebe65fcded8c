"""The exact bands against a sum over every outcome."""

import math
from fractions import Fraction
from itertools import accumulate, product

import numpy as np
import pytest
from pytest import approx

from beatchance import chance
from beatchance.metrics import METRICS


def binomial(trials, rate):
    logs = np.array([math.lgamma(k + 1) for k in range(trials + 1)])
    k = np.arange(trials + 1)
    weights = np.exp(logs[-1] - logs - logs[::-1] + k * np.log(rate) + k[::-1] * np.log(1 - rate))
    return k[weights > 1e-17], weights[weights > 1e-17] / weights.sum()


@pytest.mark.parametrize(
    ("cases", "positives", "rate", "level"),
    [
        (3000, 1400, 0.5, 0.95),
        (4001, 2900, 0.71, 0.99),
        (20_000, 19_700, 0.4, 0.5),
        (99_000, 40, 0.3, 0.9999),
        (60_000, 900, 0.015, 0.95),
    ],
)
def test_large_grids_give_what_sorting_every_outcome_gives(cases, positives, rate, level):
    result = chance(cases=cases, positives=positives, rate=rate, level=level, method="exact")
    (tp, down), (fp, across) = binomial(positives, rate), binomial(cases - positives, rate)
    tp, fp = (grid.ravel() for grid in np.meshgrid(tp, fp, indexing="ij"))
    weights = np.outer(down, across).ravel()
    for name, metric in METRICS.items():
        values = metric(tp, fp, positives - tp, cases - positives - fp)
        order = values.argsort()
        targets = np.array([(1 - level) / 2, 0.5, (1 + level) / 2]) - 1e-11
        expected = values[order][weights[order].cumsum().searchsorted(targets)]
        mean, band = values @ weights, result.bands[name]
        assert [band.low, band.median, band.high] == approx(expected, abs=1e-14), name
        assert band.mean == approx(mean, abs=1e-10)
        assert band.sd == approx(math.sqrt((values - mean) ** 2 @ weights), rel=1e-8)
        edges = result.histogram(name).edges
        shares, _ = np.histogram(values, [-9, *edges[1:-1], 9], weights=weights)
        assert result.histogram(name).shares == approx(shares, abs=0.004)


def test_one_positive_in_ten_million_cases():
    bands = chance(cases=10**7, positives=1, model="uniform", method="exact").bands
    assert bands["balanced_accuracy"].sd == approx(0.25, rel=1e-6)
    assert bands["accuracy"].high == approx(0.5 + 0.98 / 10**3.5, abs=2e-7)


def test_small_sets_give_the_bands_of_exact_fractions():
    """With fractions, a cumulative probability that equals its target does so exactly."""
    for positives, negatives, rate in product(range(5), range(1, 5), ("1/2", "1/40", "1/4")):
        rate, cases = Fraction(rate), positives + negatives
        result = chance(cases=cases, positives=positives, rate=float(rate))
        for name, metric in METRICS.items():
            outcomes = sorted(
                (value, ways * rate ** (tp + fp) * (1 - rate) ** (cases - tp - fp))
                for tp, fp in product(range(positives + 1), range(negatives + 1))
                if (value := metric(tp, fp, positives - tp, negatives - fp)) is not None
                for ways in [math.comb(positives, tp) * math.comb(negatives, fp)]
            )
            band, reached = result.bands[name], [0, *accumulate(weight for _, weight in outcomes)]
            assert band.undefined == approx(float(1 - reached[-1]), abs=1e-12)
            for found, share in ((band.low, "1/40"), (band.median, "1/2"), (band.high, "39/40")):
                short = sum(each < Fraction(share) * reached[-1] for each in reached[1:])
                assert found == (outcomes[short][0] if outcomes else None)


def test_a_bound_whose_probability_is_exactly_the_tail_is_reached():
    assert chance(cases=40, positives=1, model="matched", flagged=1).bands["tp"].high == 0
    assert chance(cases=40, positives=1, model="matched", flagged=39).bands["tp"].low == 0


def test_matched_bands_are_exact_at_the_largest_size():
    result = chance(cases=10**9 - 2, positives=10**9 // 2 - 1, model="matched", flagged=5 * 10**8)
    assert result.method == "exact"
    assert result.bands["mcc"].high == approx(1.959964 / 10**4.5, rel=1e-4)


def test_exact_is_the_default_only_where_it_is_quick():
    assert chance(cases=100_000, positives=50_000).method == "exact"
    assert chance(cases=100_001, positives=50_000).method == "simulation"


@pytest.mark.parametrize("method", ["exact", "simulation"])
@pytest.mark.parametrize("cases", [1, 7, 10**7])
@pytest.mark.parametrize("share", [0, 1])
@pytest.mark.parametrize(
    "model", [{}, {"model": "uniform"}, {"rate": 1}, {"model": "matched", "flagged": 0}]
)
def test_a_reference_of_one_category_has_no_mcc(method, cases, share, model):
    result = chance(cases=cases, positives=cases * share, method=method, runs=500, **model)
    assert (result.bands["mcc"].undefined, result.bands["mcc"].low) == (1, None)
    assert 0 <= result.bands["accuracy"].low <= result.bands["accuracy"].high <= 1
    for name, band in result.bands.items():
        assert sum(result.histogram(name).shares) == approx(0 if band.low is None else 1)


@pytest.mark.parametrize("method", ["exact", "simulation"])
@pytest.mark.parametrize("name", ["tp", "accuracy", "recall", "specificity"])
@pytest.mark.parametrize(
    "model", [{}, {"model": "uniform"}, {"model": "matched", "flagged": 3000}], ids=str
)
def test_a_histogram_has_one_hump_and_holds_the_band(method, name, model):
    result = chance(cases=7033, positives=169, method=method, runs=100_000, **model)
    histogram, band = result.histogram(name, bins=25), result.bands[name]
    assert len(histogram.shares) == len(histogram.edges) - 1 <= 25
    assert histogram.edges[0] < band.low < band.high < histogram.edges[-1]
    rises = np.diff(histogram.shares[1:-1])
    assert (np.diff(np.sign(rises[abs(rises) > 0.003])) != 0).sum() == 1

"""Probabilities against SciPy's."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from beatchance import Confusion, chance, check, check_scores
from beatchance._data.confusion import from_margins
from beatchance._stats.distributions import normal_quantile
from beatchance._stats.verdict import matched_test

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
cell = st.integers(1, 30) | st.integers(1, 5000)
confusions = st.builds(Confusion, tp=cell, fp=cell, fn=cell, tn=cell)
levels = st.sampled_from([0.8, 0.95, 0.999])


@quick
@given(confusions)
def test_the_verdict_is_fishers_one_sided_test(confusion):
    table = [[confusion.tp, confusion.fn], [confusion.fp, confusion.tn]]
    expected = [stats.fisher_exact(table, side).pvalue for side in ("greater", "less")]
    assert matched_test(confusion)[1:] == approx(expected, rel=1e-8, abs=1e-290)


@settings(quick, max_examples=15)
@given(st.integers(10**6, 10**9 - 1), st.floats(0.01, 0.9), st.floats(0.01, 0.9), st.floats(-5, 9))
def test_the_p_value_holds_on_huge_sets(cases, prevalence, rate, z):
    positives, flagged = int(cases * prevalence), int(cases * rate)
    mean = positives * flagged / cases
    sd = (mean * (1 - prevalence) * (1 - rate)) ** 0.5
    tp = int(mean + z * sd)
    # The hypergeometric is one binomial given its sum with another.
    k = np.arange(tp, tp + 14 * sd)
    joint = stats.binom.pmf(k, positives, rate) * stats.binom.pmf(
        flagged - k, cases - positives, rate
    )
    expected = joint.sum() / stats.binom.pmf(flagged, cases, rate)
    found = matched_test(from_margins(cases, positives, flagged, tp))[1]
    assert found == approx(expected, rel=1e-7, abs=0)


@quick
@given(confusions, levels)
def test_the_majority_test_and_the_intervals_are_binomial(confusion, level):
    result = check(confusion, level=level)
    test = stats.binomtest(confusion.hits, confusion.cases, result.majority.accuracy, "greater")
    assert result.majority.p_value == approx(test.pvalue, rel=1e-8, abs=1e-290)
    wilson = stats.binomtest(confusion.tp, confusion.flagged).proportion_ci(level, "wilson")
    assert (result.intervals["precision"].low, result.intervals["precision"].high) == approx(wilson)


@pytest.mark.filterwarnings("ignore:::scipy")  # about the kurtosis of tiny sets
@quick
@given(cell, cell, st.floats(0.001, 0.999), levels)
def test_the_band_of_true_positives_is_a_known_distributions(positives, negatives, rate, level):
    cases, flagged = positives + negatives, int(rate * (positives + negatives))
    models = [
        ({"rate": rate}, stats.binom(positives, rate)),
        ({"model": "matched", "flagged": flagged}, stats.hypergeom(cases, positives, flagged)),
    ]
    for model, known in models:
        band = chance(cases=cases, positives=positives, level=level, **model).bands["tp"]
        for bound, target in ((band.low, (1 - level) / 2), (band.high, (1 + level) / 2)):
            assert known.cdf(bound - 1) < target <= known.cdf(bound) + 1e-10
        assert band.mean == approx(known.mean(), abs=1e-9)


@quick
@given(st.integers(1, 40), st.integers(1, 60), st.integers(0, 99))
def test_the_exact_rank_test_is_mann_whitneys(positives, negatives, seed):
    truth = np.arange(positives + negatives) < positives
    scores = np.random.default_rng(seed).normal(truth * 0.7)
    known = stats.mannwhitneyu(scores[truth], scores[~truth], alternative="greater", method="exact")
    assert check_scores(truth, scores).p_value == approx(known.pvalue, rel=1e-9)


@quick
@given(st.integers(300, 3000), st.integers(0, 99))
def test_the_normal_rank_test_is_close_to_mann_whitneys(positives, seed):
    truth = np.arange(6000) < positives
    scores = np.random.default_rng(seed).normal(truth * 0.06).round(2)
    known = stats.mannwhitneyu(scores[truth], scores[~truth], alternative="greater")
    assert check_scores(truth, scores).p_value == approx(known.pvalue, rel=0.02)


@quick
@given(st.floats(1e-7, 1 - 1e-7))
def test_normal_quantiles(probability):
    assert normal_quantile(probability) == approx(stats.norm.ppf(probability), abs=1e-8)

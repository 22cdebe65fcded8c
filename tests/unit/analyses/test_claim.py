"""Claims against a list of every matrix."""

from decimal import Decimal

import numpy as np
import pytest
from pytest import approx

from beatchance import claim
from beatchance._stats.intervals import Interval
from beatchance.metrics import METRICS


@pytest.mark.parametrize(
    ("cases", "positives"),
    [(1, 1), (9, 0), (20, 5), (37, 30), (150, 150), (200, 100), (301, 1), (450, 61)],
)
def test_the_ranges_are_those_of_every_matrix_that_fits(cases, positives):
    negatives = cases - positives
    every_tp, every_tn = np.indices((positives + 1, negatives + 1))
    for percent in range(101):
        result = claim(cases=cases, positives=positives, accuracy=percent / 100)
        fits = abs(200 * (every_tp + every_tn) - 2 * percent * cases) <= cases
        tp, tn = every_tp[fits], every_tn[fits]
        assert result.possible == fits.any()
        if not result.possible:
            assert result.nearest[0] < percent / 100 < result.nearest[1]
            continue
        assert result.correct == Interval(low=min(tp + tn), high=max(tp + tn))
        for name in ("recall", "precision", "mcc"):
            values = METRICS[name](tp, negatives - tn, positives - tp, tn)
            values = values[~np.isnan(values)]
            assert (name in result.ranges) == bool(values.size)
            if values.size:
                found = result.ranges[name]
                assert (found.low, found.high) == approx((values.min(), values.max()))


def test_the_factorys_camera_may_find_every_defect_or_none():
    result = claim(cases=1000, positives=20, accuracy=0.97)
    assert (result.worst.tp, result.worst_verdict) == (0, "within")
    assert (result.best.tp, result.best_verdict) == (20, "better")
    assert (result.majority_accuracy, result.against_majority) == (0.98, "worse")


@pytest.mark.parametrize(
    ("written", "low", "high"),
    [
        ({"accuracy": 0.97}, 9650, 9750),
        ({"accuracy": np.float32(0.97)}, 9650, 9750),
        ({"accuracy": "0.970"}, 9695, 9705),
        ({"accuracy": Decimal("0.9700")}, 9700, 9700),
        ({"accuracy": 0.97, "decimals": 3}, 9695, 9705),
        ({"accuracy": 0.9}, 8950, 9050),
        ({"accuracy": 1.0}, 9950, 10_000),
    ],
    ids=str,
)
def test_the_digits_written_set_the_rounding(written, low, high):
    assert claim(cases=10_000, positives=20, **written).correct == Interval(low=low, high=high)


def test_an_unrounded_float_is_possible():
    assert claim(cases=3, positives=1, accuracy=2 / 3).correct == Interval(low=2, high=2)


def test_an_impossible_claim_names_the_accuracies_on_either_side():
    result = claim(cases=20, positives=5, accuracy=0.97)
    assert (result.possible, result.nearest, result.ranges) == (False, (0.95, 1), {})


@pytest.mark.parametrize(("accuracy", "verdict"), [(0.98, "within"), (0.99, "better")])
def test_rounding_counts_in_the_comparison_with_doing_nothing(accuracy, verdict):
    assert (
        claim(cases=10**9 - 1, positives=2 * 10**7, accuracy=accuracy).against_majority == verdict
    )

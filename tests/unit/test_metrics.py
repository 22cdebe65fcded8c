"""One set of invariants, over every metric."""

from itertools import product

import numpy as np
import pytest
from pytest import approx

from beatchance import Confusion, Matrix, metrics

CELLS = np.array([cells for cells in product(range(6), repeat=4) if any(cells)]).T
each_metric = pytest.mark.parametrize("metric", metrics.METRICS.values(), ids=metrics.METRICS)


@each_metric
def test_an_array_gives_what_each_matrix_gives_alone(metric):
    alone = [metric(*cells) for cells in CELLS.T.tolist()]
    assert {type(value) for value in alone} <= {float, type(None)}
    np.testing.assert_array_equal(metric(*CELLS), np.array(alone, float))


@each_metric
def test_it_lies_between_its_worst_and_one(metric):
    assert metric(4, 0, 0, 4) == 1
    assert metric(0, 4, 4, 0) == np.nanmin(metric(*CELLS)) in (0, -1)
    assert np.nanmax(metric(*CELLS)) == 1


@each_metric
def test_it_ignores_scale_even_in_32_bit_arrays(metric):
    large = (CELLS * 40_000_000).astype(np.int32)
    np.testing.assert_allclose(metric(*large), metric(*CELLS), atol=1e-15)


@each_metric
def test_mending_an_error_never_lowers_it(metric):
    tp, fp, fn, tn = CELLS
    assert not (metric(tp + 1, fp, fn, tn) < metric(tp, fp, fn + 1, tn)).any()
    assert not (metric(tp, fp, fn, tn + 1) < metric(tp, fp + 1, fn, tn)).any()


@each_metric
def test_it_is_undefined_only_when_a_row_or_column_is_empty(metric):
    tp, fp, fn, tn = CELLS
    assert np.isfinite(metric(*CELLS)[(tp + fp) * (tp + fn) * (tn + fp) * (tn + fn) > 0]).all()
    assert metric(0, 0, 0, 0) is None


@pytest.mark.parametrize("name", metrics.PROPORTIONS)
def test_a_proportion_is_its_fraction(name):
    expected = {"accuracy": (15, 21), "precision": (3, 7), "recall": (3, 5)}
    expected |= {"specificity": (12, 16), "npv": (12, 14)}
    assert metrics.fraction(name, Confusion(tp=3, fp=4, fn=2, tn=12)) == expected[name]


def test_the_formulas_for_k_categories_agree_with_those_for_two():
    for tp, fp, fn, tn in CELLS.T[::7].tolist():
        two = metrics.of(Confusion(tp=tp, fp=fp, fn=fn, tn=tn))
        many = metrics.of(Matrix(labels=["yes", "no"], matrix=[[tp, fn], [fp, tn]]))
        for name in ("accuracy", "kappa", "mcc"):
            assert many[name] == approx(two[name])


def test_a_macro_average_covers_the_reference_categories_where_it_is_defined():
    rows = [[2, 0, 0, 0], [1, 0, 1, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
    found = metrics.of(Matrix(labels=["a", "never predicted", "never true", "empty"], matrix=rows))
    assert found["macro_precision"] == approx(2 / 3)
    assert found["macro_recall"] == approx((1 + 0) / 2)
    assert found["macro_f1"] == approx((4 / 5 + 0) / 2)


def test_one_stray_answer_barely_moves_a_macro_average():
    rows = [[95, 4, 1], [5, 95, 0], [0, 0, 0]]
    found = metrics.of(Matrix(labels=["yes", "no", "Maybe"], matrix=rows))
    assert found["macro_precision"] == approx((95 / 100 + 95 / 99) / 2)

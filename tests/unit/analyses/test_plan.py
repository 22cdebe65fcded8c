"""Planning against studies that are listed or simulated, and put to the real test."""

from collections import Counter
from itertools import product
from math import factorial, prod

import numpy as np
import pytest
from pytest import approx

from beatchance import Confusion, plan
from beatchance._stats.power import Study
from beatchance._stats.verdict import matched_test


def shares(prevalence, recall, specificity):
    rest = 1 - prevalence
    missed = prevalence * (1 - recall)
    return prevalence * recall, rest * (1 - specificity), missed, rest * specificity


def better(cells, level=0.95):
    tp, fp, fn, tn = cells
    return matched_test(Confusion(tp=tp, fp=fp, fn=fn, tn=tn), level)[0] == "better"


@pytest.mark.parametrize("study", [(0.3, 0.8, 0.9), (0.5, 1, 1), (0.8, 0.7, 1)], ids=str)
@pytest.mark.parametrize("cases", [1, 16])
def test_the_power_of_a_small_study_is_the_sum_over_its_matrices(study, cases):
    matrices = [
        (*c, cases - sum(c)) for c in product(range(cases + 1), repeat=3) if sum(c) <= cases
    ]
    expected = factorial(cases) * sum(
        prod(share**n / factorial(n) for share, n in zip(shares(*study), cells, strict=True))
        for cells in filter(better, matrices)
    )
    assert Study(*study, tail=0.025).power(cases) == approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("prevalence", "recall", "specificity", "power", "level"),
    [
        (0.1, 0.8, 0.9, 0.8, 0.95),
        (0.024, 0.06, 0.977, 0.8, 0.95),
        (0.5, 0.6, 0.55, 0.9, 0.99),
        (0.5, 0.52, 0.5, 0.8, 0.95),
        (0.3, 0.51, 0.5, 0.8, 0.95),
        (0.97, 0.9, 0.6, 0.5, 0.9),
        (1e-7, 0.9, 0.8, 0.8, 0.95),
        (0.001, 1, 1, 0.8, 0.95),
        (0.4, 0.001, 1, 0.8, 0.95),
    ],
)
def test_simulated_studies_succeed_as_often_as_planned(
    prevalence, recall, specificity, power, level
):
    result = plan(
        prevalence=prevalence, recall=recall, specificity=specificity, power=power, level=level
    )
    cells = shares(prevalence, recall, specificity)
    studies = Counter(map(tuple, np.random.default_rng(0).multinomial(result.cases, cells, 4000)))
    succeeded = sum(times for study, times in studies.items() if better(study, level)) / 4000
    assert succeeded == approx(result.power, abs=3.5 * (power * (1 - power) / 4000) ** 0.5)
    assert power <= result.power < power + 0.02
    assert result.positives == round(result.cases * prevalence)


def test_one_case_fewer_is_not_enough():
    result = plan(prevalence=0.1, recall=0.8, specificity=0.9)
    assert Study(0.1, 0.8, 0.9, tail=0.025).power(result.cases - 1) < 0.8


def test_the_curve_rises_through_the_plan():
    result = plan(prevalence=0.02, recall=0.7, specificity=0.8)
    powers = {point.cases: point.power for point in result.curve}
    assert list(powers.values()) == sorted(powers.values())
    assert powers[result.cases] == result.power

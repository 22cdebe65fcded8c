"""A quick run of the simulations behind the table in docs/method.md."""

from dataclasses import replace

import numpy as np
import pytest

from calibration import coverage, errors

TRIALS = 240


def overall(study):
    samples = -(-TRIALS // len(study.settings))
    return [each.mean() for each in study.shares(samples).values()]


def three_errors(share):
    return 3 * np.sqrt(share * (1 - share) / TRIALS)


@pytest.mark.parametrize("study", coverage.STUDIES, ids=lambda study: study.title)
def test_intervals_hold_the_truth(study):
    assert min(overall(study)) >= 0.95 - three_errors(0.95)


@pytest.mark.parametrize("study", errors.STUDIES, ids=lambda study: study.title)
def test_nothing_false_is_shown_too_often(study):
    assert max(overall(study)) <= 0.025 + three_errors(0.025)


def test_every_interval_of_two_categories_keeps_its_promise_in_every_setting():
    for name, each in coverage.two_categories.shares(100).items():
        assert 0.94 <= each.mean() <= 0.97, name
        assert each.min() >= 0.83, name


def test_the_simulation_notices_when_groups_are_ignored(monkeypatch):
    monkeypatch.setattr("beatchance._data.cases.Cases._grouping", None)
    patients = replace(errors.groups, settings=errors.groups.settings[:1])
    assert min(each.mean() for each in patients.shares(200).values()) > 0.1

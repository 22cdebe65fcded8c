"""The simulation against the exact method and against drawing every label."""

import tracemalloc

import numpy as np
import pytest
from pytest import approx

from beatchance import Matrix, chance, metrics, simulation

MODELS = [{}, {"model": "uniform"}, {"rate": 0.3}, {"model": "matched", "flagged": 90}]


@pytest.mark.parametrize("model", MODELS, ids=str)
def test_simulated_bands_agree_with_exact_ones(model):
    exact = chance(cases=593, positives=70, **model)
    drawn = chance(cases=593, positives=70, method="simulation", runs=50_000, **model)
    assert (drawn.runs, drawn.seed, exact.runs, exact.seed) == (50_000, 0, None, None)
    for name, band in exact.bands.items():
        assert band.low_error is None
        assert drawn.bands[name].mean == approx(band.mean, abs=band.sd * 0.02)
        assert drawn.bands[name].sd == approx(band.sd, rel=0.02)
        assert drawn.bands[name].high == approx(band.high, abs=band.sd * 0.4)


@pytest.mark.parametrize("runs", [1, 40, 1000, 30_000])
@pytest.mark.parametrize("reference", [[3, 17], [4000, 5000], [2, 3, 1]], ids=str)
def test_the_bands_are_those_of_the_draws(runs, reference):
    result = chance(counts=reference, method="simulation", runs=runs)
    draws = result.draws()
    for name, band in result.bands.items():
        values = np.sort(draws[name][~np.isnan(draws[name])])
        places = [-(-len(values) * share // 40) - 1 for share in (1, 20, 39)]
        assert [band.low, band.median, band.high] == values[places].tolist()
        assert (band.mean, band.sd) == approx((values.mean(), values.std()), abs=1e-9)
        assert band.undefined == approx(1 - len(values) / runs)


def test_each_run_is_a_whole_matrix():
    draws = chance(cases=10**9 - 1, positives=10**8, method="simulation", runs=50).draws()
    assert set(draws["tp"] + draws["fn"]) == {10**8}
    assert set(draws["fp"] + draws["tn"]) == {9 * 10**8 - 1}


def test_the_monte_carlo_error_is_how_much_a_bound_moves_between_seeds():
    settings = {"cases": 5000, "positives": 2000, "method": "simulation", "runs": 2000}
    bands = [chance(**settings, seed=seed).bands["mcc"] for seed in range(100)]
    assert np.mean([b.low_error for b in bands]) == approx(np.std([b.low for b in bands]), rel=0.2)
    assert np.mean([b.high_error for b in bands]) == approx(
        np.std([b.high for b in bands]), rel=0.2
    )


def test_the_seed_decides_the_result():
    first, again, other = (chance(counts=[50, 30, 20], seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.bands != other.bands


@pytest.mark.parametrize(
    "model",
    [
        {},
        {"model": "uniform"},
        {"rate": [0.1, 0.2, 0.7, 0, 0]},
        {"model": "matched", "flagged": [2, 5, 0, 9, 4]},
    ],
    ids=str,
)
def test_k_categories_match_classifiers_drawn_label_by_label(model):
    counts, runs, random = [9, 0, 6, 4, 1], 20_000, np.random.default_rng(5)
    result = chance(counts=counts, runs=runs, **model)
    truth = np.repeat(range(5), counts)
    if result.flagged:
        said = random.permuted(np.tile(np.repeat(range(5), result.flagged), (runs, 1)), axis=1)
    else:
        said = random.choice(5, (runs, 20), p=result.rate)
    each = [(counts[k], (said == k).sum(1), (said[:, truth == k] == k).sum(1)) for k in range(5)]
    for name, expected in metrics.across_categories(20, each).items():
        points, drawn = np.linspace(-1.001, 1, 301), result.draws(name)[name]
        points *= 20 if name == "hits" else 1
        gap = np.sort(drawn).searchsorted(points) - np.sort(expected).searchsorted(points)
        assert abs(gap).max() / runs < 0.02, name  # Kolmogorov-Smirnov at 0.001


def test_matched_runs_keep_their_totals_at_the_largest_size():
    counts, flagged = [4 * 10**8, 3 * 10**8, 2 * 10**8], [10**8, 10**8, 7 * 10**8]
    drawn = simulation.each_category(np.random.default_rng(0), counts, flagged=flagged, runs=100)
    for size, predicted, hits in drawn:
        assert hits.mean() == approx(size * predicted[0] / sum(counts), rel=1e-4)
    assert abs(chance(counts=counts, runs=100).bands["mcc"].high) < 1e-4


def test_one_category_is_always_guessed():
    result = chance(counts=[5])
    assert (result.bands["hits"].low, result.bands["kappa"].undefined) == (5, 1)
    assert result.histogram("accuracy").shares == (1,)
    assert metrics.of(Matrix(labels=["only"], matrix=[[5]]))["kappa"] is None


def test_a_metric_that_never_varies_still_has_a_bin_of_some_width():
    low, high = (
        chance(counts=[0, 68, 0], model="uniform", runs=13).histogram("macro_precision").edges
    )
    assert low < 1 < high


def test_a_histogram_of_hits_has_a_bin_for_each_count():
    result = chance(counts=[10, 6, 4])
    histogram, hits = result.histogram("accuracy"), result.draws()["hits"]
    assert np.diff(histogram.edges) == approx(1 / 20)
    centres = np.round(20 * np.array(histogram.edges[1:-2]) + 0.5)
    assert histogram.shares[1:-1] == approx([(hits == centre).mean() for centre in centres])


@pytest.mark.parametrize(
    "question",
    [
        {"cases": 100, "positives": 3, "method": "simulation", "runs": 10**6},
        {"counts": [3, 2, 1], "runs": 10**6},
        {"counts": [2] * 1000, "runs": 2_000},
        {"cases": 10**7, "positives": 5 * 10**6, "method": "exact"},
    ],
    ids=["runs", "runs of categories", "categories", "exact"],
)
def test_memory_stays_bounded(question):
    tracemalloc.start()
    chance(**question).histogram("mcc")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 40e6


def test_a_large_simulation_draws_the_runs_behind_its_bands_again():
    result = chance(counts=[5, 3, 2], runs=100_001, seed=4)
    runs = result.draws("hits", "accuracy")
    assert np.allclose(runs["accuracy"] * 10, runs["hits"])
    assert abs(runs["accuracy"].mean() - result.bands["accuracy"].mean) < 1e-9

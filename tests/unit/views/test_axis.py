import math
import random
import sys

import pytest

from beatchance._views.axis import Axis
from beatchance.wording import Words

LARGEST = sys.float_info.max


def labels(axis, lang="en"):
    return [label.replace("\u00a0", " ") for _, label in axis.ticks(Words(lang))]


@pytest.mark.parametrize(
    ("axis", "lang", "expected"),
    [
        (Axis(0, 1, "", "percent"), "en", ["0%", "20%", "40%", "60%", "80%", "100%"]),
        (Axis(-0.03, 0.05, "", "decimal"), "es", ["−0,02", "0,00", "0,02", "0,04"]),
        (Axis(-0.5, 2.5, "", "count"), "en", ["0", "1", "2"]),
        (Axis(0, 4e16, "", "decimal"), "en", ["0", "1e+16", "2e+16", "3e+16", "4e+16"]),
    ],
)
def test_ticks_are_round_and_in_the_readers_language(axis, lang, expected):
    assert labels(axis, lang) == expected


def assert_usable(values):
    axis = Axis.around(values, "", "decimal")
    ticks = axis.ticks(Words("en"))
    places = [axis.share(value) for value in [*values, *(value for value, _ in ticks)]]
    assert all(math.isfinite(place) and -1e-3 <= place <= 1.001 for place in places), values
    assert len({label for _, label in ticks}) == len(ticks) > 0, values
    assert sum(len(label) + 2 for _, label in ticks) <= 42, values


@pytest.mark.parametrize(
    "values",
    [
        (-LARGEST, 0.9),
        (-LARGEST, LARGEST),
        (LARGEST,),
        (1e16,),
        (1e16, 1e16 + 2),
        (0, 5e-324),
        (0,),
    ],
)
def test_an_axis_holds_extreme_scores(values):
    assert_usable(values)


def test_an_axis_holds_scores_of_any_size_and_spread():
    rng = random.Random(0)
    for _ in range(2000):
        low = rng.choice((-1, 1)) * 10 ** rng.uniform(-320, 307)
        assert_usable((low, low + abs(low) * 10 ** rng.uniform(-17, 1)))

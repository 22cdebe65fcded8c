import random

import pytest

from beatchance._views.frequency import natural_frequency


@pytest.mark.parametrize(
    ("share", "expected"),
    [
        (159 / 169, (16, 17)),
        (999 / 1098, (10, 11)),
        (0.97, (97, 100)),
        (0.5, (1, 2)),
        (0.26, (26, 100)),
        (30 / 115, (1, 4)),
        (1 / 12_345, (1, 12_000)),
        (0, (0, 1)),
        (1, (1, 1)),
    ],
)
def test_a_share_is_said_as_people_say_it(share, expected):
    assert natural_frequency(share) == expected


def test_neither_the_part_nor_the_rest_is_misstated():
    rng = random.Random(0)
    for _ in range(5000):
        share = rng.choice((rng.random(), 10 ** rng.uniform(-9, 0), 1 - 10 ** rng.uniform(-9, 0)))
        part, whole = natural_frequency(share)
        assert part / whole == pytest.approx(share, rel=0.061)
        assert 1 - part / whole == pytest.approx(1 - share, rel=0.061)
        assert abs(part / whole - share) <= 0.0151

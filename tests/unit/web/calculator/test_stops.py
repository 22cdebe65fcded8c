"""The slider's thresholds are short, and each flags the very cases that its score does."""

import random
from itertools import pairwise

from beatchance_web.calculator.stops import shortest


def test_a_short_threshold_splits_the_scores_as_the_long_one_does():
    draw = random.Random(0)
    for scale in (1, 100, -7, 1e-9, 1e16):
        scores = sorted(scale * draw.random() for _ in range(200))
        short = [shortest(score, below) for below, score in pairwise(scores)]
        assert [sum(score >= cut for score in scores) for cut in short] == [*range(199, 0, -1)]
        assert all(float(f"{cut:.8g}") == cut for cut in short)

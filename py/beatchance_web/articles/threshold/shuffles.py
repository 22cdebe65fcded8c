"""Blind draws. The cases are shuffled, and the first few are flagged."""

import string

import numpy as np

RECORDED_SEED = 0
RECORDED = 800
"""More than a reader can draw while Python downloads at 1.6 Mbit/s."""
LIVE = 2000
PLACES = string.ascii_letters


def shuffles(cases: int, positives: int, count: int, seed: int) -> str:
    """A word for each shuffle, whose letters are the `PLACES` at which the positives land."""
    orders = np.random.default_rng(seed).random((count, cases)).argsort(axis=1)
    landed = np.sort(orders[:, :positives], axis=1).tolist()
    return " ".join("".join(PLACES[place] for place in places) for places in landed)

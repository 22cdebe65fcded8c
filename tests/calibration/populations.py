"""Made-up classifiers whose true metrics are known."""

from functools import cache
from itertools import product

import numpy as np
from scipy import integrate, special, stats

from beatchance import Confusion

SIZES = [(20, 0.25), (100, 0.1), (593, 0.118), (1000, 0.02), (7033, 0.024)]
SKILLS = [(0.6, 0.8), (0.95, 0.9), (0.98, 0.99), (0.06, 0.976), (0.8, 0.999)]
SETTINGS = [size + skill for size, skill in product(SIZES, SKILLS)]
"""Cases, prevalence, recall and specificity."""


def shares(prevalence, recall, specificity):
    rest = 1 - prevalence
    return (
        prevalence * recall,
        rest * (1 - specificity),
        prevalence * (1 - recall),
        rest * specificity,
    )


def confusion(random, cases, *rates):
    tp, fp, fn, tn = random.multinomial(cases, shares(*rates))
    return Confusion(tp=tp, fp=fp, fn=fn, tn=tn)


def separation(recall, specificity):
    """The distance between two unit normal curves whose ROC passes through this point."""
    return special.ndtri(recall) + special.ndtri(specificity)


@cache
def true_areas(prevalence, distance, sd=1.0):
    """Of negatives that score N(0, 1) and positives that score N(distance, sd²)."""

    def precision(z):
        found = prevalence * special.ndtr(-z)
        return found / (found + (1 - prevalence) * special.ndtr(-distance - sd * z))

    average, _ = integrate.quad(lambda z: precision(z) * stats.norm.pdf(z), -8, 8)
    return {"auc": special.ndtr(distance / np.hypot(1, sd)), "average_precision": average}


def group_of_each_case(random, count, size, uneven):
    sizes = 1 + random.geometric(1 / (size - 1), count) if uneven else np.full(count, size)
    return np.arange(count).repeat(sizes)


def grouped_normal(random, groups, correlation):
    """A standard normal for each case, with this correlation within a group."""
    shared = random.normal(size=groups.max() + 1)[groups]
    return correlation**0.5 * shared + (1 - correlation) ** 0.5 * random.normal(size=len(groups))


def grouped_flags(random, groups, correlation, share):
    return grouped_normal(random, groups, correlation) < special.ndtri(share)


GROUPED = [
    (40, 10, False, 0.3, 1.0, 0.6),
    (100, 5, False, 0.2, 1.0, 1.0),
    (15, 20, False, 0.5, 1.0, 0.5),
    (200, 4, True, 0.05, 1.0, 0.8),
    (30, 15, True, 0.3, 0.6, 0.6),
    (60, 8, True, 0.1, 0.8, 0.2),
]
"""Groups, their mean size, whether it varies, prevalence, and the correlation within a group of
the reference and of the classifier. The second is five stacked runs."""

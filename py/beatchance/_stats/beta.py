"""The beta distribution: binomial tails for counts that need not be whole, and Student's t."""

import math

from beatchance._stats.distributions import normal_quantile

_TINY = 1e-300


def binomial_tail(successes: float, trials: float, rate: float) -> float:
    """The probability of at least this many successes.

    >>> round(binomial_tail(72, 72, 0.95), 4)
    0.0249
    """
    if successes <= 0 or rate >= 1:
        return 1.0
    if rate <= 0:
        return 0.0
    return math.exp(_log_cdf(math.log(rate / (1 - rate)), successes, trials - successes + 1))


def beta_quantile(probability: float, a: float, b: float) -> float:
    """For a probability up to a half.

    The log of the distribution function is concave in the log-odds, so Newton's method converges.
    """
    log_odds = math.log(a / b) + normal_quantile(probability) * math.sqrt(1 / a + 1 / b)
    for _ in range(50):
        reached = _log_cdf(log_odds, a, b)
        step = (reached - math.log(probability)) * math.exp(reached - _log_density(log_odds, a, b))
        log_odds -= step
        if abs(step) < 1e-9:
            break
    return math.exp(_log_share(log_odds))


def student_tail(t: float, freedom: float) -> float:
    """The probability beyond |t| on one side."""
    return math.exp(_log_cdf(math.log(freedom / max(t * t, _TINY)), freedom / 2, 0.5)) / 2


def _log_share(log_odds: float) -> float:
    return min(log_odds, 0) - math.log1p(math.exp(-abs(log_odds)))


def _log_density(log_odds: float, a: float, b: float) -> float:
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return a * _log_share(log_odds) + b * _log_share(-log_odds) - log_beta


def _log_cdf(log_odds: float, a: float, b: float) -> float:
    density = _log_density(log_odds, a, b)
    if log_odds < math.log((a + 1) / (b + 1)):
        return density - math.log(a * _continued_fraction(math.exp(_log_share(log_odds)), a, b))
    rest = _continued_fraction(math.exp(_log_share(-log_odds)), b, a)
    return math.log1p(-math.exp(density) / (b * rest))


def _continued_fraction(x: float, a: float, b: float) -> float:
    """1 + d1/(1 + d2/(1 + …)) of DLMF 8.17.22, by Lentz's method."""
    value, above, below, m = 1.0, 1.0, 0.0, 0
    while True:
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        m += 1
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        before = value
        for term in (odd, even):
            above = 1 + term / above or _TINY
            below = 1 / (1 + term * below or _TINY)
            value *= above * below
        if abs(value - before) <= 1e-14 * abs(value):
            return value

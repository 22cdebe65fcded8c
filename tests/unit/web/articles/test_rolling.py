import json

import numpy as np
import pytest
from scipy import stats

from beatchance._stats.distributions import binomial, hypergeometric
from beatchance_web import dispatch
from beatchance_web.articles import rolling


def test_uniforms_are_numpys_own():
    assert (rolling.uniforms(7, 1000) == np.random.default_rng(7).random(1000)).all()


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (binomial(169, 169 / 7033), stats.binom(169, 169 / 7033)),
        (hypergeometric(400, 9, 121), stats.hypergeom(400, 9, 121)),
    ],
)
def test_draws_invert_the_distribution(ours, theirs):
    assert (rolling.draws(ours, 3, 2000) == theirs.ppf(rolling.uniforms(3, 2000))).all()


def ask(**fields):
    return json.loads(
        dispatch.answer(json.dumps({"widget": "die", "lang": "en", "fields": fields}))
    )


def test_a_link_keeps_the_roll_that_its_seed_has_always_given():
    denied = np.random.default_rng(83211).random(7033) < 169 / 7033
    told = f"It denies {denied.sum()} and catches <strong>{denied[:169].sum()}</strong>"
    assert told in ask(roll="83211")["regions"]["roll"]


@pytest.mark.parametrize("seed", ["-1", "1.5", "<b>"])
def test_a_bad_seed_gets_a_message(seed):
    reply = ask(roll=seed)
    assert (reply["regions"], list(reply["errors"])) == ({}, ["roll"])

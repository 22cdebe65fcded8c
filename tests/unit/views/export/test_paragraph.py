"""What goes in a paper, word for word. The figures are SciPy's, or worked by hand."""

import re

import pytest

from asking import EVERY_KIND, FILES, SCREENING, UNANSWERED, asked
from beatchance._views.export.paragraph import paragraph
from beatchance.wording import LANGUAGES, Words

B = "tp=10&fp=160&fn=159&tn=6704"


def written(*question, lang="en"):
    return paragraph(Words(lang), asked(*question)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("query", "english", "spanish"),
    [
        (B, "was better than chance (p = 0.00766).", "fue superior al azar (p = 0,00766)."),
        (
            "tp=3&fp=3&fn=2&tn=12",
            "was not shown to be better than chance (p = 0.131).",
            "no demostró ser superior al azar (p = 0,131).",
        ),
        (
            "tp=2&fp=8&fn=8&tn=2",
            "was worse than chance (p = 0.0115).",
            "fue inferior al azar (p = 0,0115).",
        ),
        ("tp=7&fp=0&fn=0&tn=0", "could not be tested against chance", "no se pudo contrastar"),
    ],
)
def test_each_verdict_has_its_own_tail(query, english, spanish):
    assert f"Its performance {english}" in written(query)
    assert f"Su rendimiento {spanish}" in written(query, lang="es")


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ([B], "7,033 cases, of which 169 (2.4%) were positive"),
        ([B], "10 true positives, 160 false positives, 159 false negatives and 6,704 true"),
        ([B], "recall 5.9% (3.2% to 10.5%); specificity 97.7% (97.3% to 98.0%); precision 5.9%"),
        ([B], "Its accuracy was below that of the majority rule, 97.6%."),
        (
            ["tp=231&fp=32&fn=27&tn=54"],
            "exceeded that of the majority rule, 75% (one-sided binomial test, p = 0.00031)",
        ),
        ([f"{B}&tried=40"], "was not shown to be better than chance"),
        ([f"{B}&tried=40"], "This was the best of 40 attempts"),
        (["tp=72&fp=9&fn=0&tn=90&require=recall>=95"], "The target of recall ≥ 95% was met"),
        (["tp=71&fp=9&fn=0&tn=90&require=recall>=95"], "neither shown nor ruled out"),
        (["tp=85&fp=9&fn=15&tn=90&require=recall>=95"], "was not met: recall 85% (76.5% to 91.4%)"),
        (
            ["tp=95&fp=5&fn=5&tn=95&prevalence=0.5%25"],
            "of 0.5% the expected values are: precision 8.7%",
        ),
        (
            ["tp=95&fp=5&fn=5&tn=95&prevalence=0.5%25&fp_cost=5&fn_cost=20"],
            "cost 253.75, against 100 for flagging none and 4,975 for flagging all. "
            "Using it is the cheapest of the three at prevalences from 1.30% to 82.61%.",
        ),
        (
            ["", UNANSWERED],
            "500 cases, of which 100 (20%) were positive by the reference standard. "
            "The positive label was “defect”.",
        ),
        (
            ["", UNANSWERED],
            "for 15 cases (15 positive, 0 negative); "
            "counting all of them as wrong and then as right puts recall at 77% to 92%.",
        ),
        (
            ["", SCREENING],
            "“beta_pred” differed from “alpha_pred” by: recall 20.0 percentage points",
        ),
        (FILES["groups"], "clustered in 40 groups"),
        (FILES["a chosen threshold"], "the test at it allows for that search"),
        (FILES["a chosen threshold"], "Its ranking of the cases was not shown to be better"),
    ],
)
def test_the_findings_and_their_conditions(question, sentence):
    assert sentence in written(*question)


def test_a_fixed_threshold_claims_no_allowance():
    assert "search" not in written(*FILES["a fixed threshold"])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", EVERY_KIND)
def test_every_kind_of_answer_is_in_a_journals_register(kind, lang):
    text = written(*EVERY_KIND[kind], lang=lang)
    assert "doi:10.4995/wpom.25846" in text
    assert not re.search(r"\b(None|nan|die|luck|guesser|dado|suerte|adivino)\b|[{}]|  ", text)

"""The rows that the slider looks up, read back from the markup as the browser reads them."""

import json
import random
import re
from html import unescape
from itertools import accumulate
from math import comb

import pytest

from beatchance._data.confusion import Confusion
from beatchance.wording import LANGUAGES, Words
from beatchance_web import dispatch
from beatchance_web.articles.threshold import challenges, cost, link, search
from beatchance_web.articles.threshold.deck import STOCK, Case, Deck
from beatchance_web.articles.threshold.emails import stock_confusion

WIDGETS = ("emails", "ratios", "tradeoff", "cost", "challenges", "blind")

# step, tp/fp/fn/tn, accuracy, precision, recall, F1, p
EXPECTED = [
    (0, (5, 15, 0, 0), 0.25, 0.25, 1.0, 0.4, 1.0),
    (30, (5, 6, 0, 9), 0.7, 0.4545454545, 1.0, 0.625, 0.02979876161),
    (35, (4, 5, 1, 10), 0.7, 0.4444444444, 0.8, 0.5714285714, 0.09752321981),
    (45, (4, 3, 1, 12), 0.8, 0.5714285714, 0.8, 0.6666666667, 0.03070175439),
    (50, (3, 3, 2, 12), 0.75, 0.5, 0.6, 0.5454545455, 0.1313209494),
    (55, (3, 2, 2, 13), 0.8, 0.6, 0.6, 0.6, 0.07262641899),
    (70, (2, 1, 3, 14), 0.8, 0.6666666667, 0.4, 0.5, 0.1403508772),
    (80, (2, 0, 3, 15), 0.85, 1.0, 0.4, 0.5714285714, 0.05263157895),
    (95, (1, 0, 4, 15), 0.8, 1.0, 0.2, 0.3333333333, 0.25),
    (100, (0, 0, 5, 15), 0.75, None, 0.0, 0.0, 1.0),
]


class Shown:
    def __init__(self, widget, deck=STOCK, lang="en"):
        request = {"widget": widget, "lang": lang, "fields": {"deck": link.write(deck)}}
        self.markup = "".join(json.loads(dispatch.answer(json.dumps(request)))["regions"].values())
        changes = json.loads(re.search(r"data-rows>(.*?)</script>", self.markup)[1])
        self.rows = [*accumulate(changes, lambda row, change: row | change)]

    def cells(self, tag, step):
        """What the elements whose opening tag matches show at a step."""
        tags = (found for found in re.findall(r"<[^>]*>", self.markup) if re.search(tag, found))
        columns = (re.search(r'data-cell="(\d+)"', found) for found in tags)
        return [self.rows[step][column[1]] for column in columns if column]


def random_deck(seed, *names):
    draw = random.Random(seed)
    scores = [draw.randrange(201) / 200 for _ in range(draw.choice([1, 2, 7, 50]))]
    return Deck(tuple(Case(f"c{i}", s, draw.random() < 0.4) for i, s in enumerate(scores)), *names)


@pytest.mark.parametrize(
    ("step", "counts", *["accuracy", "precision", "recall", "f1", "p"]), EXPECTED
)
def test_the_twenty_emails_give_the_known_figures(step, counts, accuracy, precision, recall, f1, p):
    shown = Shown("emails")
    boxes = [cell["class"] for cell in shown.cells("<li", step)]
    assert tuple(map(boxes.count, ("tp", "fp", "fn", "tn"))) == counts
    values = [cell["data-value"] for cell in shown.cells("data-metric", step)]
    assert [float(v) if v else None for v in values] == pytest.approx(
        [accuracy, precision, recall, f1]
    )
    (reading,) = Shown("blind").cells("reading", step)
    assert (f" {p:.1%}".replace("25.0", "25") if p < 1 else "without looking") in reading


def test_the_calculator_gets_the_starting_matrix():
    assert stock_confusion() == Confusion(tp=3, fp=3, fn=2, tn=12)


@pytest.mark.parametrize("seed", range(8))
def test_every_row_puts_every_case_in_its_box(seed):
    deck = random_deck(seed)
    shown = Shown("emails", deck)
    cases = {case.subject: case for case in deck.cases}
    listed = [cases[name] for name in re.findall(r'"subject">(\w+)<', shown.markup)]
    assert len(listed) == len(cases)
    for step in range(0, 101, 5):
        flags = [round(case.score * 200) >= 2 * step for case in listed]
        boxes = [
            ("t" if flag == case.positive else "f") + ("p" if flag else "n")
            for case, flag in zip(listed, flags, strict=True)
        ]
        assert [cell["class"] for cell in shown.cells("<li", step)] == boxes


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("widget", WIDGETS)
def test_own_cases_never_speak_of_email(widget, lang):
    for seed in range(8):
        markup = Shown(widget, random_deck(seed, "Fraud", ""), lang).markup
        assert not re.search(
            "spam|mail|inbox|invoice|correo|bandeja|factura", unescape(markup), re.I
        )


@pytest.mark.parametrize("widget", WIDGETS)
def test_the_readers_text_stays_text(widget):
    text = '</script><img src="x">{n}'
    markup = Shown(widget, Deck((Case(text, 0.9, True), Case(text, 0.1, False)), text, text)).markup
    assert "<img" not in markup
    assert markup.count("</script>") == 1


def test_a_tied_pair_is_named_together():
    (line,) = Shown("emails").cells("moved-line", 30)
    assert "“Library newsletter” and “It’s me! Click here”" in line["data-flagged"]


def test_blind_bars_are_the_shares_of_all_ways_to_pick():
    labels = [cell["text"] for cell in Shown("blind").cells('<text.*"middle"', 50)]
    shares = [comb(5, k) * comb(15, 6 - k) / comb(20, 6) for k in range(5)]
    assert labels == [*(f"{share:.0%}" for share in shares), ""]


@pytest.mark.parametrize(
    ("worth", "expected"),
    [(0.2, [(0.26, 0.3)]), (0.5, [(0.41, 0.45), (0.56, 0.6)]), (3, [(0.71, 0.85)])],
)
def test_the_cheapest_threshold_follows_the_price(worth, expected):
    assert cost.cheapest(STOCK, worth) == expected


def test_each_challenge_has_its_thresholds():
    met = {
        name: [step for step, matrix in enumerate(STOCK.table) if goal(matrix)]
        for name, goal in challenges.goals(STOCK).items()
    }
    ends = {"all": (26, 30), "clean": (71, 85), "idle": (96, 100), "both": (41, 45)}
    assert met == {name: [*range(first, last + 1)] for name, (first, last) in ends.items()}


def test_a_challenge_says_when_it_cannot_be_done():
    perfect = Deck((Case("", 0.9, True), Case("", 0.1, False)))
    assert Shown("challenges", perfect).markup.count("cannot be done") == 1


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("query", "noise", "silence"), [("narrow", 0, 4), ("plain", 3, 2), ("wide", 4, 1)]
)
def test_a_wider_search_trades_silence_for_noise(lang, query, noise, silence):
    outcomes = [outcome for outcome, _ in search.results(Words(lang), query)]
    assert (outcomes.count("fp"), outcomes.count("fn")) == (noise, silence)

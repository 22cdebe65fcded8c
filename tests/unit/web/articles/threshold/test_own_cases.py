"""Cases that are typed, pasted or opened from a link."""

import json
import random

import pytest

from beatchance.wording import Words
from beatchance_web import dispatch
from beatchance_web.articles.threshold import link
from beatchance_web.articles.threshold.deck import STOCK, Case, Deck

FRAUD = Deck(
    (Case("Abroad, at night", 0.9, True), Case("Shop", 0.125, False), Case("Rent", 0, False)),
    "Fraud",
    "Genuine",
)


def ask(fields, action="", lang="en"):
    request = {"widget": "emails", "lang": lang, "fields": fields, "action": action}
    return json.loads(dispatch.answer(json.dumps(request)))


def deck_of(reply):
    assert reply["errors"] == {}
    return link.read(reply["state"]["deck"]).deck


def test_a_version_1_link_keeps_opening():
    code = "1_Fraud_No%5Ffraud_p.9-Card used abroad_n.125-100%25 cotton_n.55s7_p1-_n0-a-b"
    cases = (
        Case("Card used abroad", 0.9, True),
        Case("100% cotton", 0.125, False),
        Case(7, 0.55, False),
        Case("", 1, True),
        Case("a-b", 0, False),
    )
    assert link.read(code) == (Deck(cases, "Fraud", "No_fraud"), 0)


@pytest.mark.parametrize("seed", range(20))
def test_any_deck_survives_its_link(seed):
    draw = random.Random(seed)

    def text():
        return "".join(draw.choices([*"_%-sp.5ñ中&=+<😀", "%5F", "a b"], k=draw.randrange(8)))

    cases = (Case(text(), draw.randrange(10_001) / 10_000, draw.random() < 0.5) for _ in range(50))
    deck = Deck(tuple(cases), text(), text())
    assert link.read(link.write(deck)) == (deck, 0)


def test_a_version_2_link_keeps_opening():
    code = "2_3_Fraud_Genuine_p.9-Abroad, at night_n.125-Shop_n0-Rent_end"
    assert link.read(code) == (FRAUD, 0)


def test_a_link_cut_anywhere_is_whole_or_says_so():
    code = link.write(FRAUD)
    for length in range(1, len(code)):
        reply = ask({"deck": code[:length]})
        rows = reply["data"]["rows"] if reply["data"] else []
        assert [row[0] for row in rows] == ["Abroad, at night", "Shop", "Rent"][: len(rows)]
        assert ("cut short" in reply["errors"].get("deck", "")) == (len(rows) < 3)
    assert "only 2 of its 3 cases" in ask({"deck": code[:-6]})["errors"]["deck"]


@pytest.mark.parametrize(
    "code",
    [
        "x",
        "3_a_b_p.5-a",
        "2_a_b_p.5-a_end",
        "2_2_a_b_p.5-a_end",
        "2_1_a_b_p.5-a_n.1-b_end",
        "1_a_b",
        "1_a_b_p.5",
        "1___p1.5-a",
        "1___p..-a",
        "1___p.5s21",
        "1___p.5s0",
        "1__" + "_p.5-a" * 51,
    ],
)
def test_a_broken_link_gets_a_message(code):
    assert "cannot be read" in ask({"deck": code})["errors"]["deck"]


def test_untouched_rows_are_the_twenty_emails_again():
    fields = {}
    for i, case in enumerate(STOCK.cases):
        fields[f"subject{i}"] = case.written(Words("es"))
        fields[f"score{i}"] = case.written_score(Words("es"))
        fields[f"truth{i}"] = "on" * case.positive
    assert ask(fields, lang="es")["state"] == {"deck": ""}


def test_a_field_at_fault_gets_its_message_and_holds_up_no_other():
    typed = {"score1": "1.2", "score2": "", "score3": "abc", "subject3": "x" * 81, "score4": "1"}
    accepted = {"score1": ".1", "score2": ".2", "score3": ".3", "subject3": "x", "score4": ".4"}
    reply = ask(typed | {f"accepted-{name}": text for name, text in accepted.items()})
    assert reply["errors"] == {
        "score1": "A score lies between 0 and 1, and “1.2” does not.",
        "score2": "This is empty: type a number.",
        "score3": "“abc” is not a number.",
        "subject3": "This has 81 characters, and the limit is 80.",
    }
    assert reply["state"] == {"deck": "2_4___n.1-_n.2-_n.3-x_n1-_end"}


@pytest.mark.parametrize(("rows", "message"), [(0, "no cases left"), (51, "the limit is 50")])
def test_the_number_of_cases_is_bounded(rows, message):
    assert message in ask({f"score{i}": "0.5" for i in range(rows)})["errors"][""]


def test_cases_that_no_link_could_hold_are_refused():
    fields = {
        name: text
        for i in range(50)
        for name, text in ((f"score{i}", "1"), (f"subject{i}", "中" * 80))
    }
    assert "too long for a link" in ask(fields)["errors"][""]


def test_swapping_seeks_the_other_category():
    fields = {
        "subject1": "a",
        "score1": ".9",
        "truth1": "on",
        "positive": "Ill",
        "negative": "Well",
    }
    assert deck_of(ask(fields, "swap")) == Deck((Case("a", 0.9, False),), "Well", "Ill")


@pytest.mark.parametrize(
    "text",
    [
        "Abroad, at night; 0.9; Fraud\nShop; 0.125; Genuine\nRent; 0; Genuine",
        "Abroad, at night;0,9;Fraud;\r\n\r\nShop;0,125;Genuine;\r\nRent;0;genuine ;\r\n;;;",
        "Id	P	Real\nAbroad, at night\t90%\tFraud\nShop\t12,5 %\tGenuine\nRent\t0\tGenuine\n",
        'name,score,truth\n"Abroad, at night",0.9,Fraud\nShop,0.125,Genuine\nRent,0.0,Genuine',
    ],
)
def test_a_list_reads_the_same_however_it_is_written(text):
    assert deck_of(ask({"list": text}, "paste")) == FRAUD


@pytest.mark.parametrize(
    ("sought", "other"), [("Enfermo", "Sano"), ("spam", "ham"), ("Defect", "OK"), ("Sí", "No")]
)
def test_a_perfect_classifier_on_an_even_list_is_perfect(sought, other):
    lines = [f"A{n};{57 + n}%;{sought}\nB{n};{n}%;{other}" for n in range(6)]
    deck = deck_of(ask({"list": "\n".join(["Alumno;Nota (0-1);Estado", *lines])}, "paste", "es"))
    assert (deck.positive, deck.table[57].tp, deck.table[57].tn) == (sought, 6, 6)


def test_a_typed_name_chooses_the_category_to_catch():
    deck = deck_of(ask({"list": "a;.1;Ill\nb;.2;Well\nc;.3;Well", "positive": "well"}, "paste"))
    assert (deck.positive, [case.positive for case in deck.cases]) == ("Well", [False, True, True])


def test_a_list_with_names_of_its_own_keeps_them():
    fields = {"list": "a;.9;Enfermo\nb;.2;Sano", "positive": "Fraud", "negative": "Genuine"}
    deck = deck_of(ask(fields, "paste"))
    assert (deck.positive, deck.negative) == ("Enfermo", "Sano")


def test_typed_names_outlast_ones_and_zeros():
    fields = {"list": "a;.1;1\nb;.2;1\nc;.3;0", "positive": "Ill", "negative": "Well"}
    deck = deck_of(ask(fields, "paste"))
    assert (deck.positive, deck.negative, deck.table[0].positives) == ("Ill", "Well", 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1 needs a name, a score and a category"),
        ("a;.1;x\n\nb;7;y", "Line 3. A score lies between 0 and 1"),
        ("a;high;x\nb;.2;x\nc;.3;y", 'In line 1, "high" is not a number'),
        ("a;.1;x\nb;.2\nc;.3;y", "Line 2 needs a name, a score and a category"),
        ("a;.1;x\nb;.2;y\nc;.3;z", 'exactly two categories. It has: "x", "y", "z"'),
        ("a;.1;x\nb;.2;y\n" * 26, "There are 52 cases"),
    ],
)
def test_a_bad_list_names_its_fault(text, message):
    assert message in ask({"list": text}, "paste")["errors"]["list"]

import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from asking import EVERY_KIND, SCREENING, UNANSWERED, asked
from beatchance._views.export.table import results_table
from beatchance.wording import LANGUAGES, Words

ODD = r"=a|b_c <i>*d* & 5% {x} \e #$"
COUNTS = {"tp": "5", "fp": "5", "fn": "5", "tn": "85"}
ODDLY_NAMED = {"have": "several", "name1": ODD} | {
    f"{cell}{row}": count for cell, count in COUNTS.items() for row in (1, 2)
}


def table(*question, lang="en"):
    return results_table(Words(lang), asked(*question))


def row_of(made, name):
    panels = [(head, row) for head, rows in made.panels for row in rows if row[0] == name]
    return {title: cell for head, row in panels for title, cell in zip(head, row, strict=True)}


def cells_in(markup):
    found = []

    class Cells(HTMLParser):
        def handle_data(self, data):
            if self.lasttag in ("td", "th") and data.strip():
                found.append(data)

    Cells().feed(markup)
    return found


def test_each_classifier_has_a_row_with_its_counts_and_intervals():
    beta = row_of(table("", SCREENING), "beta_pred")
    assert [beta[name] for name in ("Positive label", "n", "TP", "FP", "FN", "TN")] == [
        *("include", "1,098", "80", "108", "20", "890")
    ]
    # Wilson's intervals, from statsmodels.
    assert beta["Recall, %"] == "80.0 (71.1, 86.7)"
    assert beta["Missed positives, %"] == "20.0 (13.3, 28.9)"
    assert beta["Precision, %"] == "42.6 (35.7, 49.7)"
    assert beta["LR+"].startswith("7.39 (")


def test_costs_add_the_weighted_mcc():
    # The MCC of 800, 108, 200, 890: each positive counts ten times.
    beta = row_of(table("fp_cost=1&fn_cost=10", SCREENING), "beta_pred")
    assert beta["Weighted MCC, w = 10"].startswith("0.695 (")


def test_unanswered_cases_are_given_by_their_true_category():
    made = table("", UNANSWERED, lang="es")
    assert row_of(made, "Evaluado")["Sin respuesta"] == "15 / 0"
    assert row_of(made, "Exhaustividad, %")["Estimación"] == "90,6 (82,5; 95,2)"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", EVERY_KIND)
def test_word_and_markdown_hold_the_same_cells(kind, lang):
    answer = asked(*EVERY_KIND[kind])
    made = results_table(Words(lang), answer)
    assert (made is None) == (answer.call.function in ("chance", "claim", "plan"))
    if made:
        cells = [cell for head, rows in made.panels for row in (head, *rows) for cell in row]
        rendered = MarkdownIt().enable("table").render(made.markdown())
        assert cells_in(made.html()) == cells_in(rendered) == cells


def test_a_name_stays_text_in_every_form():
    made = table(ODDLY_NAMED)
    assert ODD in cells_in(made.html())
    assert ODD in cells_in(MarkdownIt().enable("table").render(made.markdown()))
    assert f"\n'{ODD}\t" in made.tsv()
    assert r"=a$|$b\_c $<$i$>${*}d{*} \& 5\% \{x\} \textbackslash{}e \#\$ &" in made.latex()


def test_latex_has_as_many_cells_as_columns_and_no_symbol_that_needs_a_package():
    latex = table("require=recall>=70", SCREENING).latex()
    for columns, body in re.findall(r"{tabular}{(\w+)}(.*?)\\end", latex, re.DOTALL):
        assert {line.count(" & ") + 1 for line in body.split("\n") if "&" in line} == {len(columns)}
    assert set(re.findall(r"[^\x00-\x7f]", latex)) <= set("“”–")

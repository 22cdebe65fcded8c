import pytest

from unit.views.results import MAKERS, result, spoken, view

CAUTIOUS = """\
Better than luck, but it misses 7 of every 10 positives; 1 in 16 alarms is false.
  What happens to the 1,000 cases
    100 positives: 30 caught, 70 missed. 900 negatives: 2 false alarms, 898 rightly
    passed.

Is it better than luck?
  Yes. Flagging 32 cases blindly finds 0 to 7 of the 100 positives. This classifier
  finds 30.
  Luck does as well less than once in 10,000 tries (p < 0.0001). Beating luck is the
  minimum, not proof of being useful.

Is it better than doing nothing?
  Yes, it makes fewer mistakes. The gap is too wide to put down to luck.
  Mistakes in the test
  This classifier: 72 mistakes (92.8% right)
  Flagging nothing: 100 mistakes (90% right)

How far is it from luck, and from perfect?
  Metric                     Value                95% interval    Against luck's band
  Accuracy                   92.8%, 928 of 1,000  91.0% to 94.2%  86.8% to 88.2%, above
  Precision                  93.8%, 30 of 32      79.9% to 98.3%  0.0% to 21.9%, above
  Recall                     30.0%, 30 of 100     21.9% to 39.6%  0.0% to 7.0%, above
"""


def test_a_check_in_the_terminal():
    assert str(result("cautious")).startswith(CAUTIOUS)


@pytest.mark.parametrize("name", MAKERS)
def test_the_terminal_opens_with_the_pages_verdict_and_conditions(name):
    text, shown = " ".join(str(result(name)).split()), view(name)
    assert text.startswith(spoken([shown.headline, " ", shown.summary]))
    assert not any(words in text for words in ("The dot", "shaded", "Each mark", "blue line"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("camera", ["Fisher's exact test", "Wilson (accuracy", "Positive likelihood ratio: 19 ("]),
        ("scores", ["Exact Mann–Whitney test", "AUC 0.873 (", "Average precision: 0.755 ("]),
        ("categories", ["runs: 1,000; seed: 0; NumPy ", "fox, 20 cases 40.0% (21.9% to 61.3%)"]),
        ("two", ["McNemar's exact test", "Caught 40 60 False alarms 10 50 Missed 30 10", "Holm"]),
        ("plan", ["Cases labelled Tests that succeed", "97 80.1%"]),
    ],
)
def test_the_terminal_unfolds_what_a_statistician_needs(name, expected):
    text = " ".join(str(result(name)).split())
    assert [part for part in expected if part not in text] == []


def test_a_wide_table_is_split():
    assert max(map(len, str(result("four")).splitlines())) <= 100


def test_a_notebook_shows_the_same_sentence_and_picture():
    markup = result("better")._repr_html_()
    assert view("better").headline in markup
    assert 'data-chart="cases"' in markup
    assert "var(" not in markup

import random
from decimal import Decimal

import pytest

from beatchance import InputError
from beatchance._questions import category_lines, typed
from beatchance.wording import LANGUAGES, Words


@pytest.mark.parametrize(
    "text",
    ["7033", "7.033", "7,033", "7 033", "7\u00a0033", "7\u202f033", " 7033 ", "7'033", "7033,0"],
)
def test_a_count_reads_the_same_however_it_is_grouped(text):
    assert typed.count(text, "cases") == 7033


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("-3", "negative"),
        ("−1.000", "negative"),
        ("2.5", "fractional"),
        ("0,500", "fractional"),
        ("70.33", "fractional"),
        ("1.234,5", "fractional"),
        ("1,23,456", "not_a_number"),
        ("nan", "not_a_number"),
        ("7 33", "not_a_number"),
        ("9" * 5000, "too_large"),
    ],
)
def test_a_bad_count_names_its_cause_and_its_field(text, cause):
    with pytest.raises(InputError) as raised:
        typed.count(text, "cases")
    assert (raised.value.key, raised.value.field) == (f"typed.{cause}", "cases")


@pytest.mark.parametrize("text", ["2,5", "2.5", "2,5 %", "2.500"])
def test_a_percentage_takes_either_decimal_mark(text):
    assert typed.percentage(text, "rate") == Decimal("0.025")


def test_a_level_may_be_a_proportion_unless_it_has_the_sign():
    assert typed.percentage("0.95", "level", never_tiny=True) == Decimal("0.95")
    assert typed.percentage("0.95%", "level", never_tiny=True) == Decimal("0.0095")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_what_a_language_writes_reads_back(lang):
    words, draw = Words(lang), random.Random(1)
    for _ in range(500):
        whole = draw.randrange(10 ** draw.randint(1, 9))
        score = round(draw.uniform(-9, 9), draw.randint(0, 17)) * 10 ** draw.randint(-9, 20)
        assert typed.count(words.count(whole), "") == whole
        assert float(typed.number(words.exactly(score), "")) == score


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("a: 5\nb: 1.200\n\nc: 7 033", ["a", "b", "c"], [[5], [1200], [7033]]),
        ("very fast 4 1\nclass 2: 0, 9", ["very fast", "class 2"], [[4, 1], [0, 9]]),
        ("a\t1 200\t3\nb\t4\t5", ["a", "b"], [[1200, 3], [4, 5]]),
        ("1;2\n3;4", ["1", "2"], [[1, 2], [3, 4]]),
    ],
)
def test_categories_are_read_a_line_each(text, names, rows):
    assert category_lines.parse(text) == (names, rows)


def test_a_ragged_matrix_names_a_line():
    with pytest.raises(InputError, match="Line 2"):
        category_lines.parse("a: 1 2 3\nb: 4 5\nc: 6 7 8")

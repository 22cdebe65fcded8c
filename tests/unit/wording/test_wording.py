from string import Formatter

import pytest

from beatchance.wording import LANGUAGES, Words, catalogue


def blanks(lang):
    """Each key with the values that its sentence takes."""
    return {
        f"{section}.{key}": {
            name
            for form in (entry.values() if isinstance(entry, dict) else [entry])
            for _, name, _, _ in Formatter().parse(form)
            if name
        }
        for section, entries in catalogue(lang).items()
        for key, entry in entries.items()
    }


@pytest.mark.parametrize("lang", sorted(set(LANGUAGES) - {"en"}))
def test_every_language_has_the_same_keys_and_blanks(lang):
    assert blanks(lang) == blanks("en")


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["1,234,567", "−0.02", "0.00", "0.63", "97.6%", "75%", "99.99%", "p < 0.0001"]),
        ("es", ["1.234.567", "−0,02", "0,00", "0,63", "97,6 %", "75 %", "99,99 %", "p < 0,0001"]),
    ],
)
def test_numbers_are_written_as_the_language_writes_them(lang, expected):
    words = Words(lang)
    written = [
        words.count(1234567),
        *map(words.decimal, (-0.0196, -0.001, 0.625)),
        *map(words.percent, (6864 / 7033, 0.75, 0.9999)),
        words.p_value(0.0),
    ]
    assert [text.replace("\u00a0", " ") for text in written] == expected


def test_values_stay_text_inside_markup(monkeypatch):
    monkeypatch.setitem(catalogue("en"), "sample", {"key": "{span} of {cases}: **{found}**"})
    sentence = Words("en").html("sample.key", span="<b>", cases=1000, found="**x**")
    assert sentence == "&lt;b&gt; of 1,000: <strong>**x**</strong>"

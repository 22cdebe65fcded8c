"""A file's link gives the file's verdicts, and holds nothing of its rows, names or labels."""

import base64
import json
import re
import zlib
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from asking import FILES, SCORES, SCREENING, asked, repeated
from beatchance import InputError
from beatchance._questions.fields import CHOICES
from beatchance._questions.link import link_state

NAMES = ("alpha_pred", "beta_pred"), ("score_alpha", "score_beta"), ("bird", "cat", "dog")
NEEDS_THE_FILE = ("labels", "positive", "curve", "recall_threshold", "categories")
STORED = json.loads(Path(__file__).with_name("summaries_1.json").read_bytes())


def followed(query, file):
    """The answer from the file, and the fields of its link."""
    original = asked(query, file)
    kept = {name: text for name, text in parse_qsl(query) if name not in CHOICES}
    return original, kept | link_state(original)


def anonymous(result):
    text = json.dumps(result.to_dict())
    for names in NAMES:
        for number, name in enumerate(names, 1):
            text = text.replace(f'"{name}"', f'"{number}"')
    return json.loads(text, object_hook=lambda d: {k: d[k] for k in d if k not in NEEDS_THE_FILE})


@pytest.mark.parametrize("kind", FILES)
def test_the_link_gives_the_same_figures_and_verdicts(kind):
    original, fields = followed(*FILES[kind])
    assert anonymous(asked(fields).result) == anonymous(original.result)


@pytest.mark.parametrize("kind", FILES)
def test_the_link_holds_no_word_of_the_file(kind):
    query, file = FILES[kind]
    state = link_state(asked(query, file))
    if packed := state.get("summary"):
        state["summary"] = zlib.decompress(base64.urlsafe_b64decode(f"{packed[2:]}==")).decode()
    private = set(re.findall(r"[A-Za-z]\w+", file)) - {"score", "truth"}
    assert not private & set(re.findall(r"\w+", " ".join(state.values())))


def test_plain_counts_stay_editable():
    file = repeated("truth,predicted", {"1,1": 3, "0,1": 4, "1,0": 2, "0,0": 12})
    assert link_state(asked("", file)) == {
        "have": "matrix",
        "tp": "3",
        "fp": "4",
        "fn": "2",
        "tn": "12",
    }


def test_a_paired_comparison_keeps_its_pairing_and_takes_names():
    _, fields = followed("", SCREENING)
    (pair,) = asked(fields | {"name2": "Mine"}).result.pairs
    assert (pair.a, pair.b, pair.paired) == ("1", "Mine", True)
    assert pair.differences["recall"].p_value == pytest.approx(0.000088, abs=5e-7)


def test_a_link_cut_short_anywhere_says_so():
    _, fields = followed("", SCORES)
    for length in range(len(fields["summary"]) - 1):
        with pytest.raises(InputError, match="incomplete"):
            asked(fields | {"summary": fields["summary"][:length]})


def test_a_later_version_is_not_guessed_at():
    _, fields = followed("", SCORES)
    with pytest.raises(InputError, match="newer version"):
        asked(fields | {"summary": "2" + fields["summary"][1:]})


def test_a_matrix_too_large_for_an_address_has_no_link():
    file = repeated("truth,predicted", {f"c{i},c{i}": 3 for i in range(80)})
    assert link_state(asked("runs=10", file)) is None


@pytest.mark.parametrize("kind", STORED)
def test_version_1_opens_with_the_figures_of_its_file(kind):
    """These texts are in people's links: never write them again."""
    original, fields = followed(*FILES[kind])
    opened = asked(fields | {"summary": STORED[kind]})
    assert anonymous(opened.result) == anonymous(original.result)

"""Every key that the source names exists, and every key that exists is named."""

import ast
import json
import re
from collections import Counter

import pytest

import beatchance_web  # noqa: F401  (it adds the site's wording)
from beatchance.wording import DEFAULT, FOLDERS, LANGUAGES
from sitebuild.folders import ROOT

NODES = [
    node
    for file in (ROOT / "py").rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
]
TEXTS = {node.value for node in NODES if isinstance(getattr(node, "value", None), str)}
NAMES = {
    name
    for node in NODES
    for attribute in ("id", "arg", "name", "attr")
    if isinstance(name := getattr(node, attribute, None), str)
}
TAKE_A_KEY = ("words", "html", "template", "InputError")


def keys(lang):
    return [
        f"{section}.{key}"
        for folder in FOLDERS
        for file in (folder / lang).glob("*.json")
        for section, entries in json.loads(file.read_bytes()).items()
        for key in entries
    ]


def pattern(template):
    """An f-string as a regular expression that captures what fills each blank."""
    parts = (re.escape(p.value) if isinstance(p, ast.Constant) else "(.*)" for p in template.values)
    return re.compile("".join(parts))


def can_be_written(filling):
    """A blank is filled by a text, a name or a number of the source, or by several joined."""
    if filling in TEXTS or filling in NAMES or re.fullmatch(r"[\d.]*", filling):
        return True
    splits = ((filling[:at], filling[at:]) for at in range(1, len(filling)) if filling[at] in "_.")
    return any(
        (start in TEXTS or start in NAMES) and (rest in TEXTS or can_be_written(rest[1:]))
        for start, rest in splits
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_key_is_defined_twice(lang):
    assert [key for key, times in Counter(keys(lang)).items() if times > 1] == []


def test_every_key_that_is_asked_for_exists():
    asked = {
        first.value
        for node in NODES
        if isinstance(node, ast.Call) and node.args
        if getattr(node.func, "id", getattr(node.func, "attr", "")) in TAKE_A_KEY
        if isinstance(first := node.args[0], ast.Constant)
        and re.fullmatch(r"\w+\.\w+", first.value)
    }
    assert len(asked) > 100
    assert asked - set(keys(DEFAULT)) == set()


def test_every_key_is_used():
    templates = [
        pattern(node)
        for node in NODES
        if isinstance(node, ast.JoinedStr) and node.values
        if re.match(r"\w+\.", str(getattr(node.values[0], "value", "")))
    ]
    # A section may also be read whole, as `catalogue(lang)["section"]`.
    whole = {
        node.slice.value
        for node in NODES
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant)
        if isinstance(node.value, ast.Call)
    }

    def is_used(key):
        section, name = key.split(".", 1)
        if key in TEXTS or (section in whole and name in TEXTS):
            return True
        matches = (template.fullmatch(key) for template in templates)
        return any(match and all(map(can_be_written, match.groups())) for match in matches)

    unused = [key for key in keys(DEFAULT) if not is_used(key)]
    assert not unused, " ".join(unused)

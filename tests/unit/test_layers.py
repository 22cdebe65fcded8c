"""Imports run one way."""

import ast
from pathlib import Path

import beatchance

PACKAGE = Path(beatchance.__file__).parent
LAYERS = [
    ("wording", "version"),
    ("errors", "exchange"),
    ("engine", "typed"),
    ("reading",),
    ("views", "files"),
    ("questions",),
    ("widgets",),
    ("door",),
    ("cli", "__main__"),
    ("sitebuild",),
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}


def height(module):
    return HEIGHT.get(module.removeprefix("beatchance.").split(".")[0], HEIGHT["engine"])


def imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{name.name}" for name in node.names)
        elif isinstance(node, ast.Import):
            yield from (name.name for name in node.names)


def test_only_printing_a_result_reaches_upwards():
    modules = {
        ".".join(file.relative_to(PACKAGE).with_suffix("").parts): file
        for file in PACKAGE.rglob("*.py")
    }
    del modules["__init__"]  # It gathers the public names.
    upwards = {
        (module, imported)
        for module, file in modules.items()
        for imported in imports(file)
        if imported.startswith(("beatchance.", "sitebuild")) and height(imported) > height(module)
    }
    assert upwards == {("result", f"beatchance.views.present.as_{to}") for to in ("text", "html")}

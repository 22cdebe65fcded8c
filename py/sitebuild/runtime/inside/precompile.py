"""Compiles every module in the working folder, leaving out what only people and tools read."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SLIMMED = ("beatchance", "htpy", "markupsafe")
"""Pyodide reads its own annotations, and the other libraries have next to none."""
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _is_decorated(node: ast.FunctionDef | ast.ClassDef, word: str) -> bool:
    return any(word in ast.unparse(decorator) for decorator in node.decorator_list)


def slim(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        # Each function's annotations are a second function. Only singledispatch calls it.
        if isinstance(node, ast.FunctionDef) and not _is_decorated(node, "register"):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        # A dataclass that lacks a docstring spends a millisecond on writing one.
        elif isinstance(node, ast.ClassDef) and _is_decorated(node, "dataclass"):
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


if __name__ == "__main__":
    for source in Path().rglob("*.py"):
        code = source.read_bytes()
        slimmed = source.parts[0].startswith(SLIMMED)
        tree = slim(ast.parse(code, source)) if slimmed else code
        compiled = compile(tree, source, "exec", dont_inherit=True, optimize=2)
        source.with_suffix(".pyc").write_bytes(UNCHECKED_HEADER + marshal.dumps(compiled))

"""Compiles every module in the working folder, leaving out what only people and tools read."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

SLIMMED = ("beatchance", "htpy", "markupsafe")
"""Pyodide reads its own annotations, and the other libraries have next to none."""
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# An entry of a line table, as CPython's InternalDocs/code_objects.md has it: a line and no columns.
SAME_LINE = 0x80 | 13 << 3
LONGEST_ENTRY = 8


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


def without_lines(code: CodeType) -> CodeType:
    """Every instruction is put on its function's first line, which saves a sixth of its size."""
    entries, left = divmod(len(code.co_code) // 2, LONGEST_ENTRY)
    lengths = [LONGEST_ENTRY] * entries + [left] * (left > 0)
    table = b"".join(bytes([SAME_LINE | length - 1, 0]) for length in lengths)
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


if __name__ == "__main__":
    for source in Path().rglob("*.py"):
        code = source.read_bytes()
        slimmed = source.parts[0].startswith(SLIMMED)
        tree = slim(ast.parse(code, source)) if slimmed else code
        compiled = compile(tree, source, "exec", dont_inherit=True, optimize=2)
        if not source.parts[0].startswith("beatchance"):
            compiled = without_lines(compiled)
        source.with_suffix(".pyc").write_bytes(UNCHECKED_HEADER + marshal.dumps(compiled))

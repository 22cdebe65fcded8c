"""Compiles every module in the working folder, leaving out docstrings."""

import py_compile
from pathlib import Path

if __name__ == "__main__":
    for source in Path().rglob("*.py"):
        py_compile.compile(
            str(source),
            f"{source}c",
            doraise=True,
            optimize=2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )

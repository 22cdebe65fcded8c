"""Runs each argument as code, and prints the files that have been imported after each."""

import json
import sys

ROOTS = ("/lib/python314.zip/", "/lib/python3.14/site-packages/")


def imported() -> list[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    return [path.removeprefix(root) for path in origins for root in ROOTS if path.startswith(root)]


if __name__ == "__main__":
    steps = [imported()]
    for code in sys.argv[1:]:
        exec(code, {})
        steps.append(imported())
    print(json.dumps(steps))

"""Fails unless all that stand_ins.py replaces is there in untouched Pyodide and NumPy.

Prints where each of NumPy's names is defined, as JSON.
"""

import importlib
import json
import sys
from pathlib import Path
from types import ModuleType

GATHERERS = ("numpy", "numpy.lib", "numpy.linalg")
"""Packages whose `__init__` only gathers names, and is left out."""


def check_names(module: str, known: dict[str, object]) -> None:
    real = importlib.import_module(module)
    for name, value in known.items():
        if not hasattr(real, name):
            raise SystemExit(f"stand_ins.py stands in for {module}.{name}, which is gone")
        if isinstance(value, Path) and getattr(real, name) != value:
            raise SystemExit(f"{module}.{name} is no longer {value}")


def home_of(name: str, value: object, modules: list[ModuleType]) -> tuple[str, str] | None:
    if isinstance(value, ModuleType):
        return value.__name__, ""
    holders = [module for module in modules if vars(module).get(name, modules) is value]
    # Modules import from each other: the one that exports the name is the one that defines it.
    holders.sort(key=lambda module: name not in vars(module).get("__all__", ()))
    return (holders[0].__name__, name) if holders else None


def homes_in(package: ModuleType) -> dict[str, tuple[str, str]]:
    public = set(package.__all__) - {"test"}
    inner = [name for name in sorted(sys.modules) if name.startswith("numpy.")]
    inner.sort(key=lambda name: name != "numpy._core")
    modules = [sys.modules[name] for name in inner if name not in GATHERERS]
    homes = {name: (f"{package.__name__}.{name}", "") for name in public - vars(package).keys()}
    for name, value in vars(package).items():
        wanted = name in public or (name.startswith("_") and not name.startswith("__"))
        if wanted and (home := home_of(name, value, modules)):
            homes[name] = home
    if homeless := public - homes.keys():
        raise SystemExit(f"Only {package.__name__}/__init__.py defines {sorted(homeless)}")
    return homes


if __name__ == "__main__":
    stand_ins = importlib.import_module("stand_ins")
    packages = [importlib.import_module(name) for name in GATHERERS]
    homes = {package.__name__: homes_in(package) for package in packages}
    for module in stand_ins.SKIPPED:
        check_names(module, {})
    for module, known in stand_ins.DEFERRED.items():
        check_names(module, known)
    check_names("numpy.typing", dict.fromkeys(stand_ins.NUMPY_TYPES))
    print(json.dumps(homes, sort_keys=True, separators=(",", ":")))

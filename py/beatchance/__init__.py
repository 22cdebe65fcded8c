"""Does a classifier beat chance?

>>> import beatchance
>>> beatchance.check(beatchance.Confusion(tp=3, fp=3, fn=2, tn=12)).verdict
'within'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from beatchance.version import __version__ as __version__

if TYPE_CHECKING:
    from beatchance import metrics, simulation
    from beatchance._analyses.chance import Chance, chance
    from beatchance._analyses.check import Check, check
    from beatchance._analyses.check_scores import ScoreCheck, check_scores
    from beatchance._analyses.claim import Claim, claim
    from beatchance._analyses.compare import Comparison, compare
    from beatchance._analyses.plan import Plan, plan
    from beatchance._data.confusion import Confusion, Matrix
    from beatchance._data.scores import Scores
    from beatchance._questions.check_file import check_file
    from beatchance.errors import InputError

__all__ = [
    "Chance",
    "Check",
    "Claim",
    "Comparison",
    "Confusion",
    "InputError",
    "Matrix",
    "Plan",
    "ScoreCheck",
    "Scores",
    "chance",
    "check",
    "check_file",
    "check_scores",
    "claim",
    "compare",
    "metrics",
    "plan",
    "simulation",
]

_HOMES = {
    "_analyses.chance": ("Chance", "chance"),
    "_analyses.check": ("Check", "check"),
    "_analyses.claim": ("Claim", "claim"),
    "_analyses.compare": ("Comparison", "compare"),
    "_data.confusion": ("Confusion", "Matrix"),
    "errors": ("InputError",),
    "_questions.check_file": ("check_file",),
    "_analyses.plan": ("Plan", "plan"),
    "_analyses.check_scores": ("ScoreCheck", "check_scores"),
    "_data.scores": ("Scores",),
}


def __getattr__(name: str) -> object:
    """Import each public name on first use, so that start-up loads only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    return import_module(f"{__name__}.{name}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

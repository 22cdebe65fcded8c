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
    from beatchance.chances import Chance, chance
    from beatchance.checks import Check, check
    from beatchance.claims import Claim, claim
    from beatchance.comparison import Comparison, compare
    from beatchance.confusion import Confusion, Matrix
    from beatchance.errors import InputError
    from beatchance.files import check_file
    from beatchance.planning import Plan, plan
    from beatchance.score_checks import ScoreCheck, check_scores
    from beatchance.scores import Scores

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
    "chances": ("Chance", "chance"),
    "checks": ("Check", "check"),
    "claims": ("Claim", "claim"),
    "comparison": ("Comparison", "compare"),
    "confusion": ("Confusion", "Matrix"),
    "errors": ("InputError",),
    "files": ("check_file",),
    "planning": ("Plan", "plan"),
    "score_checks": ("ScoreCheck", "check_scores"),
    "scores": ("Scores",),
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

"""The commands and their flags. Each flag is named after a field of the calculator."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import Any

from beatchance.version import __version__
from beatchance.wording import LANGUAGES, Words

COUNTS = ("tp", "fp", "fn", "tn")
REFERENCE_FLAGS = ("sheet", "truth", "positive")
FILE_FLAGS = (*REFERENCE_FLAGS, "predicted", "score", "threshold", "swap")
METHOD_FLAGS = ("method", "runs", "seed", "level")
COMMANDS = {
    "chance": (
        *("file", "cases", "positives", "counts", "model", "flagged", "rate"),
        *REFERENCE_FLAGS,
        *METHOD_FLAGS,
    ),
    "check": ("file", *COUNTS, *FILE_FLAGS, "fp_cost", "fn_cost", *METHOD_FLAGS),
    "claim": ("cases", "positives", "accuracy", "level"),
    "plan": ("prevalence", "recall", "specificity", "power", "level"),
}
SHARES = ("rate", "level", "accuracy", "prevalence", "recall", "specificity", "power")
FLAGS: dict[str, dict[str, Any]] = {
    **{name: {"metavar": "N"} for name in (*COUNTS, "cases", "positives", "runs", "seed")},
    **{name: {"metavar": "SHARE"} for name in SHARES},
    **{name: {"metavar": "X"} for name in ("threshold", "fp_cost", "fn_cost")},
    **{name: {"metavar": "COLUMN"} for name in ("truth", "score")},
    "file": {"metavar": "FILE", "nargs": "?"},
    "sheet": {"metavar": "NAME"},
    "counts": {"metavar": "[NAME=]N", "nargs": "+"},
    "flagged": {"metavar": "N", "nargs": "+"},
    "rate": {"metavar": "SHARE", "nargs": "+"},
    "model": {"choices": ("uniform", "informed", "matched")},
    "method": {"choices": ("exact", "simulation")},
    "predicted": {"metavar": "COLUMN", "action": "append"},
    "positive": {"metavar": "LABEL", "action": "append"},
    "swap": {"action": "store_const", "const": "1"},
    "json": {"action": "store_true"},
    "report": {"metavar": "PATH"},
    "lang": {"choices": LANGUAGES},
}
EXAMPLES = {
    "chance": (
        "--cases 7033 --positives 169",
        "--cases 7033 --positives 169 --model matched --flagged 170",
        "--counts cat=50 dog=30 bird=20 --model uniform",
        "template.xlsx --method simulation --report runs.xlsx",
    ),
    "check": (
        "--tp 10 --fp 160 --fn 159 --tn 6704",
        "decisions.csv --truth human --predicted model --positive yes --json",
        "decisions.csv --truth human --score probability --threshold 0.3",
    ),
    "claim": ("--cases 1000 --positives 20 --accuracy 0.97",),
    "plan": ("--prevalence 0.02 --recall 0.6 --specificity 0.9",),
}


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def language(argv: Sequence[str]) -> Words:
    """Settled first, so that the help is in that language too."""
    parser = ArgumentParser(prog="beatchance", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    return Words(parser.parse_known_args(argv)[0].lang)


def parse(argv: Sequence[str], words: Words) -> Namespace:
    def described(description: str, examples: Sequence[str]) -> dict[str, Any]:
        lines = [words("cli.examples"), *(f"  beatchance {example}" for example in examples)]
        return {
            "description": description,
            "epilog": "\n".join(lines),
            "formatter_class": RawDescriptionHelpFormatter,
            "allow_abbrev": False,
        }

    def add(parser: ArgumentParser, name: str) -> None:
        about = words(f"flag.{name}").replace("%", "%%")
        parser.add_argument(name if name == "file" else flag(name), help=about, **FLAGS[name])

    firsts = [f"{command} {examples[0]}" for command, examples in EXAMPLES.items()]
    parser = ArgumentParser(prog="beatchance", **described(words("cli.about"), firsts))
    parser.add_argument("--version", action="version", version=f"beatchance {__version__}")
    add(parser, "lang")
    commands = parser.add_subparsers(dest="command", required=True)
    for command, names in COMMANDS.items():
        about, examples = words(f"cli.{command}"), [f"{command} {e}" for e in EXAMPLES[command]]
        subparser = commands.add_parser(command, help=about, **described(about, examples))
        for name in (*names, "json", "report", "lang"):
            add(subparser, name)
    return parser.parse_args(argv)

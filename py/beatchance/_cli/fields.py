"""From flags to the calculator's fields, as if they had been typed on the page."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from beatchance._cli.arguments import COMMANDS, COUNTS, FILE_FLAGS, SHARES, flag
from beatchance._questions import typed
from beatchance.errors import InputError

NEEDS = {
    "size": ("cases", "positives"),
    "matrix": COUNTS,
    "claim": ("cases", "positives", "accuracy"),
    "plan": ("prevalence", "recall", "specificity"),
}
CLASHES = {
    "file": (*COUNTS, "cases", "positives", "counts"),
    "counts": ("cases", "positives"),
    "predicted": ("score", "threshold"),
}


def fields_of(arguments: Namespace) -> dict[str, str]:
    command = arguments.command
    values = {name: getattr(arguments, name) for name in COMMANDS[command]}
    given = {name: value for name, value in values.items() if value is not None}
    have = {"chance": "size", "check": "matrix"}.get(command, command)
    have = "file" if "file" in given else "categories" if "counts" in given else have
    refuse_mixtures(command, have, given)
    fields = {"have": have}
    for name, value in given.items():
        texts = [as_typed(name, text) for text in ([value] if isinstance(value, str) else value)]
        fields[name] = (";" if name in ("rate", "flagged") else "\n").join(texts)
    if "counts" in fields:
        fields["categories"] = fields.pop("counts")
    if "file" in fields:
        fields["filename"] = Path(fields.pop("file")).name
        if command == "chance":
            fields |= {"predicted": "", "score": ""}
        elif "threshold" in fields:
            fields["predicted"] = ""
    return fields


def refuse_mixtures(command: str, have: str, given: Mapping[str, str | Sequence[str]]) -> None:
    for name in given:
        for other in CLASHES.get(name, ()):
            if other in given:
                raise InputError("cli.clash", other, other="FILE" if name == "file" else flag(name))
        if name in FILE_FLAGS and have != "file":
            raise InputError("cli.needs_file", name)
    if missing := [flag(name) for name in NEEDS.get(have, ()) if name not in given]:
        raise InputError("cli.missing", flags=", ".join(missing), command=command)


def as_typed(name: str, text: str) -> str:
    """Scripts write a share as 0.97 and never group thousands; the page takes 97%."""
    if name in SHARES and not text.strip().endswith("%"):
        share = typed.number(text, name)
        if not 0 <= share <= 1:
            raise InputError("cli.share", name)
        return f"{share.scaleb(2):f}%"
    if name.endswith("_cost"):
        return f"{typed.number(text, name):e}"
    if name == "counts" and "=" in text:
        return ": ".join(text.rsplit("=", 1))
    return text

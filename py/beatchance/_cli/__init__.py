"""The command line: it fills in the calculator's fields and prints what the door returns."""

import base64
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from beatchance._cli.arguments import FLAGS, flag, language, parse
from beatchance._cli.fields import fields_of
from beatchance.errors import InputError
from beatchance.wording import Words

REPORTS = {".html": "report", ".xlsx": "workbook"}
BAD_INPUT, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    words = language(argv)
    try:
        print(run(parse(argv, words), words), flush=True)
    except InputError as error:
        field = "counts" if error.field == "categories" else error.field
        where = f"{flag(field)}: " if field in FLAGS and field != "file" else ""
        # A name from somebody's file must not be able to drive the terminal.
        message = "".join(c if c.isprintable() else " " for c in error.message(words))
        print(f"beatchance: {where}{message}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def run(arguments: Namespace, words: Words) -> str:
    fields = fields_of(arguments)
    path = getattr(arguments, "file", None)
    if arguments.report:
        check_destination(Path(arguments.report), path)
    upload = None if path is None else contents(path)

    def ask(action: str) -> Any:
        from beatchance_web import dispatch

        request = {"widget": "calculator", "lang": words.lang, "fields": fields, "action": action}
        reply = json.loads(dispatch.answer(json.dumps(request), upload))
        for field, message in reply["errors"].items():
            raise InputError("cli.refused", field, message=message)
        return reply["data"]

    if "threshold" in fields and "score" not in fields and not ask("json")["reading"]["score"]:
        raise InputError("reading.threshold_alone", "threshold")
    output: str = json.dumps(ask("json"), indent=2) if arguments.json else ask("text")
    if arguments.report:
        report = Path(arguments.report)
        try:
            report.write_bytes(base64.b64decode(ask(REPORTS[report.suffix.lower()])["base64"]))
        except OSError as error:
            raise InputError("cli.unwritable", "report", path=report, why=error.strerror) from None
    return output


def contents(path: str) -> bytes:
    from beatchance.reading.limits import load

    try:
        return load(sys.stdin.buffer if path == "-" else path)
    except OSError as error:
        raise InputError("cli.unreadable", path=path, why=error.strerror) from None


def check_destination(report: Path, source: str | None) -> None:
    if report.suffix.lower() not in REPORTS:
        raise InputError("cli.report_kind", "report")
    if source and report.exists() and Path(source).exists() and report.samefile(source):
        raise InputError("cli.report_is_source", "report")

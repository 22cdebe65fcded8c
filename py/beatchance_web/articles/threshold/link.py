"""A deck as one value of the query string. Published links rely on it: see docs/links.md."""

import re
from urllib.parse import quote_plus, unquote

from beatchance.errors import InputError
from beatchance_web.articles.threshold.deck import (
    MAX_NAME,
    MAX_SUBJECT,
    STOCK,
    Case,
    Deck,
    read_score,
    read_text,
)

FIELD = "deck"
_VERSION = "1"
_CASE = re.compile(r"([pn])([\d.]+)(?:s(\d\d?)|-(.*))", re.DOTALL)
_MAX_LENGTH = 7000  # Static hosts refuse addresses over about 8 kB.


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("_", "%5F")


def _write_case(case: Case) -> str:
    score = f"{case.score:g}".replace("0.", ".")
    subject = f"s{case.subject}" if isinstance(case.subject, int) else f"-{_escape(case.subject)}"
    return f"{'p' if case.positive else 'n'}{score}{subject}"


def write(deck: Deck) -> str:
    """The twenty emails need no value.

    >>> write(Deck((Case("Night call", 0.9, True), Case(7, 0.55, False)), "Fraud", "Fine"))
    '1_Fraud_Fine_p.9-Night call_n.55s7'
    """
    if deck == STOCK:
        return ""
    names = map(_escape, (deck.positive, deck.negative))
    code = "_".join([_VERSION, *names, *map(_write_case, deck.cases)])
    if len(quote_plus(code)) > _MAX_LENGTH:
        raise InputError("editor.link_too_long")
    return code


def _read_case(text: str) -> Case:
    parts = _CASE.fullmatch(text)
    if not parts:
        raise ValueError(text)
    truth, score, number, own = parts.groups()
    if number and not 1 <= int(number) <= len(STOCK.cases):
        raise ValueError(text)
    subject = int(number) if number else read_text(unquote(own), FIELD, MAX_SUBJECT)
    return Case(subject, read_score(score, FIELD), truth == "p")


def read(code: str) -> Deck:
    if not code:
        return STOCK
    try:
        version, positive, negative, *cases = code.split("_")
        if version != _VERSION:
            raise ValueError(version)
        names = (read_text(unquote(name), FIELD, MAX_NAME) for name in (positive, negative))
        return Deck(tuple(map(_read_case, cases)), *names)
    except ValueError:
        raise InputError("threshold.bad_deck", FIELD) from None

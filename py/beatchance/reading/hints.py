"""What a heading, in English or Spanish, says about the cells under it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import combinations

from beatchance._data.labels import NEGATIVES, POSITIVES, identity


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", "|"))


TRUTH = _any_of(
    r"truth true groundtruth ytrue gt gold\w* ref reference actual(ly)? obs observed "
    r"observad[oa]s? real(es|idad)? verdad(er[oa])? referencia human[oa]?s? expert[oa]?s? manual "
    r"expected"
)
LABEL = _any_of(r"labels? class target y outcome category etiquetas? clase categoria")
PREDICTION = _any_of(r"y?preds? predic\w+ yhat hat previst[oa]s? prevision pronostico")
MODEL = _any_of(
    r"modelo?s? classifier clasificador system sistema machine maquina algorithm algoritmo "
    r"ai ia llm (chat)?gpt claude gemini llama auto automatic[oa]? estimated? estimad[oa] "
    r"output salida guess"
)
PROBABILITY = _any_of(r"p pr probs? proba probabilit(y|ies) probabilidad(es)? preds? predicted")
SCORE = _any_of(
    r"scores? probs? proba probabilit(y|ies) probabilidad(es)? logits? risk riesgo "
    r"puntuacion(es)? puntaje confidence confianza ratings? valoracion(es)?"
)
FILLER = _any_of(r"of de del la is es as como class clase label etiqueta value valor")
IDENTIFIER = _any_of(r"id index indice row fila unnamed")
FREQUENCY = _any_of(r"n counts? freq frequency cases total frecuencia recuento casos cantidad")
TOTAL = _any_of(r"(grand\s)?total(s|es|\sgeneral)?:? sum suma")


def words(heading: str) -> list[str]:
    """The words of a heading, however they are joined.

    >>> words("predicción_GPT4"), words("humanLabel")
    (['prediccion', 'gpt', '4'], ['human', 'label'])
    """
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", heading[:200]))
    return re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", bare).casefold())


def says(heading: str, *hints: re.Pattern[str]) -> bool:
    return any(hint.fullmatch(word) for word in words(heading) for hint in hints)


def is_just(heading: str, hint: re.Pattern[str]) -> bool:
    return bool(hint.fullmatch(heading.strip().casefold()))


def side(heading: str) -> int:
    """1 when a heading names the reference, -1 when it names the classifier, else 0."""
    return says(heading, TRUTH) - says(heading, PREDICTION, MODEL)


def sense(label: str) -> str:
    """A label in the terms of a heading, with every yes as 1 and every no as 0."""
    key = identity(label)
    return "1" if key in POSITIVES else "0" if key in NEGATIVES else " ".join(words(key))


def scored_label(heading: str, names: Sequence[str]) -> str | None:
    """The label whose probability a column holds, when its heading names one.

    >>> [scored_label(h, ["0", "spam"]) for h in ("P(spam)", "p_not_spam", "prob_0", "score_0")]
    ['spam', None, '0', None]
    """
    parts = words(heading)[:12]
    senses = {sense(name): name for name in names}
    for start, stop in combinations(range(len(parts) + 1), 2):
        label, rest = " ".join(parts[start:stop]), parts[:start] + parts[stop:]
        # "score_0" may be the first of several scores; "prob_0" is the probability of 0.
        numbering = label.isdecimal() and rest and not says(heading, PROBABILITY)
        about_it = all(says(word, PROBABILITY, SCORE, FILLER) for word in rest)
        if about_it and not numbering and sense(label) in senses:
            return senses[sense(label)]
    return None

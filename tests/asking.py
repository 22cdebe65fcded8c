"""Questions as the page asks them, and files with known answers, for the unit tests."""

import random
from urllib.parse import parse_qsl

from beatchance._questions.answer import answer
from beatchance._questions.fields import Fields
from beatchance._questions.parse import parse
from beatchance.reading import Upload


def asked(fields, *files):
    """The answer to fields, or to a query string, and to any files' texts."""
    fields = dict(parse_qsl(fields)) if isinstance(fields, str) else fields
    upload = Upload(*(file.encode() for file in files)) if files else None
    return answer(parse(Fields(({"have": "file"} if files else {}) | fields), upload))


def table(head, rows):
    return "\n".join([head, *(",".join(map(str, row)) for row in rows)]) + "\n"


def repeated(head, counts):
    """Each line as many times as it is counted."""
    return table(head, ([line] for line, times in counts.items() for _ in range(times)))


# Of 100 relevant papers both find 57, only alpha 3 and only beta 23.
SCREENING = repeated(
    "human,alpha_pred,beta_pred",
    {
        **{"include,include,include": 57, "include,include,exclude": 3},
        **{"include,exclude,include": 23, "include,exclude,exclude": 17},
        **{"exclude,exclude,exclude": 880, "exclude,exclude,include": 60},
        **{"exclude,include,exclude": 10, "exclude,include,include": 48},
    },
)
# Recall is 77 of 85 answered, and 77 to 92 of all 100.
UNANSWERED = repeated(
    "truth,predicted",
    {"defect,defect": 77, "defect,ok": 8, "defect,Maybe": 15, "ok,defect": 20, "ok,ok": 380},
)
ANIMALS = repeated(
    "truth,predicted",
    {"cat,cat": 9, "cat,dog": 1, "dog,cat": 2, "dog,dog": 8, "bird,dog": 1, "bird,bird": 7},
)


def _scores(seed, lift):
    draw = random.Random(seed)
    truth = [int(draw.random() < 0.3) for _ in range(200)]
    return [
        (real, *(round(draw.random() * 0.6 + real * each, 3) for each in lift)) for real in truth
    ]


SCORES = table("truth,score", _scores(1, [0.2]))
NOISE = table("truth,score", _scores(2, [0]))
TWO_SCORES = table("truth,score_alpha,score_beta", _scores(3, [0.1, 0.3]))


def _patients():
    draw = random.Random(4)
    for patient in range(40):
        real, said = draw.choices(["ill", "healthy"], k=2)
        for _ in range(10):
            yield f"P{patient:03}", real, said if draw.random() < 0.9 else real


PATIENTS = table("patient_id,truth,predicted", _patients())

FILES = {
    "pairs": ("require=recall>=70&baseline=beta_pred", SCREENING),
    "pairs with costs": ("fp_cost=1&fn_cost=10&prevalence=2", SCREENING),
    "unanswered": ("require=recall>=80", UNANSWERED),
    "a policy": ("unanswered=positive", UNANSWERED),
    "categories": ("runs=200", ANIMALS),
    "scores": ("tried=3", SCORES),
    "a chosen threshold": ("threshold=0.3", NOISE),
    "a fixed threshold": ("threshold=0.3&fixed_threshold=1", SCORES),
    "two scores": ("score=score_alpha%0Ascore_beta", TWO_SCORES),
    "groups": ("", PATIENTS),
    "a reference": ("", repeated("truth", {"spam": 5, "ham": 15})),
}
TYPED = {
    "matrix": "have=matrix&tp=10&fp=160&fn=159&tn=6704&fp_cost=1&fn_cost=40&rate=2,5",
    "in use": "have=matrix&tp=95&fp=5&fn=5&tn=95&prevalence=0.5%25&require=recall>=90%0Abetter",
    "one category": "have=matrix&tp=7&fp=0&fn=0&tn=0",
    "size": "have=size&cases=593&positives=70&method=simulation&runs=500&seed=7&level=90",
    "claim": "have=claim&cases=1000&positives=20&accuracy=97,0",
    "impossible claim": "have=claim&cases=10&positives=2&accuracy=97",
    "plan": "have=plan&prevalence=10&recall=80&specificity=90",
    "plan for a target": "have=plan&prevalence=10&recall=99&specificity=90&require=recall>=95",
    "several": "have=several&name1=<i>A&tp1=5&fp1=5&fn1=5&tn1=85&tp2=9&fp2=9&fn2=1&tn2=81",
    "counts": "have=categories&categories=a: 50%0Ab: 30%0Ac: 20&runs=200",
    "many": "have=categories&categories=a: 9 1 0%0Ab: 2 8 1%0Ac: 0 1 7&runs=200",
}
EVERY_KIND = FILES | {name: (query,) for name, query in TYPED.items()}

"""Cases that are already counted: summaries, named counts, textbook tables and printouts."""

import pytest

from beatchance import Confusion, InputError, Matrix
from beatchance.reading import Choices, read

COUNTED = Confusion(tp=40, fp=9, fn=6, tn=75)
ROWS = "1,1,40\n0,1,9\n1,0,6\n0,0,75"
REPORT = """\
              precision    recall  f1-score   support

    not spam       0.93      0.89      0.91        84
        spam       0.82      0.87      0.84        46

    accuracy                           0.88       130
   macro avg       0.87      0.88      0.88       130
"""
WAYS = {
    **{
        f"summary under {heading}": f"actual,predicted,{heading}\n{ROWS}"
        for heading in (
            "COUNT(*)",
            "Count of id",
            "Recuento de casos",
            "len",
            "size",
            "0",
            "",
            "Anzahl",
        )
    },
    "summary with shares": "y,pred,n,pct\n1,1,40,30.8\n0,1,9,6.9\n1,0,6,4.6\n0,0,75,57.7",
    "summary with an index": ",y,pred,count\n0,1,1,40\n1,0,1,9\n2,1,0,6\n3,0,0,75",
    "summary from R": '"","Prediction","Reference","Freq"\n"1",1,1,40\n"2",1,0,9\n"3",0,1,6\n'
    '"4",0,0,75',
    "summary with a total": f"actual,predicted,n\n{ROWS}\nTotal,,130",
    "summary by site": "site,y,pred,n\nA,1,1,30\nB,1,1,10\nA,0,1,9\nB,1,0,6\nA,0,0,70\nB,0,0,5",
    "summary with the count first": "n;real;modelo\n40;sí;sí\n9;no;sí\n6;sí;no\n75;no;no",
    "summary with outcomes": "y,pred,type,n\n1,1,TP,40\n0,1,FP,9\n1,0,FN,6\n0,0,TN,75",
    "pivot table": "Actual,Predicted,Count\nyes,yes,40\n,no,6\nyes Total,,46\nno,yes,9\n,no,75\n"
    "no Total,,84\nGrand Total,,130",
    "printed by pandas": "actual  predicted\n0       0            75\n        1             9\n"
    "1       0             6\n        1            40\ndtype: int64",
    "printed by psql": " actual | predicted | count\n--------+-----------+------\n t | t | 40\n"
    " f | t | 9\n t | f | 6\n f | f | 75\n(4 rows)",
    "names across": "TN,FP,FN,TP\n75,9,6,40",
    "names across, with rates": "model,accuracy,tp,fp,fn,tn,f1\nmine,0.88,40,9,6,75,0.84",
    "names down": "Métrica;Valor\nVerdaderos positivos;40\nFalsos positivos;9\nFalsos negativos;6\n"
    "Verdaderos negativos;75\nExactitud;0,88",
    "names down, with shares": "outcome,n,%\nTP,40,30.8\nFP,9,6.9\nFN,6,4.6\nTN,75,57.7",
    "names down, with no headings": "VP\t40\nFP\t9\nFN\t6\nVN\t75",
    "names in a line": "TP=40, FP=9, FN=6, TN=75",
    "names in lines": "True Positives (TP): 40\nFalse Positives (FP): 9\nFalse Negatives (FN): 6\n"
    "True Negatives (TN): 75",
    "names after": "40 true positives, 9 false positives, 6 false negatives and 75 true negatives",
    "names with spaces": "TP FP FN TN\n40  9  6 75",
    "names in a square": ",Sick,Healthy\nPositive,TP = 40,FP = 9\nNegative,FN = 6,TN = 75",
    "names in JSON": '{"true_positives": 40, "false_positives": 9, "false_negatives": 6, '
    '"true_negatives": 75, "accuracy": 0.88}',
    "names by fold": "fold,TP,FP,FN,TN\n1,22,4,1,38\n2,18,5,5,37",
    "margins": "Real\\Pred;sí;no;Total fila\nsí;40;6;46\nno;9;75;84\nTotal columna;49;81;130",
    "margins with no name": ",yes,no,\nyes,40,6,46\nno,9,75,84\n,49,81,130",
    "margins with another name": ",yes,no,Σ\nyes,40,6,46\nno,9,75,84\nΣ,49,81,130",
    "margins with rates": ",yes,no,Recall\nyes,40,6,87%\nno,9,75,89%\nPrecision,82%,93%,",
    "shares beside the counts": ",yes,no\nyes,40 (87%),6 (13%)\nno,9 (11%),75 (89%)",
    "pivot matrix": "Count of id,Predicted,,\nActual,no,yes,Grand Total\nno,75,9,84\nyes,6,40,46\n"
    "Grand Total,81,49,130",
    "no row labels, from pandas": "0,1\n75,9\n6,40",
    "no row labels, in Spanish": "Predicho no;Predicho sí\n75;9\n6;40",
    "no row labels, the reference across": "Actual yes,Actual no\n40,9\n6,75",
    "diagnostic": ",Disease +,Disease -,Total\nTest +,40,9,49\nTest -,6,75,81\nTotal,46,84,130",
    "diagnostic, turned": ",Test positive,Test negative\nDisease,40,6\nNo disease,9,75",
    "diagnostic, in Spanish": ";Enfermos;Sanos\nPrueba positiva;40;9\nPrueba negativa;6;75",
    "diagnostic, bare": ",Sick,Healthy\nPositive,40,9\nNegative,6,75",
    "diagnostic, in letters": ",D+,D-\nT+,40,9\nT-,6,75",
    "diagnostic, negatives first": "Result,No cancer,Cancer\nNegative,75,6\nPositive,9,40",
    "diagnostic, under a title": ",Gold standard,\nTest,Positive,Negative\nPositive,40,9\n"
    "Negative,6,75",
    "actual and predicted": ",Predicted Negative,Predicted Positive\nActual Negative,75,9\n"
    "Actual Positive,6,40",
    "Markdown": "| | Pred 1 | Pred 0 |\n|---|---|---|\n| **True 1** | 40 | 6 |\n"
    "| **True 0** | 9 | 75 |",
    "labels on the right": "yes,no,Actual\n40,6,yes\n9,75,no",
    "SPSS": ",,,Predicted,,\n,Observed,,Disease,,Percentage Correct\n,,,No,Yes,\n"
    "Step 1,Disease,No,75,9,89.3\n,,Yes,6,40,87.0\n,Overall Percentage,,,,88.5",
    "SPSS crosstab": "Count\n,,pred,,Total\n,,0,1,\nreal,0,75,9,84\n,1,6,40,46\nTotal,,81,49,130",
    "Stata": "Classified |   D   ~D  | Total\n-----------+-----------+------\n"
    "     +     |  40    9  |    49\n     -     |   6   75  |    81",
    "NumPy": "array([[75,  9],\n       [ 6, 40]], dtype=int64)",
    "NumPy in one line": "[[75, 9], [6, 40]]",
    "NumPy floats": "[[75.  9.]\n [ 6. 40.]]",
    "PyTorch": "tensor([[75,  9],\n        [ 6, 40]])",
    "NumPy in JSON": '{"accuracy": 0.88, "confusion_matrix": [[75, 9], [6, 40]]}',
    "NumPy with a report": f"Accuracy: 0.88\n[[75  9]\n [ 6 40]]\n{REPORT}",
    "a report alone": REPORT,
    "crosstab": "Predicted   0   1\nActual           \n0          75   9\n1           6  40",
    "data frame": "          Predicted 0  Predicted 1\nActual 0           75            9\n"
    "Actual 1            6           40",
    "R table": "         actual\npredicted  0  1\n        0 75  6\n        1  9 40",
    "R table with no names": "     \n      no yes\n  no  75   9\n  yes  6  40",
    "R in knitr": "##           Reference\n## Prediction No Yes\n##        No  75   6\n"
    "##        Yes  9  40",
    "yardstick": "          Truth\nPrediction spam not spam\n  spam       40        9\n"
    "  not spam    6       75",
    "caret": "Confusion Matrix and Statistics\n\n          Reference\nPrediction  M  R\n"
    "         M 40  9\n         R  6 75\n\n   Accuracy : 0.8846\n     95% CI : (0.8168, 0.934)\n"
    "Mcnemar's Test P-Value : 0.6056\n   'Positive' Class : M",
    "randomForest": "Confusion matrix:\n    no yes class.error\nno  75   9   0.1071429\n"
    "yes  6  40   0.1304348",
    "Weka": "TP Rate  FP Rate  Precision  Class\n0.893 0.130 0.926 tested_negative\n\n"
    "=== Confusion Matrix ===\n\n   a   b   <-- classified as\n  75   9 |   a = tested_negative\n"
    "   6  40 |   b = tested_positive",
}


@pytest.mark.parametrize("way", WAYS)
def test_the_same_counts_in_many_forms(way):
    assert read(WAYS[way].encode()).content == COUNTED


@pytest.mark.parametrize(
    "text",
    [
        "5,1,0\n2,6,1\n0,0,4",
        "5 1 0\n2 6 1\n0 0 4",
        "5.0e+00 1.0e+00 0.0e+00\n2.0e+00 6.0e+00 1.0e+00\n0.0e+00 0.0e+00 4.0e+00",
        "a,b,c\n5,1,0\n2,6,1\n0,0,4",
        "[[5 1 0]\n [2 6 1]\n [0 0 4]]",
        "     [,1] [,2] [,3]\n[1,]    5    1    0\n[2,]    2    6    1\n[3,]    0    0    4",
        "          Reference\nPrediction a b c\n  a 5 2 0\n  b 1 6 0\n  c 0 1 4\n\n"
        "Statistics by Class:\n\n   Class: a Class: b Class: c\nSensitivity 0.83 0.67 1.00\n"
        "Specificity 0.85 0.90 0.93",
        "actual,predicted,n\na,a,5\na,b,1\nb,a,2\nb,b,6\nb,c,1\nc,c,4",
    ],
)
def test_three_categories(text):
    assert read(text.encode()).content.matrix == ((5, 1, 0), (2, 6, 1), (0, 0, 4))


@pytest.mark.parametrize("text", [",cat,dog\ncat,40,6\ndog,9,75", "40\t6\n9\t75"])
def test_where_nothing_says_which_is_positive_a_matrix_keeps_both_apart(text):
    found = read(text.encode())
    assert isinstance(found.content, Matrix)
    assert read(text.encode(), Choices(positive=found.content.labels[0])).content == COUNTED


def test_a_classifier_that_always_says_no_leaves_one_column():
    summary = read(b"truth,pred,veces\nyes,no,10\nno,no,50")
    assert summary.content == Confusion(tp=0, fp=0, fn=10, tn=50)
    assert read(b"Actual,0\n0,50\n1,10").content == Confusion(tp=0, fp=0, fn=10, tn=50)


def test_two_named_sides_that_do_not_say_which_is_the_reference_are_asked_about():
    data = b",Ana positive,Ana negative\nLuis positive,40,9\nLuis negative,6,75"
    columns, rows = read(data).question.offers
    assert (columns.name, read(data, Choices(**columns.changes)).content) == ("Ana", COUNTED)
    assert read(data, Choices(**rows.changes)).content.fp == 6


def test_a_column_that_only_the_classifier_has_is_unanswered():
    found = read(b",yes,no,unsure\nyes,40,6,2\nno,9,75,3").content
    assert found == Confusion(tp=40, fp=9, fn=6, tn=75, unanswered=(2, 3))


@pytest.mark.parametrize(
    "text",
    [
        "model,TP,FP,FN,TN\nold,40,9,6,75\nnew,42,8,4,76",
        ",old,new\nTP,40,42\nFP,9,8\nFN,6,4\nTN,75,76",
        "old: TP 40 FP 9 FN 6 TN 75\nnew: TP 42 FP 8 FN 4 TN 76",
        "model,cell,n\nold,tp,40\nold,fp,9\nold,fn,6\nold,tn,75\nnew,tp,42\nnew,fp,8\nnew,fn,4\n"
        "new,tn,76",
        "model,y,pred,n\nold,1,1,40\nold,0,1,9\nold,1,0,6\nold,0,0,75\nnew,1,1,42\nnew,0,1,8\n"
        "new,1,0,4\nnew,0,0,76",
    ],
)
def test_the_counts_of_several_models(text):
    assert read(text.encode()).content == {
        "old": COUNTED,
        "new": Confusion(tp=42, fp=8, fn=4, tn=76),
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[0.89 0.11]\n [0.13 0.87]]", "paste the counts"),
        ("actual,predicted,share\n1,1,0.31\n0,1,0.07\n1,0,0.05\n0,0,0.57", "paste the counts"),
        ("TP,FP,FN,TN\n31%,7%,5%,57%", "paste the counts"),
        ("0.89,0.11\n0.13,0.87", "paste the counts"),
        (REPORT.replace(" 84", "8400").replace(" 46", "4600"), "Paste the confusion matrix"),
        (
            "model,accuracy,precision,recall\nold,0.88,0.82,0.87\nnew,0.9,0.84,0.91",
            "Paste the confusion",
        ),
        ('{"a": {"precision": 0.8, "recall": 0.9, "support": 46}, "accuracy": 0.88}', "Paste the"),
        ("Accuracy: 0.88\nPrecision: 0.82\nRecall: 0.87", "Paste the confusion matrix"),
        ("metric,value\naccuracy,0.88\nprecision,0.82\nrecall,0.87", "Paste the confusion matrix"),
        ("Train\n[[90 1]\n [2 50]]\nTest\n[[75 9]\n [6 40]]", "only the one"),
        (",a,b\na,90,1\nb,2,50\n\n,a,b\na,75,9\nb,6,40", "only the one"),
        ("[[5 0 ... 1]\n [0 4 ... 0]\n ...\n [1 0 ... 7]]", "leaves out"),
    ],
)
def test_where_the_counts_cannot_be_recovered_it_says_what_to_paste(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text.encode())


def test_a_summary_whose_counts_are_all_blank():
    assert "empty" in str(read(b"actual,predicted,n\n1,1,\n0,1,\n1,0,\n0,0,").question)


def test_a_count_beside_labels_that_repeat_is_asked_about():
    data = f"actual,predicted,count\n{ROWS}\n1,1,2".encode()
    counts, cases = read(data).question.offers
    assert [read(data, Choices(**o.changes)).content.cases for o in (counts, cases)] == [132, 5]

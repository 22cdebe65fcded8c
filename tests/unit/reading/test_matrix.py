"""Confusion matrices as people and programs lay them out."""

import pytest

from beatchance import Confusion, InputError, Matrix
from beatchance.reading import Choices, read

COUNTED = Confusion(tp=10, fp=160, fn=159, tn=6704)
IN_ROWS = {
    "plain": ",yes,no\nyes,10,159\nno,160,6704",
    "axes in different orders": ",no,yes\nYes,159,10\nNo,6704,160",
    "totals and a title": "Table 2\n;sí;no;Total\nsí;10;159;169\nno;160;6.704;6.864\n"
    "Total;170;6.863;7.033\nSource: own work",
    "corner": "Actual \\ Predicted\t1\t0\n1\t10\t159\n0\t160\t6704",
    "pandas": "truth,0,1,All\n0,6704,160,6864\n1,159,10,169\nAll,6863,170,7033",
    "pandas with both names": "pred,0,1\ntruth,,\n0,6704,160\n1,159,10",
    "prefixes": ",Predicted: spam,Predicted: ham\nActual: spam,10,159\nActual: ham,160,6704",
    "suffixes": ";spam (modelo);ham (modelo)\nspam (real);10;159\nham (real);160;6704",
    "remarks": ",yes,no,notes\nyes,10,159,checked\nno,160,6704,",
    "no corner": "yes\tno\nyes\t10\t159\nno\t160\t6704",
    "labels that are also hints": ",human,ai\nai,159,10\nhuman,6704,160",
}
IN_COLUMNS = {
    "merged titles": ",,Real,\n,,sí,no\nPredicción,sí,10,160\n,no,159,6704",
    "corner": "Predicted/Actual,1,0\n1,10,160\n0,159,6704",
    "prefixes": ",true_1,true_0\npred_1,10,160\npred_0,159,6704",
    "printed by R": "          Reference\nPrediction  yes   no\n  yes  10  160\n  no  159 6704",
}


@pytest.mark.parametrize(
    ("text", "axis"),
    [pytest.param(text, "rows", id=name) for name, text in IN_ROWS.items()]
    + [pytest.param(text, "columns", id=name) for name, text in IN_COLUMNS.items()],
)
def test_layouts(text, axis):
    reading = read(text.encode())
    assert (reading.kind, reading.reference_axis, reading.content) == ("matrix", axis, COUNTED)


def test_swapping_the_axes():
    reading = read(IN_ROWS["plain"].encode(), Choices(swap=True))
    assert reading.reference_axis == "columns"
    assert reading.content == Confusion(tp=10, fp=159, fn=160, tn=6704)


def test_the_reference_alone():
    assert read(IN_ROWS["plain"].encode(), Choices(predicted=(), score="")).content.counts == (
        169,
        6864,
    )


def test_blank_cells_and_a_category_that_is_never_predicted():
    data = b",b,a\na,1,5\nb,6,\nc,2,-\n"
    expected = Matrix(labels=["a", "b", "c"], matrix=[[5, 1, 0], [0, 6, 0], [0, 2, 0]])
    assert read(data).content == expected
    assert read(data, Choices(positive=("b", "c"))).content == Confusion(tp=8, fp=1, fn=0, tn=5)
    assert read(data, Choices(positive=("z",))).question.field == "positive"


def test_many_categories():
    names = [f"c{i}" for i in range(120)]
    rows = [["", *names]] + [[r, *("3" if r == c else "1" for c in names)] for r in names]
    matrix = read("\n".join(map(",".join, rows)).encode()).content
    assert (matrix.hits, matrix.cases) == (360, 120 * 122)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b",a,b\na,0.750,0.250\nb,0.1,0.9", "0.750 is not one"),
        (b",a,b\na,75%,25%\nb,10%,90%", "75% is not one"),
        (b",a,b\na,7,-2\nb,1,9", "-2 is not one"),
        (b",a,b\na,7,#REF!\nb,1,9", "#REF! is not one"),
    ],
)
def test_what_is_not_a_labelled_matrix_of_counts(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@pytest.mark.parametrize("data", [b"0,1\n1,0\n0,0", b"1,0\n0,1", b"id,truth,pred\n1,1,0\n2,0,0"])
def test_a_few_cases_are_not_a_matrix(data):
    assert read(data).kind == "columns"

import pytest

from beatchance import InputError
from beatchance.reading.listed import read_list

ENTRIES = [("Ana Gil", 0.9, "Enfermo"), ("Luis", 0.25, "Sano"), ("Eva", 1.0, "Sano")]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Gil, 0.9, Enfermo\nLuis, 0.25, Sano\nEva, 1, sano",
        "Nombre;Nota (0-1);Estado\nAna Gil;0,9;Enfermo\nLuis;0,25;Sano\n\nEva;1;Sano\n",
        "Clase de 2.º\nEstado\tNombre\tNota\nEnfermo\tAna Gil\t90 %\nSano\tLuis\t25 %\n"
        "Sano\tEva\t100 %",
        "n,name,score,class\n1,Ana Gil,.9,Enfermo\n2,Luis,.25,Sano\n3,Eva,1,Sano",
        "| Name | Score | Is |\n|---|---|---|\n| Ana Gil | .9 | Enfermo |\n"
        "| Luis | .25 | Sano |\n| Eva | 1 | Sano |",
    ],
)
def test_forms(text):
    assert [entry[1:] for entry in read_list(text)] == ENTRIES


def test_one_line_and_no_names():
    assert [entry[1:] for entry in read_list("Ana Gil;0,9;Enfermo")] == ENTRIES[:1]
    assert [entry[1:] for entry in read_list("0.9,1\n0.2,0")] == [("", 0.9, "1"), ("", 0.2, "0")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,0.9,x\nb,high,y\nc,0.1,y", 'line 2, "high"'),
        ("a,high,y\nb,0.9,x\nc,0.1,y", 'line 1, "high"'),
        ("a,0.9,x\nb,0.5\nc,0.1,y", "Line 2"),
        ("a,0.9,x\nb,0,5,y\nc,0.1,y", "Line 2"),
        ("", "Line 1"),
    ],
)
def test_the_line_at_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_list(text)

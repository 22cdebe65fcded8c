"""The first lines of every kind of answer, word for word, in both languages."""

import pytest

from unit.views.results import MAKERS, spoken, view

FIRST_LINES = {
    "better": (
        "Better than luck, but it misses 16 of every 17 positives, and 16 of 17 alarms are false.",
        "Supera al azar, pero se le escapan 16 de cada 17 positivos, y 16 de cada 17 alarmas son "
        "falsas.",
    ),
    "within": (
        "Not shown to be better than luck: it finds 3 of the 5 positives, but 3 of its 6 alarms "
        "are false.",
        "No está demostrado que supere al azar: detecta 3 de los 5 positivos, pero 3 de sus 6 "
        "alarmas son falsas.",
    ),
    "worse": (
        "Worse than luck: it misses 8 of the 10 positives, and 14 of its 16 alarms are false.",
        "Lo hace peor que el azar: se le escapan 8 de los 10 positivos, y 14 de sus 16 alarmas "
        "son falsas.",
    ),
    "undecidable": (
        "These cases cannot tell: none of them is positive.",
        "Con estos casos no se puede saber: ninguno es positivo.",
    ),
    "perfect": (
        "Better than luck: it misses none of the 50 positives, and it raises no false alarm.",
        "Supera al azar: detecta los 50 positivos, y no da ninguna falsa alarma.",
    ),
    "silent": (
        "Not shown to be better than luck: it flags nothing, so it misses every positive.",
        "No está demostrado que supere al azar: no marca nada, así que se le escapan todos los "
        "positivos.",
    ),
    "flags_all": (
        "Not shown to be better than luck: it flags everything, so 49 of 50 alarms are false.",
        "No está demostrado que supere al azar: lo marca todo, así que 49 de cada 50 alarmas son "
        "falsas.",
    ),
    "cautious": (
        "Better than luck, but it misses 7 of every 10 positives; 1 in 16 alarms is false.",
        "Supera al azar, pero se le escapan 7 de cada 10 positivos; 1 de cada 16 alarmas es falsa.",
    ),
    "huge": (
        "Better than luck: it finds 4 of every 5 positives, and 43 of 100 alarms are false.",
        "Supera al azar: detecta 4 de cada 5 positivos, y 43 de cada 100 alarmas son falsas.",
    ),
    "disease": (
        "Better than luck: it finds 99 of every 100 positives, but 10 of 11 alarms are false.",
        "Supera al azar: detecta 99 de cada 100 positivos, pero 10 de cada 11 alarmas son falsas.",
    ),
    "disease_in_use": (
        "Better than luck: it finds 99 of every 100 positives, but in use 10 of 11 alarms would "
        "be false. In use, 0.1% of the cases are positive.",
        "Supera al azar: detecta 99 de cada 100 positivos, pero en la práctica 10 de cada 11 "
        "alarmas serían falsas. En la práctica, el 0,1 % de los casos son positivos.",
    ),
    "pays": (
        "Better than luck: it finds 19 of every 20 positives, and 1 in 20 alarms is false. At "
        "your costs, it pays if between 1.30% and 82.6% of the cases are positive.",
        "Supera al azar: detecta 19 de cada 20 positivos, y 1 de cada 20 alarmas es falsa. Con "
        "tus costes, compensa si los positivos suponen entre el 1,30 % y el 82,6 % de los casos.",
    ),
    "camera": (
        "Better than luck: it finds 19 of every 20 positives, but in use 10 of 11 alarms would be"
        " false. In use, 0.5% of the cases are positive. At your costs it does not pay: flagging "
        "nothing is cheapest if under 1.30% of the cases are positive.",
        "Supera al azar: detecta 19 de cada 20 positivos, pero en la práctica 10 de cada 11 "
        "alarmas serían falsas. En la práctica, el 0,5 % de los casos son positivos. Con tus "
        "costes no compensa: lo más barato es no marcar nada, si los positivos suponen menos del "
        "1,30 % de los casos.",
    ),
    "met": (
        "Better than luck, and it meets your target: it misses none of the 72 positives, and 3 of"
        " 10 alarms are false.",
        "Supera al azar y cumple tu objetivo: detecta los 72 positivos, y 3 de cada 10 alarmas "
        "son falsas.",
    ),
    "undecided": (
        "Better than luck, but your target is in doubt: it finds 97 of every 100 positives, and 1"
        " in 4 alarms is false.",
        "Supera al azar, pero tu objetivo queda en duda: detecta 97 de cada 100 positivos, y 1 de"
        " cada 4 alarmas es falsa.",
    ),
    "not_met": (
        "Better than luck, but it falls short of your target: it finds 17 of every 20 positives, "
        "and 1 in 4 alarms is false.",
        "Supera al azar, pero no llega a tu objetivo: detecta 17 de cada 20 positivos, y 1 de "
        "cada 4 alarmas es falsa.",
    ),
    "unanswered": (
        "Better than luck: it finds at least 50 of the 65 positives, and 3 of 10 alarms are "
        "false. It gave no answer for 10 positives and 3 negatives. Depending on how those count,"
        " it finds 76.9% to 92.3% of the positives and 68.5% to 75% of its alarms are real.",
        "Supera al azar: detecta al menos 50 de los 65 positivos, y 3 de cada 10 alarmas son "
        "falsas. Dejó sin respuesta 10 positivos y 3 negativos. Según cómo se cuenten, detecta "
        "entre el 76,9 % y el 92,3 % de los positivos y son ciertas entre el 68,5 % y el 75 % de "
        "sus alarmas.",
    ),
    "skipped": (
        "Better than luck: it finds 10 of every 11 positives, and 3 of 10 alarms are false. It "
        "gave no answer for 10 positives and 3 negatives. Depending on how those count, it finds "
        "76.9% to 92.3% of the positives and 68.5% to 75% of its alarms are real. As you asked, "
        "they are left out.",
        "Supera al azar: detecta 10 de cada 11 positivos, y 3 de cada 10 alarmas son falsas. Dejó"
        " sin respuesta 10 positivos y 3 negativos. Según cómo se cuenten, detecta entre el 76,9 "
        "% y el 92,3 % de los positivos y son ciertas entre el 68,5 % y el 75 % de sus alarmas. "
        "Como has pedido, quedan fuera.",
    ),
    "tried": (
        "Not shown to be better than luck: it misses 16 of every 17 positives, and 16 of 17 "
        "alarms are false. The verdict allows for picking the best of 40 tries.",
        "No está demostrado que supere al azar: se le escapan 16 de cada 17 positivos, y 16 de "
        "cada 17 alarmas son falsas. El veredicto tiene en cuenta que se eligió el mejor de 40 "
        "intentos.",
    ),
    "groups": (
        "Not shown to be better than luck: it finds 62 of every 100 positives, and 9 of 20 alarms"
        " are false. The rows come in 40 groups, and are worth about 40 independent cases.",
        "No está demostrado que supere al azar: detecta 62 de cada 100 positivos, y 9 de cada 20 "
        "alarmas son falsas. Las filas forman 40 grupos y equivalen a unos 40 casos "
        "independientes.",
    ),
    "categories": (
        "Better than luck: it gets 77 of every 100 cases right, but it misses 12 of the 20 cases "
        "of “fox”.",
        "Supera al azar: acierta 77 de cada 100 casos, pero falla en 12 de los 20 casos de «fox».",
    ),
    "scores": (
        "Its scores beat luck: at a threshold of 0.5 it finds 3 of the 5 positives, but 3 of its "
        "6 alarms are false.",
        "Puntúa mejor que el azar: con el umbral en 0,5 detecta 3 de los 5 positivos, pero 3 de "
        "sus 6 alarmas son falsas.",
    ),
    "scores_worse": (
        "Its scores do worse than luck: at a threshold of −0.15 it finds none of the 5 positives,"
        " and every alarm is false.",
        "Puntúa peor que el azar: con el umbral en −0,15 no detecta ninguno de los 5 positivos, y"
        " todas sus alarmas son falsas.",
    ),
    "scores_chosen": (
        "Its scores beat luck, but at a threshold of 0.8 it misses 3 of the 5 positives; it "
        "raises no false alarm. The threshold was chosen on these same cases, so it may do worse "
        "on new ones.",
        "Puntúa mejor que el azar, pero con el umbral en 0,8 se le escapan 3 de los 5 positivos; "
        "no da ninguna falsa alarma. El umbral se eligió con estos mismos casos, así que puede ir"
        " peor con otros nuevos.",
    ),
    "scores_summary": (
        "Its scores beat luck: at a threshold of 0.5 it finds 3 of the 5 positives, but 3 of its "
        "6 alarms are false.",
        "Puntúa mejor que el azar: con el umbral en 0,5 detecta 3 de los 5 positivos, pero 3 de "
        "sus 6 alarmas son falsas.",
    ),
    "scores_few": (
        "Its scores beat luck, but it falls short of your target: at a threshold of 0.5 it finds "
        "3 of the 5 positives, and 3 of its 6 alarms are false.",
        "Puntúa mejor que el azar, pero no llega a tu objetivo: con el umbral en 0,5 detecta 3 de"
        " los 5 positivos, y 3 de sus 6 alarmas son falsas.",
    ),
    "scores_target": (
        "Its scores beat luck, but it falls short of your target: at a threshold of 0.7 it finds "
        "3 of every 5 positives, and 1 in 120 alarms is false. The threshold was chosen on these "
        "same cases, so it may do worse on new ones.",
        "Puntúa mejor que el azar, pero no llega a tu objetivo: con el umbral en 0,7 detecta 3 de"
        " cada 5 positivos, y 1 de cada 120 alarmas es falsa. El umbral se eligió con estos "
        "mismos casos, así que puede ir peor con otros nuevos.",
    ),
    "two": (
        "B finds more positives, but A raises fewer false alarms. Both beat luck.",
        "B detecta más positivos, pero A da menos falsas alarmas. Los dos superan al azar.",
    ),
    "four": (
        "In this test, gpt-4o-mini finds the most positives, but gpt-4o raises the fewest false "
        "alarms. All but llama-3.1-8b are shown to beat luck.",
        "En esta prueba, gpt-4o-mini es el que más positivos detecta, pero gpt-4o es el que da "
        "menos falsas alarmas. Todos menos llama-3.1-8b demuestran superar al azar.",
    ),
    "four_asked": (
        "Only gpt-4o-mini is shown to meet your target. In this test, gpt-4o-mini finds the most "
        "positives, but gpt-4o raises the fewest false alarms. All but llama-3.1-8b are shown to "
        "beat luck. In use, 2% of the cases are positive. At your costs, gpt-4o is cheapest if "
        "between 0.819% and 4.50% of the cases are positive.",
        "Solo gpt-4o-mini demuestra cumplir tu objetivo. En esta prueba, gpt-4o-mini es el que "
        "más positivos detecta, pero gpt-4o es el que da menos falsas alarmas. Todos menos "
        "llama-3.1-8b demuestran superar al azar. En la práctica, el 2 % de los casos son "
        "positivos. Con tus costes, lo más barato es gpt-4o, si los positivos suponen entre el "
        "0,819 % y el 4,50 % de los casos.",
    ),
    "typed": (
        "Between A and B, it is not clear which finds more positives or which raises fewer false "
        "alarms. None is shown to beat luck.",
        "Entre A y B, no está claro cuál detecta más positivos ni cuál da menos falsas alarmas. "
        "Ninguno demuestra superar al azar.",
    ),
    "scorers": (
        "New finds more positives than Old; it is not clear which raises fewer false alarms. Both"
        " beat luck.",
        "New detecta más positivos que Old; no está claro cuál da menos falsas alarmas. Los dos "
        "superan al azar.",
    ),
    "category_pair": (
        "B beats A: it gets more cases right and does better when every category counts the same."
        " Both beat luck.",
        "B supera a A: acierta más casos y va mejor si todas las categorías pesan igual. Los dos "
        "superan al azar.",
    ),
    "size": (
        "Guessing can be 95.7% accurate here, and always giving the most common answer scores "
        "97.6%.",
        "Aquí se puede acertar el 95,7 % a ciegas, y el 97,6 % dando siempre la respuesta más "
        "frecuente.",
    ),
    "claim": (
        "“97% accurate” could mean finding all 20 positives or none, and doing nothing scores "
        "98%. Allowing for rounding, 97% means 965 to 975 right out of 1,000. It does not say "
        "which ones.",
        "Un «97 % de aciertos» puede significar detectar los 20 positivos o ninguno, y sin hacer "
        "nada se acierta el 98 %. Contando con el redondeo, un 97 % significa acertar entre 965 y"
        " 975 de 1.000. No dice cuáles.",
    ),
    "impossible": (
        "The claim is impossible. No number of right answers out of 10 rounds to 97%. The nearest"
        " are 90% and 100%.",
        "La promesa es imposible. Con 10 casos, ningún número de aciertos da un 97 %, ni "
        "redondeando. Lo más cercano es un 90 % o un 100 %.",
    ),
    "plan": (
        "Label 97 cases, about 5 of them positive, to show that it beats luck. This assumes that "
        "5% of the cases are positive, that you pick them at random, and that the classifier "
        "really finds 80% of the positives (recall) and passes 90% of the negatives "
        "(specificity). That only rules out luck: showing that it is good enough takes many more "
        "positives.",
        "Etiqueta 97 casos, de los que unos 5 serán positivos, para demostrar que supera al azar."
        " Se supone que el 5 % de los casos son positivos, que los eliges al azar y que el "
        "clasificador de verdad detecta el 80 % de los positivos (exhaustividad) y deja pasar el "
        "90 % de los negativos (especificidad). Eso solo descarta el azar: para demostrar que es "
        "lo bastante bueno hacen falta muchos más positivos.",
    ),
    "plan_target": (
        "Label 1,625 cases, about 162 of them positive, to show that its recall is at least 95%. "
        "This assumes that 10% of the cases are positive, that you pick them at random, and that "
        "the classifier really finds 99% of the positives (recall) and passes 90% of the "
        "negatives (specificity).",
        "Etiqueta 1.625 casos, de los que unos 162 serán positivos, para demostrar que su "
        "exhaustividad alcanza el 95 %. Se supone que el 10 % de los casos son positivos, que los"
        " eliges al azar y que el clasificador de verdad detecta el 99 % de los positivos "
        "(exhaustividad) y deja pasar el 90 % de los negativos (especificidad).",
    ),
}


@pytest.mark.parametrize("name", MAKERS)
def test_the_headline_and_its_conditions(name):
    for lang, expected in zip(("en", "es"), FIRST_LINES[name], strict=True):
        shown = view(name, lang)
        assert spoken([shown.headline, " ", shown.summary]) == expected
        assert spoken(shown.lead).replace(" ", "").startswith(expected.replace(" ", ""))

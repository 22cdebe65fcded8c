"""The inbox and the spam folder, each with the cases nearest to the threshold on top."""

from htpy import Element, Node, b, div, p, span

from beatchance._data.confusion import Confusion
from beatchance_web.articles.threshold.emails.case_list import case_list
from beatchance_web.articles.threshold.renderer import Renderer


def _folder(renderer: Renderer, *, flagged: bool) -> Node:
    ranks = range(len(renderer.deck.cases))
    cases = case_list(renderer, reversed(ranks) if flagged else ranks, flagged=flagged)
    side, mistake = ("flagged", "fp") if flagged else ("passed", "fn")

    def row(matrix: Confusion) -> Node:
        mistakes = getattr(matrix, mistake)
        told = span(class_={mistake: mistakes > 0})[renderer.tell(f"{side}_wrongly", n=mistakes)]
        return [p(data_say=True)[b[renderer.tell(side)], " ", told], cases(matrix)]

    return renderer.by_matrix(div, row)


def folders(renderer: Renderer) -> Element:
    return div(".folders")[_folder(renderer, flagged=False), _folder(renderer, flagged=True)]

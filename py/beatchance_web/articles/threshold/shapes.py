"""How a case is drawn: an envelope, with horns if it is spam, or else a diamond or a circle."""

from functools import cache

from htpy import circle, fragment, path, svg
from markupsafe import Markup

from beatchance._data.confusion import Confusion

_ENVELOPE = path(d="M-9-6H9V6H-9zM9-6 0 1-9-6")
_HORNS = path(".horns", d="M-8-6q-2-3 0-6 1 4 5 6zM8-6q2-3 0-6-1 4-5 6z")


@cache
def shape(of_emails: bool, positive: bool) -> Markup:
    """Centred on the origin. Its colour and fill come from the `.case` around it."""
    if of_emails:
        return Markup(fragment[positive and _HORNS, _ENVELOPE])
    return Markup(path(d="M0-8 8 0 0 8-8 0z") if positive else circle(r=6))


@cache
def icon(of_emails: bool, outcome: str, *, hidden: bool = False) -> Markup:
    """A case of one outcome, to stand in a line of text."""
    drawing = shape(of_emails, outcome in ("tp", "fn"))
    box = svg(
        class_=["case", "icon", outcome], viewBox="-10 -12 20 21", aria_hidden="true", hidden=hidden
    )
    return Markup(box[drawing])


def pile(of_emails: bool, outcome: str, matrix: Confusion) -> Markup:
    """An icon for each case in a box, and a hidden one for each that could join them."""
    here = getattr(matrix, outcome)
    most = matrix.positives if outcome in ("tp", "fn") else matrix.negatives
    return Markup("".join(icon(of_emails, outcome, hidden=place >= here) for place in range(most)))

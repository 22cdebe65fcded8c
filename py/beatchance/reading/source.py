"""A file as sheets, each parsed at most once."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from beatchance._data.progress import Progress
from beatchance.reading import text
from beatchance.reading.limits import MAX_BYTES, MEGABYTES, refusal
from beatchance.reading.matrix import Grid, find_matrix
from beatchance.reading.table import Batch, Table, take_head
from beatchance.reading.template import Spec, find_spec

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
Sheet = Table | Grid | Spec | None


class Source:
    """Text is one sheet with no name."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            raise refusal("too_large", limit=MEGABYTES)
        self.sheets: tuple[str, ...] = ()
        self.hidden: set[str] = set()
        self._parsed: dict[str, Sheet] = {}
        self._batches: Callable[[str, Progress], Iterator[Batch]]
        if data.startswith(WORKBOOK_SIGNATURES):
            from beatchance.reading.workbook import Workbook

            book = Workbook(data)
            self.sheets, self.hidden, self._batches = book.sheets, book.hidden, book.batches
        else:
            self._batches = lambda _name, progress: text.batches(data, progress)

    def sheet(self, name: str, progress: Progress) -> Sheet:
        """What a sheet holds; None when it is empty."""
        with suppress(KeyError):
            return self._parsed[name]
        batches = self._batches(name, by_percent(progress))
        head = take_head(batches)
        sheet = (find_spec(head) or find_matrix(head) or Table(head, batches)) if head else None
        return self._parsed.setdefault(name, sheet)


def by_percent(progress: Progress) -> Progress:
    """Report only whole steps: each report crosses from the worker to the page."""
    reported = -1

    def report(share: float) -> None:
        nonlocal reported
        if int(100 * share) > reported:
            reported = int(100 * share)
            progress(min(share, 1.0))

    return report

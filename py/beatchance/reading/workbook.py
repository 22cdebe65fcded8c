"""Rows from an XLSX, XLS or ODS workbook."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from beatchance._data.progress import Progress
from beatchance.reading.limits import MAX_BYTES, MAX_CELLS, MEGABYTES, refusal
from beatchance.reading.table import BATCH, Batch

EXTENT = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,7})"')


class Workbook:
    def __init__(self, data: bytes) -> None:
        try:
            if data.startswith(b"PK"):
                check_size(zipfile.ZipFile(io.BytesIO(data)))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        except PasswordError:
            raise refusal("password") from None
        except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, RuntimeError):
            raise refusal("unreadable") from None
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        self.sheets = tuple(sheet.name for sheet in sheets)
        self.hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}

    def batches(self, name: str, progress: Progress) -> Iterator[Batch]:
        progress(0.0)
        try:
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
        except (CalamineError, OSError):
            raise refusal("unreadable") from None
        if sheet.end is None:
            return
        rows, done = sheet.iter_rows(), 0
        while batch := [list(map(str, row)) for row in islice(rows, BATCH)]:
            done += len(batch)
            progress(0.5 + 0.5 * done / (sheet.end[0] + 1))
            yield batch


def check_size(archive: zipfile.ZipFile) -> None:
    """Refuse what would exhaust the memory, before any of it is unpacked."""
    if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
        raise refusal("too_large_unpacked", limit=MEGABYTES)
    for name in archive.namelist():
        if "worksheets/" in name and (extent := EXTENT.search(archive.open(name).read(4096))):
            letters, height = extent.groups()
            width = sum((letter - 64) * 26**i for i, letter in enumerate(reversed(letters)))
            if width * int(height) > MAX_CELLS:
                raise refusal("too_many_cells", cell=(letters + height).decode())

"""How a file was read, in words."""

from typing import TYPE_CHECKING

from beatchance.wording import Words, quoted

if TYPE_CHECKING:
    from beatchance.reading import Reading


def how_it_was_read(words: Words, reading: "Reading") -> list[str]:
    def names(*given: str) -> str:
        return words.join(words("file.quoted", name=quoted(name)) for name in given)

    said = []
    if len(reading.sheets) > 1 and reading.sheet:
        said.append(words("file.sheet_used", name=names(reading.sheet)))
    if reading.kind == "matrix":
        said.append(words(f"file.reference_in_{reading.reference_axis}"))
    elif reading.kind == "template":
        said.append(words("file.template"))
    else:
        said.append(words("file.rows", n=reading.rows))
        columns = {
            "truth": [reading.truth],
            "predicted": reading.predicted,
            "score": [reading.score],
            "frequency": [reading.frequency],
        }
        said += [words(f"file.{k}_used", names=names(*v)) for k, v in columns.items() if any(v)]
    if reading.positive:
        said.append(words("file.positive_used", names=names(*reading.positive)))
    if reading.skipped_rows:
        lines = [str(line) for line in reading.skipped_at]
        lines += [words("file.others")] * (reading.skipped_rows > len(lines))
        said.append(words("file.skipped", n=reading.skipped_rows, lines=words.join(lines)))
    return said

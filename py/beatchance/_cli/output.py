"""An answer as the terminal shows it."""

import json

from beatchance._questions.answer import Answer
from beatchance.wording import Words


def printed(words: Words, answer: Answer, *, as_json: bool) -> str:
    reading = answer.reading
    if as_json:
        values = answer.result.to_dict() | ({"reading": reading.to_dict()} if reading else {})
        return json.dumps(values, indent=2, allow_nan=False)
    from beatchance._views.export.document import document
    from beatchance._views.export.text import plain_text

    return plain_text(document(words, answer._replace(backdrop=())).body)

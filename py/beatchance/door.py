"""The one door into Python: JSON in, JSON out, for the worker and the command line."""

import json

from beatchance import widgets
from beatchance.errors import InputError
from beatchance.exchange import Progress, Reply, Request
from beatchance.wording import Words


def answer(
    request: str, upload: bytes | None = None, progress: Progress = lambda _share: None
) -> str:
    """Answer `{widget, lang, fields, action}` with the members of a `Reply`."""
    asked = json.loads(request)
    words = Words(asked["lang"])
    fields, action = asked.get("fields", {}), asked.get("action", "")
    try:
        reply = widgets.load(asked["widget"]).answer(
            Request(words, fields, action, upload, progress)
        )
    except InputError as error:
        reply = Reply(errors={error.field: error.message(words)}, say=error.message(words))
    regions = {name: str(markup) for name, markup in reply.regions.items()}
    return json.dumps(reply._asdict() | {"regions": regions}, allow_nan=False, ensure_ascii=False)

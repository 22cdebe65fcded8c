"""The dialog that shows a link as a QR code, and the script that draws one on the device."""

from pathlib import Path

import htpy as h

from beatchance.wording import Words
from sitebuild import assets

SCRIPT = "qr-code.js"
MOST_CHARACTERS = 2900
"""The largest code holds 2,953 bytes, or a few more where digits and capitals pack tighter."""


def dialog(words: Words, root: str) -> h.Element:
    """Any `button[data-qr]` opens it. Each child with `data-state` shows in those states only."""
    too_long = words("qr.too_long", most=MOST_CHARACTERS)
    return h.dialog("#qr", aria_label=words("qr.image"), data_script=root + SCRIPT)[
        h.h2(data_state="ready dense")[words("qr.title")],
        h.img(data_state="ready dense", alt=words("qr.image")),
        h.p(".note", data_state="dense")[words("qr.dense")],
        h.p(data_state="too-long", role="alert")[too_long],
        h.p(data_state="failed", role="alert")[words("qr.failed")],
        h.div(".actions")[
            h.button(".primary", type="button")[words("qr.close")],
            h.a(".button", data_state="ready dense", download="beatchance-qr.png")[
                words("qr.save")
            ],
        ],
    ]


def publish(out: Path) -> None:
    (out / SCRIPT).write_text(assets.bundle('export * from "./qr/code.js";'), "utf-8")

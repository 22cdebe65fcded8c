"""A host on a bad day. It forbids caching, as if the browser's ten minutes had always run out."""

import threading
from contextlib import contextmanager
from http import HTTPStatus

from sitebuild.server import Handler, serve

STATUSES = {"missing": HTTPStatus.NOT_FOUND, "unavailable": HTTPStatus.SERVICE_UNAVAILABLE}


class Unreliable(Handler):
    def respond(self, status, headers, body=b""):
        faults = self.server.faults.items()
        self.fault = next((fault for part, fault in faults if part in self.path), None)
        if self.fault == "unreachable":
            self.close_connection = True
            return
        if self.fault in STATUSES:
            status, headers, body = STATUSES[self.fault], {}, b""
        elif self.fault == "cut short":
            body = body[: len(body) // 2]
        elif self.fault == "damaged":
            body = body[:1000] + bytes(1000) + body[2000:]
        super().respond(status, headers | {"Cache-Control": "no-store"}, body)

    def send_header(self, name, value):
        if (self.fault, name) != ("no CORS", "Access-Control-Allow-Origin"):
            super().send_header(name, value)

    def send_body(self, body):
        if self.fault not in ("stalls", "drops"):
            return super().send_body(body)
        self.close_connection = True
        super().send_body(body[: len(body) // 2])
        return self.fault == "stalls" and self.server.closing.wait(120)


@contextmanager
def host(folder):
    """A server whose `faults` map part of a path to what goes wrong with it."""
    with serve(folder, prefix="/any/sub-path/", handler=Unreliable) as server:
        server.faults, server.closing = {}, threading.Event()
        try:
            yield server
        finally:
            server.closing.set()

"""The site's public address, which previews and embeds must spell out."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Address:
    url: str
    """Ends in a slash; empty when the build was not told where the site will live."""

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = urlsplit(text)
        if text and not (parts.scheme in ("http", "https") and parts.netloc):
            raise SystemExit(f"The public address must start with https:// or http://: {text}")
        if parts.query or parts.fragment:
            raise SystemExit(f"The public address must be a folder, without ? or #: {text}")
        return cls(text and f"{text.rstrip('/')}/")

    def of(self, path: str, root: str) -> str:
        """A file's absolute address or, failing that, the one from a place `root` leads up from."""
        return (self.url or root) + path

"""Our own package, apart from the runtime so that a change to it is a small download."""

from pathlib import Path

from sitebuild.cache import cached, files_in
from sitebuild.folders import PACKAGE, WEB_PACKAGE
from sitebuild.runtime import download, stock


def build() -> Path:
    sources = [*files_in(PACKAGE), *files_in(WEB_PACKAGE)]

    def make(built: Path) -> None:
        files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in sources}
        archive = download.write_archive(built, PACKAGE.name, stock.precompile(files))
        download.mark_first(built, product=archive)

    return cached("product", [*sources, *stock.inputs(), Path(__file__)], make)

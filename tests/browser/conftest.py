import pytest

from sitebuild.server import serve


@pytest.fixture
def host(visit, tmp_path):
    """Opens an author's page, on another origin, that holds the given markup."""
    with serve(tmp_path) as other:

        def open_host(markup):
            (tmp_path / "index.html").write_text(f"<!doctype html><body>{markup}", "utf-8")
            page = visit("")
            page.goto(other.url)
            return page

        yield open_host

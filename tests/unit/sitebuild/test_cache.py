import pytest

from sitebuild import cache


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    (tmp_path / "source").write_text("one")
    return tmp_path / "source"


def test_a_step_runs_again_only_when_an_input_changes(source):
    runs = []
    first = cache.cached("step", [source], runs.append)
    assert cache.cached("step", [source], runs.append) == first
    source.write_text("two")
    assert cache.cached("step", [source], runs.append) != first
    assert len(runs) == 2


def test_a_step_that_fails_leaves_nothing_to_be_reused(source):
    def fail(folder):
        (folder / "half").touch()
        raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        cache.cached("step", [source], fail)
    assert not list(cache.cached("step", [source], lambda _folder: None).iterdir())

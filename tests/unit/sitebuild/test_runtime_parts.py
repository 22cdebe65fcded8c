"""How Python and our packages are cut into downloads."""

import json
import subprocess

import pytest
import zstandard

from sitebuild import runtime
from sitebuild.runtime import library, product

NOT_ARCHIVES = {"decoder", "worker", "interpreter"}


@pytest.fixture(scope="module")
def first_download(tmp_path_factory):
    """The paths in the archives that a page in Spanish with these widgets starts with."""
    out = tmp_path_factory.mktemp("site")
    python = runtime.publish(out)

    def paths(*widgets):
        roles = set(python.first("es", widgets)) - NOT_ARCHIVES
        archives = [python.files[role]["name"] for role in roles]
        contents = [zstandard.decompress((out / "python" / name).read_bytes()) for name in archives]
        return [path for each in contents for path, _size in json.loads(each.split(b"\n", 1)[0])]

    return paths


@pytest.mark.parametrize(
    "unwanted",
    [
        *("asyncio/", "subprocess", "logging/", "zipfile/", "ipaddress", "numpy/random/"),
        *("beatchance/_cli/", "beatchance_web/articles/", "beatchance_web/wording/en/"),
    ],
)
def test_the_calculator_starts_without_what_it_does_not_use(first_download, unwanted):
    assert [path for path in first_download("calculator") if path.startswith(unwanted)] == []


def test_an_article_starts_with_its_own_widgets_only(first_download):
    paths = first_download("die")
    assert "beatchance_web/articles/chance/die.pyc" in paths
    assert "beatchance_web/wording/es/chance.json" in paths
    assert [path for path in paths if "/threshold/" in path or "/calculator/" in path] == []


def test_every_file_of_ours_goes_where_it_is_first_needed():
    core = {"b/check.py", "b/style.css", "b/wording/en/numbers.json", "b/wording/es/numbers.json"}
    expected = {
        "beatchance": core,
        "beatchance-rest": {"b/reading.py", "b/simulation.py", "w/calculator/picker.py"},
        "beatchance-en": {"b/wording/en/views.json", "w/wording/en/chance.json"},
        "beatchance-es": {"b/wording/es/views.json"},
        "beatchance-calculator": {"w/calculator/replies.py"},
        "beatchance-chance": {"w/chance/die.py", "w/chance/faces.json", "b/simulation.py"},
    }
    imported = {
        "calculator": {"b/check.py", "w/calculator/replies.py"},
        "chance": {"b/check.py", "b/simulation.py", "w/chance/die.py"},
    }
    assert product.split(set().union(*expected.values()), imported) == expected


def test_the_build_fails_when_a_name_that_is_stood_in_for_is_gone(capfd):
    packages = library.site_packages()
    packages["stand_ins.py"] = packages["stand_ins.py"].replace(b"DSO_DIR", b"RENAMED")
    with pytest.raises(subprocess.CalledProcessError):
        library.check_stand_ins(packages)
    assert "pyodide._package_loader.RENAMED, which is gone" in capfd.readouterr().err

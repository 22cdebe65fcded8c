import json
import re
from zipfile import ZipFile

import pytest

from sitebuild import licences
from sitebuild.folders import ROOT
from sitebuild.runtime.wheels import wheels


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    licences.publish(folder)
    return (folder / "licences.txt").read_text("utf-8")


def test_every_crate_whose_source_path_is_in_the_binary_is_credited(text):
    with ZipFile(wheels()["python_calamine"]) as wheel:
        [binary] = (wheel.read(path) for path in wheel.namelist() if path.endswith(".so"))
    crates = set(re.findall(rb"registry/src/[^/]+/([\w-]+)-(\d+\.\d+\.\d+)/", binary))
    assert len(crates) > 10
    assert [crate for crate in crates if f"{b' '.join(crate).decode()}, under" not in text] == []


def test_every_npm_package_that_is_sent_is_credited(text):
    packages = set(json.loads((ROOT / "package.json").read_bytes())["dependencies"]) - {"esbuild"}
    assert [name for name in packages if f"=\n{name}" not in text.lower()] == []


@pytest.mark.parametrize(
    "notice",
    [
        "HACL*, under MIT",
        "bzip2, under bzip2-1.0.6\n  Copyright (c) 1996-2010 Julian R Seward",
        "encoding_rs 0.8.44, under MIT and BSD-3-Clause",
        "The terms of Zlib",
    ],
)
def test_what_is_compiled_in_has_its_notice(text, notice):
    assert notice in text

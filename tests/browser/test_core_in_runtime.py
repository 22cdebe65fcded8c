"""The core's unit tests again, in the shipped runtime, where NumPy's integers have 32 bits."""

import re

import pytest

import shipped

PYTEST = ("pytest", "pluggy", "iniconfig", "packaging", "pygments")
NOT_IN_THE_BROWSER = re.compile(
    r"^(import|from) (hypothesis|scipy|sklearn|pandas|polars|openpyxl)", re.M
)
CODE = """
import json, numpy, pytest
status = pytest.main({arguments!r})
json.dumps([int(status), numpy.dtype(int).itemsize])
"""
OPTIONS = [
    "-q",
    "--tb=short",
    "--import-mode=importlib",
    "-o",
    "pythonpath=tests",
    "-p",
    "no:faulthandler",
]


@pytest.mark.parametrize(
    "pattern",
    [
        "data/*.py",
        "stats/*.py",
        "analyses/*.py",
        "test_metrics.py",
        "test_simulation.py",
        "reading/test_*.py",
    ],
)
def test_unit_tests_pass_in_the_shipped_runtime(browser, server, pattern):
    files = sorted((shipped.TESTS / "unit").glob(pattern))
    files = [file for file in files if not NOT_IN_THE_BROWSER.search(file.read_text("utf-8"))]
    assert files
    paths = [file.relative_to(shipped.TESTS.parent).as_posix() for file in files]
    code = CODE.format(arguments=[*OPTIONS, "--rootdir=.", "--capture=sys", *paths])
    (status, integer_bytes), printed = shipped.run(browser, server.url, code, packages=PYTEST)
    assert (status, integer_bytes) == (0, 4), printed


def test_what_no_part_was_traced_for_is_shipped_too(browser, server):
    code = """
import colorsys, json, numpy
json.dumps([numpy.linalg.det([[1, 2], [3, 4]]), numpy.fft.rfft([1, 2])[0].real, colorsys.ONE_THIRD])
"""
    assert shipped.run(browser, server.url, code)[0] == pytest.approx([-2, 3, 1 / 3])

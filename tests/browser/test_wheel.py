"""The published wheel, installed the way a JupyterLite user would."""

from zipfile import ZipFile

import pytest
from scipy.stats import fisher_exact

import stock
from beatchance import __version__
from sitebuild.runtime.wheels import wheels
from sitebuild.server import serve

WHEEL = f"python/beatchance-{__version__}-py3-none-any.whl"
INSTALL = """async ([micropip, code]) => {
  const { loadPyodide } = await import("./pyodide.mjs");
  // With no packages in its lock file, micropip finds every dependency in the index.
  const { info } = await (await fetch("pyodide-lock.json")).json();
  const pyodide = await loadPyodide({
    lockFileContents: { info, packages: {} },
    packageBaseUrl: location.href,
    packages: [new URL(micropip, location).href],
  });
  return JSON.parse(await pyodide.runPythonAsync(code));
}"""
CODE = """
import json, micropip
await micropip.install({wheel!r}, index_urls={index!r})
import beatchance
result = beatchance.check(beatchance.Confusion(tp=10, fp=160, fn=159, tn=6704))
json.dumps([result.verdict, result.p_value, result._repr_html_()])
"""


def write_index(folder):
    """A package index of the wheels in the folder."""
    for file in folder.glob("*.whl"):
        page = folder / "simple" / file.name.split("-")[0].replace("_", "-") / "index.html"
        page.parent.mkdir(parents=True)
        page.write_text(f'<a href="../../{file.name}">{file.name}</a>')
    (folder / "index.html").write_text("<!doctype html>")


def test_micropip_installs_the_wheel_from_another_origin(browser, server, tmp_path):
    stock.publish(tmp_path)
    write_index(tmp_path)
    with serve(tmp_path) as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(other.url)
        code = CODE.format(wheel=server.url + WHEEL, index=f"{other.url}simple")
        verdict, p_value, html = page.evaluate(INSTALL, [wheels()["micropip"].name, code])
    expected = fisher_exact([[10, 160], [159, 6704]], alternative="greater").pvalue
    assert (verdict, p_value) == ("better", pytest.approx(expected))
    assert "<svg" in html


def test_the_wheel_holds_the_package_and_no_build_tooling(dist):
    with ZipFile(dist / WHEEL) as wheel:
        names = wheel.namelist()
    assert {name.split("/")[0] for name in names} == {
        "beatchance",
        f"beatchance-{__version__}.dist-info",
    }
    assert {"beatchance/py.typed", "beatchance/wording/es/numbers.json"} <= set(names)

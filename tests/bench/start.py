"""From opening the calculator to its first live answer, against stock Pyodide."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import probes
import stock
from bench.row import Row, milliseconds, times
from sitebuild.browsers import chromium
from sitebuild.runtime.wheels import wheels
from sitebuild.server import serve

CALCULATOR = f"en/calculator/{probes.QUESTION}"
NOTE_THE_ANSWER = """self.answered = new Promise((resolve) => {
  const answer = '[data-metric=precision][data-value="0.75"]';
  const check = () => document.querySelector(answer) && resolve(performance.now());
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(check).observe(document, everything);
})"""
# The baseline does less than we do: one NumPy draw, where we give a whole verdict with its charts.
STOCK_PAGE = """<!doctype html><p data-metric="precision"></p><script>
new Worker("worker.mjs", { type: "module" }).onmessage = ({ data }) =>
  (document.querySelector("p").dataset.value = data);
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ packages: [new URL("%s", location).href] });
postMessage(pyodide.runPython("import numpy; numpy.random.default_rng(0).binomial(9, 0.5); 0.75"));
"""


def rows(browser, dist):
    with TemporaryDirectory() as temporary:
        theirs = Path(temporary)
        stock.publish(theirs)
        (theirs / "index.html").write_text(STOCK_PAGE)
        (theirs / "worker.mjs").write_text(STOCK_WORKER % wheels()["numpy"].name)
        sites = (dist, CALCULATOR), (theirs, "")

        # This first visit also lets the server compress each file before anything is timed.
        (_, size), (_, stock_size) = (_visit(browser, *site) for site in sites)
        sizes = f"{size / 1e6:.2f} MB", f"stock Pyodide and NumPy, {stock_size / 1e6:.2f} MB"
        smaller = times(stock_size / size, "smaller")
        yield Row("Bytes to the first live answer", *sizes, smaller, "7.0 MB", "5.9 MB")

        for path, options, repeats, goals in (
            ("Cold start, on loopback", {}, 7, ("2.5×", "4×")),
            ("Cold start, at 9 Mbit/s", {"mbits": 9}, 3, ("1.8×", "2.2×")),
            ("Second visit", {"visits": 2}, 3, ()),
        ):
            runs = [
                [_visit(browser, *site, **options)[0] for site in sites] for _ in range(repeats)
            ]
            ours, baseline = map(median, zip(*runs, strict=True))
            shown = milliseconds(ours), f"the same, {milliseconds(baseline)}"
            yield Row(path, *shown, times(baseline / ours, "faster"), *goals)


def _visit(browser, folder, path, mbits=None, visits=1):
    """Milliseconds from navigation to the answer, and bytes sent, in a new profile on disk."""
    with serve(folder, mbits=mbits) as server, TemporaryDirectory() as profile:
        launch = browser.browser_type.launch_persistent_context
        with launch(profile, executable_path=chromium()) as context:
            context.add_init_script(NOTE_THE_ANSWER)
            for _ in range(visits):
                page = context.new_page()
                page.wait_for_timeout(1000)  # The browser is still busy starting.
                page.goto(server.url + path, wait_until="commit")
                elapsed = page.evaluate("answered")
                size = sum(sent.size for sent in server.sent)
                page.close()
    return elapsed, size

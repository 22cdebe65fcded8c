"""The pages in Chromium: their bytes, typing, the worker's memory, taps and drags."""

from statistics import median

import probes
from bench import touch
from bench.row import Row, milliseconds, times
from sitebuild.server import serve

MLU_EXPLAIN = 124_000
"""The gzipped script of MLU-Explain's precision and recall article, as published."""
PHONE = {"viewport": {"width": 360, "height": 640}, "service_workers": "block"}


def rows(browser, dist):
    for path, pages, goals in (
        ("Bytes to a working slider", ["embed/emails"], ("40 kB", "25 kB")),
        ("Bytes for the largest article", touch.ARTICLES, ("60 kB", "45 kB")),
    ):
        size = max(_size(browser, dist, f"{lang}/{p}/") for lang in ("en", "es") for p in pages)
        shown = f"{size / 1000:.1f} kB", "MLU-Explain's script, 124 kB as published"
        yield Row(path, *shown, times(MLU_EXPLAIN / size, "smaller"), *goals)
    with serve(dist) as server, browser.new_context(**PHONE) as context:
        yield from _typing(context.new_page(), server.url)
    yield from touch.rows(browser, dist)


def _size(browser, dist, path):
    with serve(dist) as server, browser.new_context(**PHONE) as context:
        context.new_page().goto(server.url + path, wait_until="networkidle")
        return sum(sent.size for sent in server.sent)


def _typing(page, url):
    probes.watch_memory(page, f"{url}en/calculator/{probes.QUESTION}")
    probes.expect_precision(page)
    first = probes.type_counts(page, range(31, 131))
    yield Row("Keystroke to answer", milliseconds(median(first)), must="33 ms")
    before = probes.worker_memory(page)
    probes.type_counts(page, range(131, 1131))
    after = probes.worker_memory(page)
    yield Row(
        "The worker's memory after 1,000 more calculations",
        f"{after / 1e6:.1f} MB",
        f"before them, {before / 1e6:.1f} MB",
        times(after / before, "as much"),
        "flat, under 100 MB",
    )
    page.close()

"""The pages in Chromium: their bytes, the slider, typing and the worker's memory."""

from statistics import median

import probes
from bench.row import Row, milliseconds, times
from sitebuild.server import serve

MLU_EXPLAIN = 124_000
"""The gzipped script of MLU-Explain's precision and recall article, as published."""
PHONE = {"viewport": {"width": 360, "height": 640}, "service_workers": "block"}
# A pointer's moves are delivered at the start of a frame, and the message arrives after its paint.
TIME_FRAMES = """() => {
  self.frameTimes = [];
  self.longTasks = [];
  const watch = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  watch.observe({ type: "longtask" });
  addEventListener("pointermove", () => {
    const start = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => frameTimes.push(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(0));
  }, true);
}"""


def rows(browser, dist):
    for path, pages, goals in (
        ("Bytes to a working slider", ["embed/emails"], ("40 kB", "25 kB")),
        ("Bytes for the larger article", ["threshold", "chance"], ("60 kB", "45 kB")),
    ):
        size = max(_size(browser, dist, f"{lang}/{p}/") for lang in ("en", "es") for p in pages)
        shown = f"{size / 1000:.1f} kB", "MLU-Explain's script, 124 kB as published"
        yield Row(path, *shown, times(MLU_EXPLAIN / size, "smaller"), *goals)
    with serve(dist) as server, browser.new_context(**PHONE) as context:
        yield from _dragging(context.new_page(), server.url)
        yield from _typing(context.new_page(), server.url)


def _size(browser, dist, path):
    with serve(dist) as server, browser.new_context(**PHONE) as context:
        context.new_page().goto(server.url + path, wait_until="networkidle")
        return sum(sent.size for sent in server.sent)


def _dragging(page, url):
    page.goto(f"{url}en/threshold/")
    slider = page.locator("input[type=range][name=threshold]").first
    slider.hover()
    box = slider.bounding_box()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.wait_for_timeout(500)
    page.evaluate(TIME_FRAMES)
    page.mouse.down()
    for share in (0, 1, 0.5):
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2, steps=60)
    page.mouse.up()
    frames, long_tasks = page.evaluate("[frameTimes, longTasks.length]")
    page.close()
    on_time = sum(frame <= 1000 / 60 for frame in frames) / len(frames)
    yield Row(
        "Dragging the slider, CPU slowed 4×",
        f"median {milliseconds(median(frames))}, longest {milliseconds(max(frames))}",
        "one frame, 16.7 ms",
        f"{on_time:.0%} of frames on time, {long_tasks} tasks over 50 ms",
        "no task over 50 ms",
        "every frame",
    )


def _typing(page, url):
    probes.watch_memory(page, f"{url}en/calculator/{probes.QUESTION}")
    probes.expect_precision(page)
    first = probes.type_counts(page, range(31, 131))
    yield Row("Keystroke to answer", milliseconds(median(first)))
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

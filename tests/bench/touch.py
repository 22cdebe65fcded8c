"""Taps and drags in the articles and their embeds."""

from statistics import median

from beatchance_web import widgets
from bench.row import Row, milliseconds
from sitebuild.server import serve

ARTICLES = ("threshold", "chance", "decide")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
SLOW_MBITS = 1.6
FRAME_MS = 1000 / 60
TAPPABLE = ":is([data-widget], .prose) :is(button:enabled, input[type=radio], input[type=range])"
ROLL_EVERY_MS = 1000
# A tap is answered by the first paint after the page has changed and is waiting for nothing.
TIME_TAPS = """
self.tapTimes = [];
addEventListener("pointerdown", ({ timeStamp, target }) => {
  self.tapWatch?.disconnect();
  const watch = (self.tapWatch = new MutationObserver(() => {
    if (document.querySelector("[data-waiting], [aria-busy=true]")) return;
    watch.disconnect();
    const { port1, port2 } = new MessageChannel();
    const name = target.name || target.textContent.trim() || target.ariaLabel;
    port1.onmessage = () => tapTimes.push([performance.now() - timeStamp, name]);
    requestAnimationFrame(() => port2.postMessage(0));
  }));
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  watch.observe(document.querySelector("main"), changes);
}, true);"""
SETTLED = "() => !document.querySelector('[data-waiting], [aria-busy=true]')"
# A pointer's moves are delivered at the start of a frame, and the message arrives after its paint.
TIME_FRAMES = """
self.frameTimes = [];
addEventListener("pointermove", ({ buttons }) => {
  const start = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => buttons && frameTimes.push(performance.now() - start);
  requestAnimationFrame(() => port2.postMessage(0));
}, true);"""


def rows(browser, dist):
    embeds = [f"embed/{name}" for name in widgets.MODULES if name != "calculator"]
    for where, paths in (*((name, [name]) for name in ARTICLES), ("each embed", embeds)):
        taps = [tap for path in paths for tap in _taps(browser, dist, path, _tap_everything)]
        yield _tap_row(f"Every control in {where}", taps)
    yield _tap_row(
        "A roll a second, until Python takes over",
        _taps(browser, dist, "embed/die", _keep_rolling),
    )
    for article in ARTICLES:
        frames = _drag_everything(browser, dist, article)
        late = sum(frame > FRAME_MS for frame in frames) / len(frames)
        yield Row(
            f"Dragging every slider in {article}, CPU slowed 4×",
            f"median {milliseconds(median(frames))}, longest {milliseconds(max(frames))}",
            "one frame, 16.7 ms",
            f"{late:.1%} of {len(frames)} frames late",
            "under 2%",
            "none",
        )


def _tap_row(what, taps):
    longest, name = max(taps)
    middle = median(time for time, _name in taps)
    return Row(
        f"{what}, at {SLOW_MBITS} Mbit/s from a cold cache",
        f"median {milliseconds(middle)}, longest {milliseconds(longest)}",
        ratio=f"{len(taps)} taps; the slowest is “{name}”",
        must="0.3 s",
        aim="0.1 s",
    )


def _taps(browser, dist, path, act):
    with serve(dist, mbits=SLOW_MBITS) as server, browser.new_context(**PHONE) as context:
        context.add_init_script(TIME_TAPS)
        page = context.new_page()
        page.goto(f"{server.url}en/{path}/")
        act(page)
        return page.evaluate("tapTimes")


def _tap(page, control, pause_ms):
    """Right of the middle, so that a slider moves."""
    control.evaluate("(control) => control.scrollIntoView({ block: 'center' })")
    page.wait_for_timeout(50)
    if box := control.bounding_box():
        page.touchscreen.tap(box["x"] + 0.7 * box["width"], box["y"] + box["height"] / 2)
        page.wait_for_timeout(pause_ms)
        page.wait_for_function(SETTLED, timeout=60_000)


def _tap_everything(page):
    """All but the editor of cases, which is folded away and may wait for Python."""
    for control in page.query_selector_all(TAPPABLE):
        if control.is_visible():
            _tap(page, control, 100)


def _keep_rolling(page):
    rolls_since_ready = 0
    while rolls_since_ready < 5:
        _tap(page, page.query_selector("[data-roll]"), ROLL_EVERY_MS)
        state = page.get_attribute("html", "data-python")
        assert state != "failed"
        rolls_since_ready += state == "ready"


def _drag_everything(browser, dist, article):
    with serve(dist) as server, browser.new_context(viewport=PHONE["viewport"]) as context:
        context.add_init_script(TIME_FRAMES)
        page = context.new_page()
        page.goto(f"{server.url}en/{article}/", wait_until="networkidle")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for slider in page.query_selector_all("input[type=range]:enabled"):
            if slider.is_visible():
                _drag(page, slider)
        return page.evaluate("frameTimes")


def _drag(page, slider):
    slider.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    page.wait_for_timeout(500)
    box = slider.bounding_box()
    left, width, y = box["x"], box["width"], box["y"] + box["height"] / 2
    page.mouse.move(left + width / 2, y)
    page.mouse.down()
    for share in (0, 1, 0.5):
        page.mouse.move(left + share * width, y, steps=30)
    page.mouse.up()

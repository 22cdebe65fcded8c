"""What the calculator's browser tests share."""


def settled(page):
    """Waits until the answer on show is the one for the fields."""
    done = "[data-widget=calculator]:is(:not([data-waiting]), [data-work=broken])"
    root = page.wait_for_selector(done, state="attached", timeout=90_000)
    assert root.get_attribute("data-work") != "broken"
    return page


def type_in(page, **fields):
    for name, text in fields.items():
        page.fill(f"[name={name}]", str(text))
    return settled(page)


def have(page, kind):
    if kind in ("several", "categories", "plan"):
        page.eval_on_selector(".have details", "details => details.open = true")
    page.check(f"[name=have][value={kind}]")
    return settled(page)


def verdict(page):
    return page.locator("[data-verdict]").get_attribute("data-verdict")


def metric(page, name):
    value = page.locator(f"[data-metric={name}]").first.get_attribute("data-value")
    return float(value) if value else None

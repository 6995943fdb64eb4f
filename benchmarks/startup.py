"""Measures how long the game takes to start, against a one-line page on stock PyScript.

The two pages are visited in turn, each in a new browser profile, from a host that
compresses and caches as GitHub Pages does.
"""

import argparse
import tempfile
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserType, Page, sync_playwright

from game.site import packages
from game.site.build import build
from game.site.files import Files
from tests.browser.chromium import launch_options
from tests.browser.host import Host

STOCK_PAGE = b"""<!doctype html><html><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document; document.documentElement.dataset.state = "ready"
</script>"""
STOPWATCH = """new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
SLOW_LINES = {10.0: 40, 1.6: 150}  # Each speed in Mbit/s has its latency in milliseconds.


class Visit(NamedTuple):
    """Holds the seconds until a page was ready, and until Pyodide alone was up."""

    ready: float
    pyodide: float  # This is 0 for the stock page, which does not mark it.


def stock_site() -> Files:
    pyscript, pyodide = packages.files(packages.PYSCRIPT), packages.files(packages.PYODIDE)
    return (
        {name.replace("dist/", "pyscript/"): data for name, data in pyscript.items()}
        | {f"pyodide/{name}": data for name, data in pyodide.items()}
        | {"index.html": STOCK_PAGE}
    )


def visit(page: Page, host: Host) -> Visit:
    """Time one visit. The page then stays open a little, as if it were played."""
    page.goto("about:blank")
    page.goto(host.url, wait_until="commit")
    ready = page.wait_for_function("() => window.readyAt", polling=250, timeout=90_000).json_value()
    if "worker.js" in host.files:
        page.wait_for_selector("html[data-offline=ready]")
    page.wait_for_timeout(4000)  # Chromium saves compiled code two seconds after it last changed.
    pyodide = page.evaluate("() => performance.getEntriesByName('pyodide')[0]?.startTime ?? 0")
    return Visit(ready / 1000, pyodide / 1000)


def visits(
    chromium: BrowserType, profile: str, host: Host, count: int, mbits: float = 0
) -> list[Visit]:
    """Visit with a profile on disk, as a private window keeps no compiled code."""
    with chromium.launch_persistent_context(profile, **launch_options()) as context:
        page = context.pages[0]
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1500)  # The browser finishes its own start meanwhile.
        if mbits:
            line = {"latency": SLOW_LINES[mbits], "downloadThroughput": mbits * 125_000}
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send(
                "Network.emulateNetworkConditions",
                line | {"offline": False, "uploadThroughput": -1},
            )
        return [visit(page, host) for _ in range(count)]


def measure(chromium: BrowserType, host: Host) -> tuple[dict[str, float], list[Visit]]:
    """Return one run's figures by name, and its first and repeat visits."""
    host.requests.clear()
    with tempfile.TemporaryDirectory() as profile:
        first, repeat = visits(chromium, profile, host, 2)
        names, sizes = zip(*host.requests, strict=True)
        # The game asks for its worker once a flip works, and all else is for the offline copy.
        until_ready = names.index("worker.js") if "worker.js" in names else len(names)
        figures = {
            "First visit (s)": first.ready,
            "Repeat visit (s)": repeat.ready,
            "Return after a browser restart (s)": visits(chromium, profile, host, 1)[0].ready,
            "Bytes until a flip works (MB)": sum(sizes[:until_ready]) / 1e6,
            "Bytes with the offline copy (MB)": sum(sizes) / 1e6,
        }
    for mbits in SLOW_LINES:
        with tempfile.TemporaryDirectory() as profile:
            (slow,) = visits(chromium, profile, host, 1, mbits)
        figures[f"First visit at {mbits:g} Mbit/s (s)"] = slow.ready
    return figures, [first, repeat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with (
        Host(stock_site(), compress=True) as stock,
        Host(build(), compress=True) as game,
        sync_playwright() as playwright,
    ):
        # This first visit spares the timed ones a wait while the host compresses.
        for host in stock, game:
            with tempfile.TemporaryDirectory() as profile:
                visits(playwright.chromium, profile, host, 1)
        results = [[measure(playwright.chromium, h) for h in (stock, game)] for _ in range(runs)]

    print(f"| Median of {runs} | Stock | Memory Match | Ratio |\n|---|---|---|---|")
    for row in results[0][0][0]:
        theirs, ours = (median(result[side][0][row] for result in results) for side in (0, 1))
        print(f"| {row} | {theirs:.2f} | {ours:.2f} | {ours / theirs:.3f} |")

    print(f"\n| Median of {runs} | Pyodide is up | A flip works | Ratio |\n|---|---|---|---|")
    for index, row in enumerate(["First visit (s)", "Repeat visit (s)"]):
        timed = [game_visits[index] for _, (_, game_visits) in results]
        ready, pyodide = map(median, zip(*timed, strict=True))
        ratio = median(each.ready / each.pyodide for each in timed)
        print(f"| {row} | {pyodide:.2f} | {ready:.2f} | {ratio:.3f} |")


if __name__ == "__main__":
    main()

"""Measures the time of a flip, memory over many deals, and the work done while idle."""

import json
from statistics import median, quantiles

from playwright.sync_api import CDPSession, sync_playwright

from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

FRAME = 1000 / 60
PARTS = ("Python", "Python, style and layout")
FLIP = """position => {
    const card = document.querySelectorAll(".card")[position], start = performance.now();
    const tap = { bubbles: true, pointerType: "mouse", detail: 1 };
    for (const kind of ["pointerdown", "mousedown", "click"])
        card.dispatchEvent(new PointerEvent(kind, tap));
    const python = performance.now() - start;
    card.lastChild.getBoundingClientRect();
    return [python, performance.now() - start];
}"""
DEALS = """async count => {
    const boards = document.querySelectorAll("[name=board]");
    for (let deal = 0; deal < count; deal++) {
        boards[deal % boards.length].click();
        for (const card of [...document.querySelectorAll(".card")].slice(0, 2)) card.click();
        await new Promise(resolve => setTimeout(resolve));
    }
    document.getElementById("restart").click();
}"""
HELD = """async () => {
    const loader = await import(document.querySelector("[src^=loader]").src);
    const python = await loader.loadPyodide(), runtime = python._module;
    runtime.enable_pyproxy_allocation_tracing();
    return {
        "Python objects": python.runPython("import gc; gc.collect(); len(gc.get_objects())"),
        "Wasm memory (MB)": Math.round(runtime.HEAP8.length / 1e6),
        "JavaScript objects held by Python": runtime._hiwire_num_refs(),
        "New Python objects held by JavaScript": runtime.pyproxy_alloc_map.size,
    };
}"""


def metrics(session: CDPSession) -> dict[str, float]:
    return {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}


def flips(player: Player, session: CDPSession, slowdown: int) -> None:
    player.choose("Expert (6×6)", "2 players")
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    player.wait(1)  # The slowdown takes a moment to set in.
    times = []
    for position in range(72):
        times.append(player.page.evaluate(FLIP, position % 36))
        player.wait(1.3 if position % 2 else 0.35)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    print(f"| Frames at {slowdown}× slowdown | Median | 95th centile | Longest | First |")
    for name, part in zip(PARTS, zip(*times, strict=True), strict=True):
        figures = median(part), quantiles(part, n=20)[-1], max(part), part[0]
        print(f"| {name} |", " | ".join(f"{time / FRAME:.2f}" for time in figures), "|")


def held_after(deals: int, player: Player, session: CDPSession) -> dict[str, float]:
    player.page.evaluate(DEALS, deals)
    player.wait(1.5)  # Cancelled timers run out meanwhile.
    session.send("HeapProfiler.collectGarbage")
    now = metrics(session)
    return player.page.evaluate(HELD) | {
        "JavaScript heap (MB)": round(now["JSHeapUsedSize"] / 1e6, 1),
        "DOM nodes": now["Nodes"],
        "Listeners": now["JSEventListeners"],
    }


def wake_ups(player: Player) -> int:
    browser = player.page.context.browser
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.wait(5)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return sum(event["name"] in ("TimerFire", "FireAnimationFrame") for event in events)


def main() -> None:
    with Host(build()) as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        player = Player(page, host.url).open("#sound=on")
        page.wait_for_selector("html[data-offline=ready]")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        for slowdown in 4, 1:
            flips(player, session, slowdown)

        before, after = (held_after(deals, player, session) for deals in (100, 1000))
        print("\n| | After 100 deals | After 1,000 more |\n|---|---|---|")
        for name in before:
            print(f"| {name} | {before[name]:,} | {after[name]:,} |")

        print(f"\nWake-ups in 5 idle seconds: {wake_ups(player)}")
        player.press(0)
        print(f"Wake-ups in 5 seconds of a game: {wake_ups(player)}")


if __name__ == "__main__":
    main()

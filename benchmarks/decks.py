"""Measures time and memory for long lists, photos and deck files. It needs Linux's /proc."""

import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PIL import Image
from playwright.sync_api import CDPSession, expect, sync_playwright

from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

TIMED = """async action => {
    const start = performance.now();
    await eval(action);
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    return (performance.now() - start) / 1000;
}"""
LIST_STEPS = {
    # The list is read in the next task, which a frame could come before.
    "Read": "words.value = list; words.dispatchEvent(new Event('input'));"
    "scheduler.postTask(() => {}, { priority: 'background' })",
    "Use these pairs": "document.getElementById('use-words').click()",
    "Restart": "restart.click()",
    "Edit cards": "document.getElementById('edit-cards').click()",
    "Type a letter": "document.querySelector('.pair input').focus();"
    "document.execCommand('insertText', false, 'x')",
    "Remove pair 1": "document.querySelector('.remove').click()",
}


def lists(player: Player) -> None:
    def seconds(pairs: int, run: int) -> list[float]:
        text = "\n".join(f"word {run} {n} - palabra {n * 7919 % 10007}" for n in range(pairs))
        player.page.evaluate("text => { window.list = text }", text)
        player.word_list()
        times = []
        for action in LIST_STEPS.values():
            player.wait(1)  # Otherwise a step is charged with what the last one left to do.
            times.append(player.page.evaluate(TIMED, action))
        player.page.keyboard.press("Escape")
        return times

    short, long = ([seconds(pairs, run) for run in range(3)] for pairs in (500, 5000))
    print("| Seconds | 500 pairs | 5,000 pairs | Ratio |\n|---|---|---|---|")
    for step, name in enumerate(LIST_STEPS):
        few, many = (median(run[step] for run in runs) for runs in (short, long))
        print(f"| {name} | {few:.2f} | {many:.2f} | {many / few:.1f} |")


def make_photos(folder: Path, count: int, size: tuple[int, int]) -> list[Path]:
    """Make photos of random noise, whose files are as large as a camera's."""
    paths = [folder / f"{size[0]}-{number}.jpg" for number in range(count)]
    for path in paths:
        small = size[0] // 4, size[1] // 4
        image = Image.merge("RGB", [Image.effect_noise(small, 40) for _ in "RGB"])
        image.resize(size).save(path, quality=92)
    return paths


def measure(name: str, session: CDPSession, action: Callable[[], object]) -> None:
    """Extra memory is the peak of the page's process, over what it held before."""

    def megabytes(process: Path, field: str) -> float:
        return int(re.search(rf"{field}:\s*(\d+)", (process / "status").read_text())[1]) / 1024

    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    pages = (Path(f"/proc/{each['id']}") for each in found if each["type"] == "renderer")
    process = max(pages, key=lambda page: megabytes(page, "VmRSS"))
    (process / "clear_refs").write_text("5")  # This resets the peak.
    before, start = megabytes(process, "VmRSS"), time.perf_counter()
    action()
    seconds = time.perf_counter() - start
    print(f"| {name} | {seconds:.1f} | {megabytes(process, 'VmHWM') - before:.0f} |")


def give(player: Player, label: str, paths: list[Path], answer: str = "") -> None:
    player.open_chooser().get_by_label(label).set_input_files(paths)
    if answer:
        player.button(answer).click()
    expect(player["board"].locator(":focus")).to_have_count(1, timeout=120_000)


def save(player: Player, path: Path) -> None:
    with player.page.expect_download() as download:
        player.share().get_by_role("button", name="Save deck").click()
    download.value.save_as(path)


def photos(player: Player, session: CDPSession, folder: Path) -> None:
    deck = folder / "deck.zip"
    large, many = make_photos(folder, 18, (4000, 3000)), make_photos(folder, 100, (1600, 1200))
    print("\n| | Seconds | Extra memory (MB) |\n|---|---|---|")
    measure("Pick 18 photos of 12 megapixels", session, lambda: give(player, "From photos", large))
    give(player, "From photos", many, "Start a new deck")
    measure("Save 100 photos", session, lambda: save(player, deck))
    player.page.goto("about:blank")  # A reload would bring the deck back.
    player.open().wait(2)
    measure("Open 100 photos", session, lambda: give(player, "From a deck file", [deck]))
    print(f"\nThe deck file is {deck.stat().st_size / 1e6:.1f} MB.")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(build()) as host,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        with browser.new_page() as page:
            lists(Player(page, host.url).open())
        player = Player(browser.new_page(), host.url).open()
        player.wait(3)
        photos(player, browser.new_browser_cdp_session(), Path(folder))


if __name__ == "__main__":
    main()

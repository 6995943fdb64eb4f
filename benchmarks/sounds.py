"""Measures a deck of 100 sounds: opening, saving, and the time from a flip to its sound."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.decks import give, measure, save
from game.cards import deckfile, soundfile
from game.cards.card import Word
from game.cards.deck import MAX_SOUNDS, Deck, twins
from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

# A sound counts as started once its context runs, which the first one has to wait for.
DELAYS = """window.delays = [];
    let pressed;
    addEventListener("pointerdown", event => { pressed = event.timeStamp }, true);
    const node = AudioBufferSourceNode.prototype, { start } = node;
    node.start = function () {
        start.call(this);
        const note = () => delays.push((performance.now() - pressed) / 1000);
        if (this.context.state === "running") note();
        else this.context.addEventListener("statechange", note, { once: true });
    };"""


def noisy_deck(seconds: int) -> Deck:
    rng, size = Random(0), 2 * soundfile.RATE * seconds
    cards = (Word(f"word {n}", soundfile.write(rng.randbytes(size))) for n in range(MAX_SOUNDS))
    return twins(cards)


def flips(player: Player) -> list[float]:
    player.to_board()
    player.choose("Expert (6×6)")
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for position in range(36):
        player.flip(position)
        player.wait(1.3 if position % 2 else 0.35)
    return player.page.evaluate("delays")


def sounds(browser: Browser, url: str, path: Path, seconds: int) -> None:
    path.write_bytes(deckfile.write(noisy_deck(seconds)))
    print(f"\n| {seconds} s each, {path.stat().st_size / 1e6:.1f} MB | Seconds | Extra MB |")
    with browser.new_page() as page:
        page.add_init_script(DELAYS)
        player, session = Player(page, url).open(), browser.new_browser_cdp_session()
        player.wait(3)
        measure("Open", session, lambda: give(player, "From a deck file", [path]))
        measure("Save", session, lambda: save(player, path))
        first, *others = flips(player)
    print(
        f"From a flip to its sound at 4× slowdown: {first:.3f} s at first, "
        f"then a median of {median(others):.3f} s and at most {max(others):.3f} s "
        f"in {len(others)} flips."
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(build()) as host,
        sync_playwright() as playwright,
    ):
        for seconds in 2, soundfile.MAX_SECONDS:
            with playwright.chromium.launch(**launch_options()) as browser:
                sounds(browser, host.url, Path(folder, "deck.zip"), seconds)


if __name__ == "__main__":
    main()

"""Measures what holding and keeping decks costs: at the start, under Cards, and while typing."""

import tempfile
from dataclasses import replace
from statistics import median

from PIL import Image
from playwright.sync_api import BrowserType, expect, sync_playwright

from benchmarks.decks import TIMED
from benchmarks.startup import STOPWATCH
from game.cards import deckfile, imagefile
from game.cards.card import Photo, Word
from game.cards.deck import Deck
from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player
from tests.pictures import saved
from tests.sounds import prepared

LETTER = "document.execCommand('insertText', false, 'x')"


def people(count: int, seconds: float) -> Deck:
    """Return a deck of photos of noise, which are as large as real ones, with voices if wanted."""

    def photo(number: int) -> Photo:
        image = Image.merge("RGB", [Image.effect_noise((128, 96), 40) for _ in "RGB"])
        data = imagefile.stripped(saved(image.resize((512, 384)), quality=85))
        return Photo(data, f"name {number}", sound=prepared(seconds + number / 100) * bool(seconds))

    return Deck(tuple((each, Word(each.name)) for each in map(photo, range(count))))


def begin_visit(player: Player, address: str = "") -> Player:
    player.page.goto("about:blank")
    return player.open(address)


def keep(player: Player, deck: Deck) -> None:
    begin_visit(player)
    player.upload("From a deck file", {"deck.memorymatch": deckfile.write(deck)})
    player.button("Keep on this device").click()
    expect(player["notice"]).to_contain_text("Kept.", timeout=60_000)


def start(player: Player, address: str) -> float:
    begin_visit(player, address).wait(4)  # Chromium saves compiled code after two seconds.
    return float(player.page.evaluate("readyAt")) / 1000


def open_cards(player: Player) -> float:
    """Return the seconds until the chooser is painted, in a visit that has loaded the workshop."""
    begin_visit(player).share()
    player.to_board()
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.wait(2)
    seconds = float(player.page.evaluate(TIMED, "cards.click()"))
    assert player["chooser"].is_visible()
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return seconds


def letters(player: Player, deck: Deck) -> list[float]:
    """Return the seconds until each letter is painted, when one is typed every half second."""
    keep(player, deck)
    player.edit().get_by_label("First card").first.focus()
    times = []
    for _ in range(20):
        player.wait(0.5)
        times.append(float(player.page.evaluate(TIMED, LETTER)))
    player.to_board()
    return times


def measure(chromium: BrowserType, profile: str, host: Host) -> list[tuple[str, float, float]]:
    with chromium.launch_persistent_context(profile, **launch_options()) as context:
        context.add_init_script(STOPWATCH)
        player, family = Player(context.pages[0], host.url), people(12, 2)
        player.open().page.wait_for_selector("html[data-offline=ready]")
        none = median(open_cards(player) for _ in range(3))
        keep(player, family)
        bookmark = player.page.url.removeprefix(host.url)
        plain, kept = zip(
            *((start(player, ""), start(player, bookmark)) for _ in range(5)), strict=True
        )
        for number in range(49):
            keep(player, replace(family, title=f"Deck {number}"))
        fifty = median(open_cards(player) for _ in range(3))
        few, many = letters(player, people(3, 0)), letters(player, people(100, 0))
    return [
        ("Ready: a repeat visit, and a kept deck's bookmark", median(plain), median(kept)),
        ("Cards at 4× slowdown: no kept deck, and 50", none, fifty),
        ("A letter, median: 3 photos, and 100", median(few), median(many)),
        ("A letter, longest: 3 photos, and 100", max(few), max(many)),
    ]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as profile,
        Host(build(), compress=True) as host,
        sync_playwright() as playwright,
    ):
        rows = measure(playwright.chromium, profile, host)
    print("\n| Seconds | First | Second | Ratio |\n|---|---|---|---|")
    for name, first, second in rows:
        print(f"| {name} | {first:.2f} | {second:.2f} | {second / first:.2f} |")


if __name__ == "__main__":
    main()

"""Counts the Windows CSV files that get wrong letters, each in a browser of its own language."""

from random import Random

from playwright.sync_api import expect, sync_playwright

from game.cards.topics import EVERYDAY
from game.site import cldr
from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

LISTS, PAIRS = 100, 12
CODE_PAGES = {"es": "cp1252", "fr": "cp1252", "pl": "cp1250", "tr": "cp1254", "ru": "cp1251"}


def misread(player: Player, tag: str) -> int:
    english, names, rng, wrong = cldr.in_language("en"), cldr.in_language(tag), Random(0), 0
    rows = [f"{english[emoji].name};{names[emoji].name}" for emoji in sorted(EVERYDAY)]
    field = player.word_list()
    for number in range(LISTS):
        text = "\n".join(rng.sample(rows, PAIRS))
        player.upload("Word pairs file", {f"{number}.csv": text.encode(CODE_PAGES[tag])})
        expect(field).not_to_be_empty()
        wrong += field.input_value() != text
        field.clear()
    return wrong


def main() -> None:
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for tag in CODE_PAGES:
            player = Player(browser.new_page(locale=tag), host.url).open("#lang=en")
            print(f"{tag}: {misread(player, tag)} of {LISTS} lists have wrong letters")


if __name__ == "__main__":
    main()

"""Takes the manual's pictures."""

import io
import tempfile
from pathlib import Path
from urllib.parse import unquote

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from game.cards.naming import Aids
from game.site import art, cldr
from game.site.build import build
from game.site.files import write_files
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

HEIGHT = 680
# Drawings stand in for a family's photos. Each has a name and a background.
FAMILY = {"👵": ("Grandma", "#cfe6d4"), "👴": ("Grandpa", "#f6dfc0"), "🐶": ("Our dog", "#cfe0f5")}
SCHOOL = {
    "Year 1/Colours.txt": "red, rojo\nblue, azul\ngreen, verde",
    "Year 1/Pets.txt": "🐶, perro\n🐱, gato\n🐟, pez",
    "Year 1/Fruit.txt": "🍎, manzana\n🍌, plátano\n🍓, fresa",
    "Year 2/Doubles.txt": "2 + 2, 4\n3 + 3, 6\n4 + 4, 8",
    "Year 2/Capitals.txt": "France, Paris\nSpain, Madrid\nItaly, Rome",
}


def sit_down(
    browser: Browser, url: str, width: int, scheme: str = "light", height: int = HEIGHT
) -> Player:
    return Player(
        browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme), url
    )


def picture(player: Player) -> Image.Image:
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(500)  # Covers are drawn as they come into view.
    return Image.open(io.BytesIO(player.page.screenshot(animations="disabled")))


def chooser(player: Player) -> Image.Image:
    player.open_chooser().get_by_label("Pair each picture with").select_option("fr")
    expect(player.button("Classic")).to_contain_text("banane")
    return picture(player)


def lesson(player: Player) -> Image.Image:
    player.pick("Farm", words_in="es")
    named, spanish = cldr.in_language("en"), cldr.in_language("es")
    english = {word.text(Aids()): named[emoji].name for emoji, word in spanish.items()}
    seen = []
    while len(player.pairs_left(seen)) < 5:
        player["restart"].click()
        seen = [english.get(name, name) for name in player.look()]
    for pair in player.pairs_left(seen)[:2]:
        player.move(*pair)
    for position in player.a_miss(seen):
        player.press(position)
    return picture(player)


def maker(player: Player) -> Image.Image:
    player.word_list().fill("la robe\nles chaussettes\nla jupe\nle manteau\nles gants\nl'écharpe")
    player.button("Add pictures").click()
    expect(player["maker-pairs"].locator("img")).to_have_count(5)
    player.page.get_by_label("Deck title").fill("Les vêtements")
    return picture(player)


def qr_code(player: Player) -> Image.Image:
    player.pick("Clothes", words_in="fr")
    player.share()
    return picture(player)


def family(player: Player) -> Image.Image:
    files = {}
    for emoji, (name, colour) in FAMILY.items():
        svg = unquote(art.address(emoji).partition(",")[2])
        background = f"><rect width='100%' height='100%' fill='{colour}'/>"
        files[f"{name}.svg"] = svg.replace(">", background, 1).encode()
    player.use_photos(files)
    for number, (name, _) in enumerate(FAMILY.values()):
        player.edit().get_by_label("First card").nth(number).fill(name)
    return picture(player)


def recorder(player: Player) -> Image.Image:
    player.edit().get_by_role("button", name="First sound").first.click()
    return picture(player)


def resident(player: Player) -> Image.Image:
    family(player)
    player.button("Play these cards").click()
    player.option("Pace")
    player.button("Gentle").click()
    player.to_board()
    player.button("Board only").click()
    return picture(player)


def save(name: str, *pictures: Image.Image, gap: int = 0) -> None:
    """Save pictures side by side."""
    width = sum(each.width + gap for each in pictures) - gap
    sheet, left = Image.new("RGB", (width, pictures[0].height), "white"), 0
    for each in pictures:
        sheet.paste(each, (left, 0))
        left += each.width + gap
    sheet.save(Path(__file__).with_name(name), optimize=True)


if __name__ == "__main__":
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        def screen(width: int, scheme: str = "light", height: int = HEIGHT) -> Player:
            return sit_down(browser, host.url, width, scheme, height).start()

        save("screenshot.png", chooser(screen(1060)), lesson(screen(360, "dark")))
        save("maker.png", maker(screen(1040, height=790)))
        save("lesson.png", chooser(phone := screen(380)), qr_code(phone), gap=20)
        save("family.png", family(phone := screen(380)), recorder(phone), gap=20)
        save("resident.png", resident(screen(960, height=720)))
        with tempfile.TemporaryDirectory() as folder:
            write_files(Path(folder), {name: text.encode() for name, text in SCHOOL.items()})
            host.files = build(decks=Path(folder), title="Oak School", choose_first=True)
        save("school.png", picture(screen(780, height=560)))

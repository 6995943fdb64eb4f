"""A game and a deck in Firefox and in WebKit, through Selenium: `make test-browsers`.

It needs geckodriver, WebKitWebDriver, Xvfb if there is no display, and a sound output, without
which Firefox plays nothing. PulseAudio's null sink will do. Give it `norewinds=1`, or its long
buffer shortens a recording.

Screenshots go to screenshots/, to be looked at: browsers draw 3D flips differently.
"""

import shutil
import time
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from game.cards import deckfile
from game.cards.card import Photo, Word
from game.cards.deck import Deck
from tests.browser.host import Host
from tests.pictures import LEAST_RED, plain, saved, with_a_red_corner
from tests.sounds import BY_HAND, HEARING, prepared

SCREENSHOTS = Path(__file__).parent.parent / "screenshots"
HOLD_MID_FLIP = """arguments[0].click();
    document.getAnimations().forEach(a => { a.pause(); a.currentTime = 60 })"""
BOTTOM_ROW = """const context = new OffscreenCanvas(500, 1).getContext("2d");
    context.drawImage(arguments[0], -6, -330);
    return [...context.getImageData(0, 0, 500, 1).data].filter((_, index) => index % 4 === 1)"""


def program(name, advice):
    return shutil.which(name) or pytest.fail(f"{name} was not found. {advice}", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox", "Install Firefox.")
    options.set_preference("media.navigator.streams.fake", True)  # The microphone gives a tone.
    options.set_preference("media.navigator.permission.disabled", True)
    driver = program("geckodriver", "Put it on PATH; conda-forge has it.")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    driver = program("WebKitWebDriver", "Install Debian's webkit2gtk-driver.")
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver))


class Game:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_elements("css selector", selector)

    def until(self, selector, present=True):
        # A script asks, as WebKit's driver now and then fails to return what it finds.
        is_there = "return !!document.querySelector(arguments[0])"
        WebDriverWait(self.driver, 60, 0.1).until(
            lambda driver: driver.execute_script(is_there, selector) == present
        )

    def move(self, *positions):
        names = []
        for card in (self.find(".card")[position] for position in positions):
            card.click()
            names.append(card.get_attribute("aria-label").split(",")[0])
        self.until(".card[data-state=up], .card[data-state=closing]", present=False)
        return names

    def use_photos(self, paths):
        self.find("#cards")[0].click()
        self.until("#from-photos")
        self.find("#from-photos")[0].send_keys("\n".join(map(str, sorted(paths))))
        self.until(".card .photo")

    def open_deck(self, path):
        self.driver.execute_script(HEARING)
        self.find("#cards")[0].click()
        self.until("#from-file")
        self.find("#from-file")[0].send_keys(str(path))
        self.until("html[data-sounds] .card:focus")

    def heard(self):
        """Wait for the last sound to end by itself, and return the lengths of all."""
        wait = WebDriverWait(self.driver, 10, 0.1)
        wait.until(lambda driver: driver.execute_script("return sounds.length && !playing.size"))
        return self.driver.execute_script("return sounds.splice(0)")

    def reload(self):
        # Selenium's own refresh is a forced one in Firefox, which goes past the offline copy.
        self.driver.execute_script("document.documentElement.dataset.state = ''; location.reload()")
        self.until("html[data-state=ready]")

    def photograph(self, moment):
        SCREENSHOTS.mkdir(exist_ok=True)
        time.sleep(0.7)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.driver.name}-{moment}.png")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_then_a_reload_with_the_host_gone(launch, site):
    with Host(site) as host, launch() as driver:
        game = Game(driver)
        driver.set_window_size(1100, 800)
        driver.get(host.url)
        game.until("html[data-state=ready]")
        game.find("[name=players][value='2']")[0].click()
        driver.execute_script(HOLD_MID_FLIP, game.find(".card")[5])
        game.photograph("flip")
        game.find("#restart")[0].click()

        names = [name for first in range(0, 12, 2) for name in game.move(first, first + 1)]
        for position, name in enumerate(names):
            if names.index(name) // 2 != position // 2:  # A pair found by luck is left alone.
                game.move(names.index(name), position)
        assert "pairs to" in game.find("#result")[0].text
        assert driver.switch_to.active_element.text == "Play again"
        game.photograph("cleared")

        game.find("#options summary")[0].click()
        Select(game.find("#pace")[0]).select_by_value("2")
        game.find("[value=hard]")[0].click()
        game.until("html[data-offline=ready]")
        host.stop()
        game.reload()
        chosen = [control.get_property("value") for control in game.find("#setup :checked, #pace")]
        assert chosen == ["hard", "2", "2"]
        assert len(game.find(".card")) == 24


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_photos_shrink_smoothly_and_a_list_outlasts_a_reload(launch, site, tmp_path):
    for number in range(3):  # stripes a pixel wide, which should come out an even grey
        stripes = Image.frombytes("L", (3000, 2000), bytes([0, 255]) * 3_000_000).convert("RGB")
        stripes.paste("red", (0, 0, 3000, 300 * number + 300))
        (tmp_path / f"{number}.png").write_bytes(saved(stripes, "PNG"))
    (tmp_path / "list.csv").write_bytes("niña;girl\npájaro;bird\nbúho;owl".encode("cp1252"))
    with Host(site) as host, launch() as driver:
        game = Game(driver)
        driver.set_window_size(1300, 800)
        driver.get(host.url + "#start=up&sound=on")
        game.until("html[data-state=ready]")
        game.use_photos(tmp_path.glob("*.png"))
        game.find(".card")[0].click()
        game.photograph("photos")
        greys = driver.execute_script(BOTTOM_ROW, game.find(".card .photo")[0])
        assert max(greys) - min(greys) < 40

        for button in "#cards", "#from-words":
            game.find(button)[0].click()
        game.find("#words-file")[0].send_keys(str(tmp_path / "list.csv"))
        game.until("#list-preview td")
        assert game.find("#list-preview td")[0].get_property("textContent") == "niña"
        game.photograph("list")
        game.find("#use-words")[0].click()
        game.reload()
        assert "niña" in [words.text for words in game.find(".card .words")]
        assert "words=" not in driver.current_url
        game.find("#share")[0].click()
        game.until("#qr path[d]")
        game.photograph("share")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_framed_corner_is_cut_however_the_camera_was_held(launch, site, tmp_path):
    for way in range(1, 9):
        (tmp_path / f"{way}.jpg").write_bytes(with_a_red_corner(way))
    with Host(site) as host, launch() as driver:
        game = Game(driver)
        driver.set_window_size(1300, 1000)
        driver.get(host.url + "#start=up")
        game.until("html[data-state=ready]")
        game.use_photos(tmp_path.glob("*.jpg"))
        game.find("#edit-cards")[0].send_keys(Keys.ENTER)
        for row in range(8):
            game.find(".crop")[row].send_keys(Keys.ENTER)
            game.until("#crop-frame:focus")
            game.find("#crop-frame")[0].send_keys(
                "+" * 9, Keys.UP * 15, Keys.RIGHT * 15, Keys.ENTER
            )
            game.until(f".pair[data-index='{row}'] .fills")
        game.photograph("cropped")
        cuts = game.find("[data-side='0'] .fills")
        reds = [driver.execute_script(f"return ({LEAST_RED})(arguments[0])", cut) for cut in cuts]
        assert [red > 240 for red in reds] == [True] * 8


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_lesson_from_the_chooser_and_a_search(launch, site):
    with Host(site) as host, launch() as driver:
        game = Game(driver)
        driver.set_window_size(1100, 800)
        driver.get(host.url + "#start=up")
        game.until("html[data-state=ready]")
        game.find("#cards")[0].click()
        game.until(".tile img")
        Select(game.find("#pair-with")[0]).select_by_value("it")
        game.until(".cover bdi")
        game.photograph("chooser")
        next(tile for tile in game.find(".tile") if "Clothes" in tile.text).click()
        game.until(".side-2")
        assert len(game.find(".card img")) == 6
        game.find("#edit-cards")[0].click()
        game.find(".pick")[0].click()
        game.find("#picker-search")[0].send_keys("cappello")
        game.until("#picker-pictures [value='🎩'] img")
        game.photograph("picker")


@pytest.mark.parametrize("launch", [firefox, webkit])
@pytest.mark.parametrize(
    ("name", "lengths"),
    [
        ("2-saved.memorymatch", [0.1, 0.2, 0.3, 0.4]),
        (BY_HAND.name, [0.55, 0.85, 1.15]),
    ],
)
def test_a_deck_with_sounds_plays_with_the_host_gone(launch, site, name, lengths):
    with Host(site) as host, launch() as driver:
        game = Game(driver)
        driver.set_window_size(1100, 800)
        driver.get(host.url + "#start=up")
        game.until("html[data-offline=ready]")
        host.stop()
        game.reload()
        game.open_deck(BY_HAND.with_name(name))
        corners = game.find(".hear")
        for corner in corners:
            corner.click()
        heard = game.heard()
        assert len(heard) == len(corners) > 3
        assert all(min(abs(sound - each) for each in lengths) < 0.05 for sound in heard), heard
        game.photograph("sounds")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_deck_that_fills_the_tab_outlasts_a_reload_and_is_then_kept(launch, site, tmp_path):
    sound = prepared(10)[:-2]
    pairs = ((Photo(plain(n), sound=sound + bytes([n, 0])), Word(f"w{n}")) for n in range(35))
    (path := tmp_path / "deck.memorymatch").write_bytes(deckfile.write(Deck(tuple(pairs), "Ours")))
    assert 14.5 < path.stat().st_size / 1_048_576 < 15
    with Host(site) as host, launch() as driver:
        game = Game(driver)
        driver.set_window_size(1100, 800)
        driver.get(host.url + "#start=up")
        game.until("html[data-offline=ready]")
        game.open_deck(path)
        game.reload()
        assert (len(game.find(".card .photo")), len(game.find(".hear"))) == (6, 6)
        assert driver.execute_script("return indexedDB.databases()") == []
        game.find("#share")[0].click()
        game.until("#keep")
        game.find("#keep")[0].click()
        WebDriverWait(driver, 60).until(lambda _: "latest" in game.find("#keep-status")[0].text)
        game.photograph("kept")
        bookmark = driver.current_url
        host.stop()
        for address in bookmark, host.url:
            driver.get("about:blank")
            driver.get(address)
            game.until("html[data-state=ready]")
            assert len(game.find(".card .photo")) == (6 if address == bookmark else 0)
        game.find("#cards")[0].click()
        game.until("#own-decks .photo")
        game.find(".tile")[0].click()
        game.until("html[data-sounds]")


def test_firefox_records(site):
    with Host(site) as host, firefox() as driver:
        game = Game(driver)
        driver.get(host.url)
        game.until("html[data-state=ready]")
        game.open_deck(BY_HAND)
        for button in "#edit-cards", "[data-side='1'] .sound", "#record":
            game.find(button)[0].click()
        game.until("[data-recording]")
        time.sleep(2)
        game.find("#record")[0].click()
        game.until("#listen:not([hidden])")
        game.find("#listen")[0].click()
        assert 1.5 < game.heard()[0] < 5

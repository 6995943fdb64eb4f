"""Draws the "Pictures" list, which holds the site's decks and then every deck of this visit."""

from pyscript import when, window

from game.browser import faces
from game.browser.dom import DomEvent, by_id, create
from game.browser.notice import notify
from game.browser.panels.site_decks import SiteDecks
from game.cards.refusal import Refusal
from game.cards.sets import SETS
from game.engine.shelf import Shelf
from game.text import notices


def bind(shelf: Shelf, site_decks: SiteDecks) -> None:
    def deal(key: str) -> None:
        try:
            shelf.choose(key, shelf.decks.deck(key).play)
        except Refusal as refusal:
            notify(notices.cannot_deal(refusal), near=by_id("glimpses"))

    @when("change", "#pictures")
    @when("click", "#glimpses button")
    def choose(event: DomEvent) -> None:
        key = event.currentTarget.value
        site_decks.fetch(key, then=lambda: deal(key))

    @when("toggle", "#options", once=True)
    def draw_glimpses() -> None:
        for button in by_id("glimpses").children:
            glimpse = (faces.draw(card) for card, _ in SETS[button.value].pairs[:3])
            button.firstElementChild.append(*glimpse)

    if by_id("options").open:  # It was opened while Python loaded.
        by_id("options").dispatchEvent(window.Event.new("toggle"))
    when("pageshow", window)(lambda: show(shelf))  # Back may restore an old choice.


def title(shelf: Shelf, key: str) -> str:
    """Return what any deck is called in the list."""
    return _titles(shelf).get(key) or str(by_id("pictures").querySelector(f"[value='{key}']").text)


def _titles(shelf: Shelf) -> dict[str, str]:
    """Return what each of the player's decks is called in the list, by its key."""
    of_site = by_id("pictures").querySelectorAll(":not(.own)")
    return notices.titles(shelf.decks.listed(), taken=[option.textContent for option in of_site])


def show(shelf: Shelf) -> None:
    select, decks = by_id("pictures"), shelf.decks
    wanted = _titles(shelf) if decks.own else {}
    drawn = select.querySelectorAll(".own")
    if wanted != {option.value: option.textContent for option in drawn}:
        for option in drawn:
            option.remove()
        for key, text in wanted.items():
            select.append(create("option", className="own", value=key, textContent=text))
    select.value = chosen = decks.awaited if isinstance(decks.awaited, str) else decks.current
    for button in by_id("glimpses").children:
        button.setAttribute("aria-pressed", str(button.value == chosen).lower())

"""Shows the current deck's title above the board, and whether the deck is saved."""

from pyscript import document

from game.browser.dom import SITE, by_id, root, set_text
from game.cards import lettering
from game.cards.sets import CLASSIC
from game.decks.shelf import Shelf
from game.engine.session import Session
from game.text.notices import Titler


def show(session: Session, shelf: Shelf, title_of: Titler) -> None:
    deck = shelf.current
    title = SITE if deck == CLASSIC else title_of(deck)
    set_text("title", title)
    root.style.setProperty("--title-width", lettering.width(title))
    by_id("heading").toggleAttribute("data-long", deck != CLASSIC and lettering.width(title) > 24)
    # The tab's title goes into the browser's history, as the address does.
    is_named = deck.title and shelf.decks.is_public(deck)
    document.title = f"{title} – {SITE}" if is_named else SITE
    by_id("edit-cards").hidden = deck == CLASSIC
    by_id("not-saved").hidden = shelf.is_saved()
    entry = shelf.entry
    by_id("only-kept").hidden = not (entry and entry.is_on_device and not entry.has_copy)
    by_id("not-dealt").hidden = deck == session.deal.deck or deck != shelf.next_deck

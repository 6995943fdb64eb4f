"""What is said about options, links and the deck in play."""

from collections.abc import Collection, Sequence

from game.cards.deck import Deck
from game.text.catalogue import _, ngettext
from game.text.refusals import short

LONG_LINK = 2000  # characters; some chat and mail programs cut a link from about here


def unknown_options(fields: Sequence[str]) -> str:
    return _(
        "The address has an unknown or damaged option, “{option}”, so the default is used.",
        option=short("&".join(fields)),
    )


def boards_limited(count: int) -> str:
    return ngettext(
        "Larger boards need more pairs: these cards make {count} at a time.",
        "Larger boards need more pairs: these cards make {count} at a time.",
        count,
    )


def own_deck(deck: Deck) -> str:
    return deck.title or (_("Your photos") if deck.photos else _("Your words"))


def photos_stayed() -> str:
    return _(
        "This link is from a game with photos. Photos do not travel in links, so it has other "
        "pictures. Ask for the deck file to play with them."
    )


def about_link(link: str, without_photos: bool) -> str:
    if without_photos:
        return _("It has the classic pictures in place of your photos. “Save deck” keeps them.")
    if len(link) > LONG_LINK:
        return _("Some apps cut a link this long. If so, use “Save deck” and send the file.")
    return ""


def left_behind(places: Collection[str]) -> str:
    """Said with a link, a file or a printout, if it lacks cards that the player is working on."""
    if "list" in places:
        return _(
            "The pairs in the box are not in use yet, so this has the cards on the board. "
            "Press “Use these pairs” first to include them."
        )
    if "maker" in places:
        return _(
            "Your changes in the card maker are not in use yet, so this has the cards on the "
            "board. Press “Play these cards” first to include them."
        )
    return ""

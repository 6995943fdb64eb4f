"""What is said about options, links and the deck in play."""

from collections.abc import Iterable, Sequence

from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.text.catalogue import _, ngettext
from game.text.refusals import refused, short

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


def titles(decks: Iterable[Deck], taken: Iterable[str]) -> dict[str, str]:
    """Return a title for each deck, by its key. One that is taken gets a number."""
    used, found = set(taken), {}
    for deck in decks:
        untitled = _("Your photos") if deck.photos or not deck.pairs else _("Your words")
        title, number = deck.title or untitled, 1
        while title in used:
            number += 1
            title = f"{deck.title or untitled} ({number})"
        used.add(title)
        found[deck.key] = title
    return found


def loading(title: str) -> str:
    return _("Loading “{title}”…", title=short(title))


def cannot_deal(refusal: Refusal, file: str = "") -> str:
    return refused(refusal, file) + " " + _("Add or change cards with “Edit cards”, in Options.")


def photos_stayed() -> str:
    return _(
        "This game had photos. Photos do not travel in links or bookmarks, so open the deck file "
        "to play with them."
    )


def about_link(link: str, without_photos: bool) -> str:
    if without_photos:
        return _("Links can't include photos. Send the deck file instead.")
    if len(link) > LONG_LINK:
        return _("Some apps cut a link this long. If so, use “Save deck” and send the file.")
    return ""


def box_not_in_use() -> str:
    return _("The pairs that you put in the box are not in use yet. Press “Use these pairs” first.")

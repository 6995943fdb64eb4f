"""What is said about links, word lists and photos: why one was refused, or how it was taken."""

from collections.abc import Sequence

from game.engine.decks import Pair
from game.engine.refusal import Refusal
from game.text.catalogue import N_, _, ngettext

_CAUSES = {
    "link-damaged": N_("This link is cut short or damaged. Ask for it to be sent again."),
    "link-too-long": N_("This link is too long to be one of this game's. Ask for it again."),
    "link-newer": N_(
        "This link needs a newer version of the game. Go online, wait a moment and reload."
    ),
    "list-too-big": N_("The word list is larger than 1 MB, which is the limit."),
    "too-many-pairs": N_("The list has too many pairs. The limit is {limit}."),
    "card-too-long": N_("Line {line} is too long. The limit is {limit} characters a card."),
    "too-many-cells": N_(
        "Line {line} has more than two parts. Keep two, and put quotes around a text "
        'that holds a comma: "yes, please".'
    ),
    "other-separator": N_(
        "Line {line} is separated differently from the others. Use the same separator, "
        "or put the line in quotes if it is one card."
    ),
    "open-quote": N_("Line {line} has a quotation mark that does not close at the end of a card."),
    "spreadsheet": N_(
        "This is a spreadsheet or document, such as .xlsx. Copy and paste its two columns, "
        "or save it as CSV."
    ),
    "no-pairs": N_("This file holds no pairs."),
    "not-text": N_("This file is not plain text. Paste the pairs, or save them as CSV."),
    "unreadable": N_("“{name}” could not be read."),
    "too-many-photos": N_("That is too many photos. The limit is {limit}."),
    "photo-too-big": N_("“{name}” is larger than {limit} MB, which is the limit for a photo."),
}


def refused(refusal: Refusal) -> str:
    if refusal.cause in _CAUSES:
        return _(_CAUSES[refusal.cause], **refusal.details)
    missing = ngettext(
        "A game takes three pairs: {count} more is needed.",
        "A game takes three pairs: {count} more are needed.",
        int(refusal.details["count"]),
    )
    if refusal.cause == "too-alike":
        return missing + " " + _("Pairs that share a text are never dealt together.")
    return missing


def unknown_options(fields: Sequence[str]) -> str:
    text = "&".join(fields)
    return _(
        "The address has an unknown or damaged option, “{option}”, so the default is used.",
        option=text if len(text) <= 40 else text[:40] + "…",
    )


def pairs_read(pairs: Sequence[Pair]) -> str:
    count = ngettext("{count} pair read.", "{count} pairs read.", len(pairs))
    first = " – ".join(dict.fromkeys(pairs[0]))
    return count + " " + _("The first is “{pair}”. Remove it if it is a title.", pair=first)


def boards_limited(count: int) -> str:
    return ngettext(
        "Larger boards need more pairs: these cards make {count} at a time.",
        "Larger boards need more pairs: these cards make {count} at a time.",
        count,
    )


def link_offered(copied: bool, with_photos: bool) -> str:
    status = _("Link copied.") if copied else _("The link is selected, ready to copy.")
    if with_photos:
        return status + " " + _("It has the classic pictures in place of your photos.")
    return status


def photo(number: int) -> str:
    return _("Photo {number}", number=number)


def photo_field(number: int) -> str:
    return _("Name of photo {number}", number=number)


def photo_progress(number: int, total: int) -> str:
    return _("Preparing photo {number} of {total}…", number=number, total=total)


def photos_ready(count: int) -> str:
    return ngettext("{count} photo is ready.", "{count} photos are ready.", count)


def own_deck(name: str) -> str:
    return _("Your words") if name == "words" else _("Your photos")

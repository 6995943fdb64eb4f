"""Has the messages about where a deck is: in the tab, on this device or in a file."""

from game.decks.collection import Entry
from game.decks.holding import MEGABYTES
from game.decks.keeping import Kind, News
from game.text.catalogue import N_, _
from game.text.notices import Titler
from game.text.refusals import short

_NEWS: dict[Kind, str] = {
    "cut": N_(
        "“{title}” is too large for this tab to hold. The limit is at most {limit} MB for all "
        "decks together. A reload would bring back only its words. “Share” has the ways to "
        "keep it."
    ),
    "was-cut": N_(
        "“{title}” was too large for this tab to hold, so only its words are back. For its photos "
        "and sounds, open the deck file."
    ),
    "not-held": N_(
        "This browser will not hold your cards through a reload. “Share” has the ways to keep them."
    ),
    "held-damaged": N_("Some cards that this tab was holding are damaged, and could not be read."),
    "full": N_(
        "This device is full, so the latest version of “{title}” is not kept on it. Make some "
        "room, or keep the deck as a file."
    ),
    "refused": N_(
        "This browser does not let the game change what is kept on this device. Keep “{title}” "
        "as a file instead."
    ),
    "kept-damaged": N_("This device's copy of “{title}” is damaged. Open its deck file instead."),
    "kept-newer": N_(
        "“{title}” was kept by a newer version of the game. Go online, wait a moment and reload."
    ),
    "gone": N_(
        "“{title}” is no longer on this device: another tab or the browser has removed it. It is "
        "still in this tab."
    ),
    "both": N_(
        "This device has another version of “{title}”, perhaps from another tab. Both are now "
        "kept, under “Cards”."
    ),
}


def news(item: News, title_of: Titler) -> str:
    return _(_NEWS[item.kind], title=short(title_of(item.deck)), limit=MEGABYTES)


def whereabouts(entry: Entry) -> str:
    """Return where a deck's latest version is, or what keeping it would do."""
    is_filed = entry.deck in entry.filed
    if not entry.is_kept:
        use = _("It will come first under “Cards”, and a bookmark will open it.")
        file = _("A browser can forget it, so its file is saved too.")
        return use if is_filed else f"{use} {file}"
    if entry.refused:
        return _("This device has an older version, and would not take the latest.")
    if not entry.revision:
        return _("Keeping…")
    if is_filed:
        return _("The latest version is on this device, and in its file.")
    return _(
        "The latest version is on this device, but in no file. A browser can forget it, so press "
        "“Save deck” too."
    )


def now_kept() -> str:
    return _("Kept. It comes first under “Cards”, and a bookmark of this page opens it.")


def link_needs_file() -> str:
    return _(
        "This link holds no cards. Another device needs the deck file once, and can then keep it."
    )


def other_deck() -> str:
    return _("This is not the deck that the link or bookmark asked for.")


def replace_or_keep(title: str) -> str:
    sentence = N_(
        "This file is another version of “{title}”, which is kept on this device. Replace the "
        "kept deck with it, or keep both?"
    )
    return _(sentence, title=short(title))

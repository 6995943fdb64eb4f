"""Has the messages about options, links and the deck in play."""

from collections.abc import Callable, Iterable
from itertools import chain, count

from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks import visit
from game.decks.collection import Collection
from game.text.catalogue import N_, _, ngettext
from game.text.refusals import refused, short

LONG_LINK = 2000  # Some chat and mail programs cut a link at about this many characters.
SET_TITLES = {"classic": N_("Classic"), "animals": N_("Animals"), "things": N_("Things")}

Titler = Callable[[Deck], str]  # This returns the title to show for a deck.


def about_opening(opening: visit.Opening) -> list[str]:
    """Return a sentence for each thing that an address asked for and could not have."""
    said, address = [], opening.address
    if opening.is_missing:
        said.append(_("This device does not have that deck yet. Open its deck file once."))
    if address.needs_file:
        sentence = N_(
            "Links and bookmarks can't include photos or sounds. To play with them, open the "
            "deck file."
        )
        said.append(_(sentence))
    if address.lost_score:
        said.append(_("This deck has changed, so this is a new deal with no score to beat."))
    if address.wrong_day:
        sentence = N_("There is no such date as {date}, so there is no deal for it.")
        said.append(_(sentence, date=address.wrong_day))
    if address.missing_deck:
        said.append(_("Looking for the deck “{name}”…", name=address.missing_deck))
    elif address.unknown:
        sentence = N_(
            "The address has an unknown or damaged option, “{option}”, so the game ignores it."
        )
        said.append(_(sentence, option=short("&".join(address.unknown))))
    return said


def no_such_deck(name: str) -> str:
    return _("This site has no deck called “{name}”. Ask for the link again.", name=name)


def deck_not_here(name: str) -> str:
    sentence = N_("The deck “{name}” has not reached this device yet. Go online, and try again.")
    return _(sentence, name=name)


def update_has_arrived() -> str:
    return _("Those cards are in the site's new version, which is ready.")


def decks_have_changed() -> str:
    return _("The site has new or corrected cards.")


def reload_loses(decks: Collection, title_of: Titler) -> str:
    """Return all that a reload would lose now."""
    said = [_("Reloading ends this game.")]
    if visit.has_undo_steps(decks):
        said.append(_("Your edits stay, but you can no longer undo them."))
    for deck in visit.cut(decks):
        sentence = N_("It also loses the photos and sounds of “{title}”, unless you have its file.")
        said.append(_(sentence, title=short(title_of(deck))))
    return " ".join(said)


def updating() -> str:
    return _("Getting the new version…")


def update_failed() -> str:
    return _("The new version did not arrive. Try again in a moment.")


def no_computer() -> str:
    return _("The computer doesn't play with the cards face up, as it would win every pair.")


def no_voice(language: str) -> str:
    return _(
        "This device has no voice installed for {language}, so it can't say those cards.",
        language=language,
    )


def language_not_set(page_language: str) -> str:
    return _(
        "Some cards are not in {language}. To hear them, press “Edit cards” and "
        "choose the language of each side.",
        language=page_language,
    )


def boards_limited(pairs: int) -> str:
    return ngettext(
        "These cards are enough for {count} pair. Larger boards need more.",
        "These cards are enough for {count} pairs. Larger boards need more.",
        pairs,
    )


def part_dealt(dealt: int, pairs: int) -> str:
    return _("This board has {dealt} of the {count} pairs.", dealt=dealt, count=pairs)


def play_all(fitting: int, pairs: int) -> str:
    is_whole = fitting == pairs  # Two pairs that share a card do not fit on one board.
    return _(N_("Play all {count}") if is_whole else N_("Play all {count} that fit"), count=fitting)


def title(deck: Deck) -> str:
    if deck.title:
        return deck.title
    if deck.key in SET_TITLES:
        return _(SET_TITLES[deck.key])
    if deck.photos:
        return _("Your photos")
    return _("Your cards") if deck.pictures or deck.sounds else _("Your words")


def titles(
    decks: Iterable[Deck],
    taken: Iterable[str],
    name_of: Callable[[str], str],
    title_of: Titler,
) -> dict[str, str]:
    """Return a title for each deck, by its key. A repeated title gets its language or a number."""
    used = set(taken)
    found: dict[str, str] = {}
    for deck in decks:
        languages = (name_of(tag) for tag in deck.languages[1:] if tag and deck.title)
        plain = title_of(deck)
        others = (f"{plain} ({note})" for note in chain(languages, count(2)))
        found[deck.key] = next(each for each in chain([plain], others) if each not in used)
        used.add(found[deck.key])
    return found


def loading(title: str) -> str:
    return _("Loading “{title}”…", title=short(title))


def cannot_deal(refusal: Refusal, file: str = "") -> str:
    return refused(refusal, file) + " " + _("Add or change cards with “Edit cards”.")


def file_instead(deck: Deck) -> str:
    if deck.sounds:
        return _("Links can't include photos or sounds. Send the deck file instead.")
    return _("Links can't include photos. Send the deck file instead.")


def about_link(link: str) -> str:
    if len(link) > LONG_LINK:
        return _("Some apps cut a link this long. If so, use “Save deck” and send the file.")
    return ""

"""Has the messages about photos, sounds and pictures, for people who are making decks."""

from collections.abc import Callable, Sequence
from typing import Any

from game.decks.clashes import Clash
from game.decks.draft import Mark
from game.decks.illustrating import Found
from game.text.catalogue import N_, _, ngettext
from game.text.refusals import short

_MARKS: dict[Mark, str] = {
    "unmatched": N_("No picture found"),
    "doubtful": N_("Check this picture"),
    "unnamed": N_("No word found"),
    "word": N_("Check this word"),
    "sound": N_("Check word and sound"),
}


def some(items: Sequence[Any], most: int = 5, name: Callable[[Any], str] = str) -> str:
    """Return the first few items as text, and say how many more there are."""
    first = ", ".join(map(name, items[:most]))
    if len(items) <= most:
        return first
    return _("{items} and {count} more", items=first, count=len(items) - most)


def files(names: Sequence[str]) -> str:
    return some([_("“{file}”", file=short(name)) for name in names], most=2)


def photo_progress(number: int, total: int) -> str:
    return _("Preparing photo {number} of {total}…", number=number, total=total)


def photos_repeated(names: Sequence[str]) -> str:
    sentence = N_("In the deck more than once: {names}. Crop each to play with them together.")
    return _(sentence, names=files(names)) if names else ""


def sound_progress(number: int, total: int) -> str:
    return _("Preparing sound {number} of {total}…", number=number, total=total)


def which_card(pair: int, pairs: int, side: int) -> str:
    where = _("Pair {number} of {total}", number=pair, total=pairs)
    return f"{where} · {_('Second card') if side else _('First card')}"


def sounds_cut(names: Sequence[str]) -> str:
    sentence = N_("A sound is at most ten seconds, so the rest is left out: {names}.")
    return _(sentence, names=files(names)) if names else ""


def sounds_added(names: Sequence[str]) -> str:
    sentence = N_("A card has one sound, so these are new pairs at the end: {names}.")
    return _(sentence, names=files(names)) if names else ""


def files_refused(names: Sequence[str], reason: str) -> str:
    return _("{names}: {reason}", names=files(names), reason=reason)


def replaced() -> str:
    return _("This replaces what was on the card. “Undo” brings that back.")


def one_list_at_a_time(names: Sequence[str]) -> str:
    return _("Word lists are read one at a time. Choose one of these: {names}.", names=files(names))


def recording_too_long() -> str:
    return _("A sound is at most ten seconds, so the recording has stopped.")


def prompt_unanswered() -> str:
    return _(
        "The browser is still waiting for permission to use the microphone. Look for its question "
        "near the address, or choose a sound file."
    )


def sound_needs_a_card() -> str:
    return _("A sound goes on a card. Press “Edit cards”, and then the microphone beside one.")


def waiting_under_cards(title: str) -> str:
    return _("“{title}” is ready. You can choose it under “Cards”.", title=short(title))


def unknown_in_deck(fields: Sequence[str]) -> str:
    sentence = N_("In deck.json, “play” has an unknown value, which is ignored: {items}.")
    return _(sentence, items=short(", ".join(fields))) if fields else ""


def how_to_keep(has_link: bool, is_in_address: bool) -> str:
    if not has_link:
        return _("To keep this setup, press “Save deck”.")
    if not is_in_address:
        return _("To keep this setup, press “Copy link”, and then bookmark this page.")
    return _("To keep this setup, bookmark this page or add it to your home screen.")


def how_to_open(site: str) -> str:
    sentence = N_("To play this file, go to {site} and press “Cards”, then “From a deck file”.")
    return _(sentence, site=site)


def pictures_found(count: int, most: int) -> str:
    if not count:
        return _("No picture has that name. Try another word, or look through a group.")
    if count > most:
        return _("These are the closest {most}. Type more to see others.", most=most)
    return ngettext("{count} picture found.", "{count} pictures found.", count)


def seem_to_be_in(language: str) -> str:
    return _("The words seem to be in {language}.", language=language)


def about_finding(found: Found, language: str, has_names: bool, is_detected: bool) -> list[str]:
    """Return the result of "Find pictures". `language` names the language of the kept words."""
    if not found.tried:
        return [_("Type some words first, one for each pair.")]
    said = [_("Words with a picture: {found} of {count}.", found=found.matched, count=found.tried)]
    if not has_names and not found.matched:
        return [*said, _("The pictures have no names in {language}.", language=language)]
    if found.is_poor or not found.draft.languages[found.side]:
        sentence = N_("If the words are not in {language}, choose their language.")
        said.append(_(sentence, language=language))
    elif is_detected:
        said.append(seem_to_be_in(language))
    if doubtful := [row.mark for row in found.draft.rows].count("doubtful"):
        said.append(_("Pictures to check: {count}.", count=doubtful))
    return [*said, _("Press a card to change it.")]


def note_on_row(mark: Mark | None, rival: int | None) -> str:
    said = [_(_MARKS[mark])] if mark else []
    if rival is not None:
        said.append(_("Never dealt with pair {number}", number=rival + 1))
    return " · ".join(said)


def never_together(found: Sequence[Clash]) -> str:
    def named(clash: Clash) -> str:
        numbers = _("pairs {numbers}", numbers=some([index + 1 for index in clash.indexes]))
        return f"{files([clash.text])} ({numbers})" if clash.text else numbers

    sentence = N_("Pairs that share a card are never dealt together: {cards}.")
    return _(sentence, cards=some(found, most=3, name=named)) if found else ""


def keep_instead(word: str) -> str:
    return _("Keep the side with “{word}” instead", word=short(word))

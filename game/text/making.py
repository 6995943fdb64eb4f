"""Words the messages about word lists and photos, for people who are making decks."""

from collections.abc import Sequence

from game.cards.card import MAX_CHARACTERS
from game.cards.lists.box import Box
from game.cards.lists.reader import Reading
from game.cards.refusal import Refusal
from game.cards.vocabulary import Found
from game.text.catalogue import N_, _, ngettext
from game.text.refusals import refused, short

SEPARATORS = {
    "\t": N_("Tab"),
    ";": N_("Semicolon"),
    ",": N_("Comma"),
    "|": N_("Bar"),
    "→": N_("Arrow"),
    "=": N_("Equals sign"),
    "-": N_("Dash"),
    ":": N_("Colon"),
    "#": N_("Hash"),
    " ": N_("Space"),
    "‐": N_("Hyphen"),
    "": N_("None"),
}


def separator(mark: str) -> str:
    return _(SEPARATORS[mark]) if mark in SEPARATORS else mark


def column(index: int, sample: str) -> str:
    return f"{index + 1}: {short(sample)}"


def some(items: Sequence[object], most: int = 5) -> str:
    """Return the first few items as text, and say how many more there are."""
    first = ", ".join(map(str, items[:most]))
    if len(items) <= most:
        return first
    return _("{items} and {count} more", items=first, count=len(items) - most)


def files(names: Sequence[str]) -> str:
    return some([_("“{file}”", file=short(name)) for name in names], most=2)


def box_status(box: Box, in_play: bool) -> list[str]:
    """Return the sentences that say how the word box is read."""
    guessed = [_not_unicode(box.file.name)] if box.file else []
    if not (reading := box.rows):
        return [refused(box.reading), *guessed] if isinstance(box.reading, Refusal) else guessed
    return [
        ngettext("{count} pair read.", "{count} pairs read.", len(reading.pairs)),
        _("This list is in play.") if in_play else _("This list is not in use yet."),
        *remarks(reading),
        *(_maybe_a_title(pair) for pair in reading.pairs[:1] if not in_play),
        *guessed,
    ]


def box_refused(box: Box, too_few: Refusal) -> list[str]:
    """Return why the box cannot be dealt. Lines that were left out may be the cause."""
    if isinstance(box.reading, Refusal):
        return [refused(box.reading)]
    return [refused(too_few), *remarks(box.reading)]


def _maybe_a_title(pair: tuple[str, str]) -> str:
    first = " – ".join(dict.fromkeys(pair))
    return _("The first pair is “{pair}”. Remove it if it is a title.", pair=first)


def remarks(reading: Reading) -> list[str]:
    """Return a sentence for each thing in a list that may not be as its writer meant."""
    said = []
    if reading.rival:
        names = {"chosen": separator(reading.separator), "other": separator(reading.rival)}
        said.append(
            _(
                "The lines could be split in two ways. The game had to choose: {chosen}, not "
                "{other}. You can change this under “Separator”.",
                **names,
            )
        )
    if reading.pairs and all(first == second for first, second in reading.pairs):
        said.append(_("Each line is one card, so players look for two of the same."))
    if reading.too_long:
        reason = N_("Left out, because a card can hold only {limit} characters: {lines}.")
        said.append(_(reason, limit=MAX_CHARACTERS, lines=_lines(reading.too_long)))
    if reading.unclear:
        said.append(
            _(
                "Left out, because the game could not tell which two cards you meant: {lines}.",
                lines=_lines(reading.unclear),
            )
        )
    if reading.lone:
        reason = N_(
            "Please check {lines}. With only one card, it may be a title or the end of the line "
            "above."
        )
        said.append(_(reason, lines=_lines(reading.lone)))
    return said


def _lines(numbers: list[int]) -> str:
    if len(numbers) == 1:
        return _("line {number}", number=numbers[0])
    return _("lines {numbers}", numbers=some(numbers))


def _not_unicode(file: str) -> str:
    return _(
        "The game had to guess how “{file}” was saved. If any letters look wrong, choose "
        "another file encoding, or save it as “CSV UTF-8”.",
        file=short(file),
    )


def photo_progress(number: int, total: int) -> str:
    return _("Preparing photo {number} of {total}…", number=number, total=total)


def photos_ready(count: int) -> str:
    return ngettext("{count} photo is ready.", "{count} photos are ready.", count)


def waiting_under_pictures(title: str) -> str:
    return _("“{title}” is ready. You can choose it under “Pictures”.", title=short(title))


def unknown_in_deck(fields: Sequence[str]) -> str:
    sentence = N_("In deck.json, “play” has an unknown value, which is ignored: {items}.")
    return _(sentence, items=short(", ".join(fields))) if fields else ""


def not_saved(titles: Sequence[str]) -> str:
    return _("Not saved: {decks}.", decks=files(titles)) if titles else _("Not saved.")


def pictures_found(count: int, most: int) -> str:
    if not count:
        return _("No picture has that name. Try another word, or look through a group.")
    if count > most:
        return _("These are the closest {most}. Type more to see others.", most=most)
    return ngettext("{count} picture found.", "{count} pictures found.", count)


def about_finding(found: Found, language: str, has_names: bool) -> list[str]:
    """Return what came of "Find pictures". `language` is the name of the first side's."""
    if not found.tried:
        return [_("Type some words first, one for each pair.")]
    said = [_("Words with a picture: {found} of {count}.", found=found.matched, count=found.tried)]
    if not has_names and not found.matched:
        return [*said, _("The pictures have no names in {language}.", language=language)]
    if found.is_poor:
        sentence = N_("If the words are not in {language}, choose their language and try again.")
        said.append(_(sentence, language=language))
    return [*said, _("Press a card to change it.")]


def keep_instead(word: str) -> str:
    return _("Keep the side with “{word}” instead", word=short(word))

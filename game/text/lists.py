"""Has the messages that say how a word list was read."""

from game.cards.card import MAX_CHARACTERS, tidy
from game.cards.refusal import Refusal
from game.decks.clashes import clashes
from game.lists.files import Sheet, Unread
from game.lists.lines import MAX_COLUMNS
from game.lists.listing import Listing
from game.lists.reader import Note, Reading
from game.lists.separators import GAP, LINES, NONE, Separator
from game.text.catalogue import N_, _, ngettext
from game.text.making import never_together, some
from game.text.refusals import refused, short

SEPARATORS = {
    Separator("\t"): N_("Tab"),
    Separator(";"): N_("Semicolon"),
    Separator(","): N_("Comma"),
    Separator("|"): N_("Bar"),
    Separator("→"): N_("Arrow"),
    Separator("="): N_("Equals sign"),
    Separator("-"): N_("Dash"),
    Separator(":"): N_("Colon"),
    Separator("#"): N_("Hash"),
    Separator(" "): N_("Space"),
    Separator("‐"): N_("Hyphen"),
    LINES: N_("A card on each line"),
    NONE: N_("None"),
}
_NOTES: dict[Note, str] = {
    "too-long": N_("Left out, because a card can hold only {limit} characters: {lines}."),
    "unclear": N_("Left out, because the game could not tell which two cards you meant: {lines}."),
    "lone": N_(
        "Please check {lines}. With only one card, it may be a title or the end of the line above."
    ),
    "header": N_("Left out as a header: “{header}”."),
    "title": N_("Left out as a title above the header: {lines}."),
    "comment": N_("Left out as a heading or a comment: {lines}."),
    "repeat": N_("Left out as a repeat: {lines}."),
    "joined": N_("Joined to the line above: {lines}."),
    "typed": N_("Split in another way than the pasted rows: {lines}."),
    "unfolded": N_("One long line was read as several."),
    "numbering": N_("Numbers or bullets were taken off the cards."),
    "markup": N_("Tags, sounds or marks at the ends of lines were taken off the cards."),
}
_UNREAD = {
    Unread.HIDDEN_SHEET: N_("Hidden sheets were left out."),
    Unread.HIDDEN: N_("Hidden rows, columns or cells were left out."),
    Unread.ERROR: N_("Left out, because they show an error: {cells}."),
    Unread.PICTURE: N_("Pictures were not read: {cells}."),
    Unread.FORMULA: N_("Formulas with no saved result were not read: {cells}."),
    Unread.FORMAT: N_(
        "Left out, because the game does not know their number format: {cells}. Copy and paste "
        "them instead."
    ),
    Unread.TOO_WIDE: N_("Left out, because only {limit} columns are read: {cells}."),
}


def separator(mark: Separator) -> str:
    if mark.wraps:
        return _("{mark}, with wrapped text joined", mark=separator(mark.unwrapped))
    if mark == GAP:
        return _("Wide gap or new alphabet")
    return _(SEPARATORS[mark]) if mark in SEPARATORS else short(mark.sign)


def column(index: int, sample: str) -> str:
    return f"{index + 1}: {short(sample)}"


def status(listing: Listing) -> list[str]:
    """Return the sentences that say how a list is read."""
    if not (reading := listing.rows):
        why = [refused(listing.reading)] if isinstance(listing.reading, Refusal) else []
        return why + _about_file(listing)
    return [
        ngettext("{count} pair read.", "{count} pairs read.", len(reading.pairs)),
        *_about_file(listing),
        *remarks(listing),
        never_together(clashes(listing.deck)),
        *(maybe_a_title(pair) for pair in reading.pairs[:1] if not reading.header),
    ]


def remarks(listing: Listing) -> list[str]:
    """Return a sentence for each thing in a list that may not be as its writer meant."""
    if not (reading := listing.rows):
        return []
    said = [*filter(None, [_about_separator(reading)])]
    if said:
        said.append(_("You can change this under “Separator”."))
    header = short(", ".join(filter(None, reading.header)))
    for note, sentence in _NOTES.items():
        if (rows := reading.notes.get(note)) is not None:
            lines = _lines(rows, reading.text) if rows else ""
            said.append(_(sentence, lines=lines, header=header, limit=MAX_CHARACTERS))
    return said + _about_columns(reading, listing.choices.every_table)


def _about_columns(reading: Reading, every_table: bool) -> list[str]:
    first, second = (index + 1 for index in reading.columns)
    more = some([index + 1 for two in reading.beside for index in two], 8)
    if more and every_table:
        return [_("The pairs in columns {numbers} were added.", numbers=more)]
    sentence = N_("The cards are from columns {first} and {second}. The others are not used.")
    said = [_(sentence, first=first, second=second)] * (any(reading.unused) and first != second)
    if said and not reading.readings:
        said.append(_("To put one of them under the words, choose it under “Readings”."))
    return said + [_("Columns {numbers} may hold more pairs.", numbers=more)] * bool(more)


def _about_separator(reading: Reading) -> str:
    chosen = separator(reading.separator)
    if (rival := reading.guess.rival) and reading.separator == reading.guess.separator:
        sentence = N_(
            "The lines could be split in two ways. The game had to choose: {chosen}, not {other}."
        )
        return _(sentence, chosen=chosen, other=separator(rival))
    if reading.pairs and all(first == second for first, second in reading.pairs):
        return _("Each line is one card, so players look for two of the same.")
    if reading.separator == reading.guess.separator == LINES:
        return _("Each line was paired with the next.")
    return ""


def maybe_a_title(pair: tuple[str, str]) -> str:
    first = " – ".join(map(short, dict.fromkeys(pair)))
    return _("The first pair is “{pair}”. Remove it if it is a title.", pair=first)


def _lines(rows: list[range], text: str) -> str:
    """Return line numbers, with the start of the first line, because the field shows no numbers."""
    first, *others = numbers = sorted({row.start for row in rows})
    where = (
        _("lines {numbers}", numbers=some(numbers)) if others else _("line {number}", number=first)
    )
    quoted = _("“{file}”", file=short(tidy(text.split("\n", first)[first - 1][:200])))
    return f"{where} ({quoted}{'…' * bool(others)})"


def _about_file(listing: Listing) -> list[str]:
    sentence = N_(
        "The game had to guess how “{file}” was saved. If any letters look wrong, choose "
        "another file encoding, or save it as “CSV UTF-8”."
    )
    said = [_(sentence, file=short(listing.file.name))] if listing.file else []
    return said + about_sheet(listing)


def about_sheet(listing: Listing) -> list[str]:
    if not listing.sheet:
        return []
    which = _("This is “{sheet}”, one of several sheets.", sheet=short(listing.sheet))
    return [which] * (len(listing.sheets) > 1) + _unread(listing.sheets[listing.sheet])


def _unread(sheet: Sheet) -> list[str]:
    return [
        _(sentence, cells=some(sheet.unread[why]), limit=MAX_COLUMNS)
        for why, sentence in _UNREAD.items()
        if why in sheet.unread
    ]


def refused_sheet(refusal: Refusal, name: str, sheet: Sheet) -> list[str]:
    sentence = N_("Sheet “{sheet}”: {reason}")
    return [_(sentence, sheet=short(name), reason=refused(refusal)), *_unread(sheet)]

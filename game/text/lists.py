"""Words the messages that say how a word list was read."""

from collections.abc import Iterable

from game.cards.card import MAX_CHARACTERS
from game.cards.refusal import Refusal
from game.lists.listing import Listing
from game.lists.reader import Note, Reading
from game.lists.separators import GAP, LINES, NONE, WRAPPED
from game.text.catalogue import N_, _, ngettext
from game.text.making import some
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
    "comment": N_("Left out as a heading or a comment: {lines}."),
    "repeat": N_("Left out as a repeat: {lines}."),
    "joined": N_("Joined to the line above: {lines}."),
    "unfolded": N_("Semicolons were read as the ends of lines."),
    "numbering": N_("Numbers or bullets were taken off the cards."),
    "markup": N_("Tags, sounds or marks at the ends of lines were taken off the cards."),
}


def separator(mark: str) -> str:
    if mark.startswith(WRAPPED):
        return _("{mark}, with wrapped text joined", mark=separator(mark.removeprefix(WRAPPED)))
    if mark == GAP:
        return _("Wide gap or new alphabet")
    return _(SEPARATORS[mark]) if mark in SEPARATORS else short(mark)


def column(index: int, sample: str) -> str:
    return f"{index + 1}: {short(sample)}"


def status(listing: Listing) -> list[str]:
    """Return the sentences that say how a list is read."""
    if not (reading := listing.rows):
        why = [refused(listing.reading)] if isinstance(listing.reading, Refusal) else []
        return why + _about_file(listing)
    return [
        ngettext("{count} pair read.", "{count} pairs read.", len(reading.pairs)),
        *remarks(reading),
        *(maybe_a_title(pair) for pair in reading.pairs[:1] if not reading.header),
        *_about_file(listing),
    ]


def remarks(reading: Reading) -> list[str]:
    """Return a sentence for each thing in a list that may not be as its writer meant."""
    said = [*filter(None, [_about_separator(reading)])]
    if said:
        said.append(_("You can change this under “Separator”."))
    header = short(", ".join(filter(None, reading.header)))
    for note, sentence in _NOTES.items():
        if (rows := reading.notes.get(note)) is not None:
            numbers = _lines(row.start for row in rows)
            said.append(_(sentence, lines=numbers, header=header, limit=MAX_CHARACTERS))
    if any(reading.unused) and len({*reading.columns}) > 1:
        first, second = (index + 1 for index in reading.columns)
        sentence = N_("The cards are from columns {first} and {second}. The others are not used.")
        said.append(_(sentence, first=first, second=second))
    return said


def _about_separator(reading: Reading) -> str:
    chosen = separator(reading.separator)
    if reading.rival:
        sentence = N_(
            "The lines could be split in two ways. The game had to choose: {chosen}, not {other}."
        )
        return _(sentence, chosen=chosen, other=separator(reading.rival))
    if reading.pairs and all(first == second for first, second in reading.pairs):
        return _("Each line is one card, so players look for two of the same.")
    if reading.separator == reading.guessed == LINES:
        return _("Each line was paired with the next.")
    return ""


def maybe_a_title(pair: tuple[str, str]) -> str:
    first = " – ".join(map(short, dict.fromkeys(pair)))
    return _("The first pair is “{pair}”. Remove it if it is a title.", pair=first)


def _lines(numbers: Iterable[int]) -> str:
    if len(numbers := sorted(numbers)) == 1:
        return _("line {number}", number=numbers[0])
    return _("lines {numbers}", numbers=some(numbers))


def _about_file(listing: Listing) -> list[str]:
    sentence = N_(
        "The game had to guess how “{file}” was saved. If any letters look wrong, choose "
        "another file encoding, or save it as “CSV UTF-8”."
    )
    said = [_(sentence, file=short(listing.file.name))] if listing.file else []
    return said + about_sheet(listing)


def about_sheet(listing: Listing) -> list[str]:
    sentence = N_("This is “{sheet}”, one of several sheets.")
    return [_(sentence, sheet=short(listing.sheet))] if len(listing.sheets) > 1 else []

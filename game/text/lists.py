"""Words the messages that say how a word list was read."""

from collections.abc import Iterable

from game.cards.card import MAX_CHARACTERS
from game.cards.refusal import Refusal
from game.lists.box import Box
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


def status(box: Box, in_play: bool) -> list[str]:
    """Return the sentences that say how the word box is read."""
    if not (reading := box.rows):
        why = [refused(box.reading)] if isinstance(box.reading, Refusal) else []
        return why + _about_file(box)
    return [
        ngettext("{count} pair read.", "{count} pairs read.", len(reading.pairs)),
        _("This list is in play.") if in_play else _("This list is not in use yet."),
        *(() if box.listed else remarks(reading)),
        *(maybe_a_title(pair) for pair in reading.pairs[:1] if not (in_play or reading.header)),
        *_about_file(box),
    ]


def not_dealt(box: Box, too_few: Refusal) -> list[str]:
    """Return why the box cannot be dealt. Lines that were left out may be the cause."""
    if isinstance(box.reading, Refusal):
        return [refused(box.reading)]
    return [refused(too_few), *remarks(box.reading)]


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


def _about_file(box: Box) -> list[str]:
    said = []
    if box.not_recoded:
        sentence = N_("The new encoding was not applied to words that you changed: {lines}.")
        said.append(_(sentence, lines=_lines(box.not_recoded)))
    if box.file:
        sentence = N_(
            "The game had to guess how “{file}” was saved. If any letters look wrong, choose "
            "another file encoding, or save it as “CSV UTF-8”."
        )
        said.append(_(sentence, file=short(box.file.name)))
    return said + about_sheet(box)


def about_sheet(box: Box) -> list[str]:
    sentence = N_("This is “{sheet}”, one of several sheets.")
    return [_(sentence, sheet=short(box.sheet))] if len(box.sheets) > 1 else []

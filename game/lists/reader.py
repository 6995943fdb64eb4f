"""Reads a word list into pairs, and notes everything that was not simply a pair.

People write a whole list in one way, apart from a few titles and mistakes. So a separator,
numbering or markup counts only if most lines have it. Whatever is removed or left out gets a note,
and the player can bring it back. If the text is unclear, it stays as it was typed, and the player
is offered a choice.
"""

from collections import Counter
from typing import Literal, NamedTuple

from game.cards.card import MAX_CHARACTERS, tidy
from game.cards.deck import MAX_PAIRS
from game.cards.refusal import Refusal
from game.lists import columns, guessing, headers, layouts, markup, numbering, rows
from game.lists.guessing import Guess
from game.lists.headers import Header
from game.lists.lines import MAX_COLUMNS, Lines, checked, filled, shortened
from game.lists.markup import Plain
from game.lists.rows import Row
from game.lists.separators import BAR, LINES, NONE, TAB, Separator

Texts = tuple[str, str]
Table = list[Row]
LeftOut = Literal["header", "title", "comment", "too-long", "unclear", "repeat"]
Changed = Literal["numbering", "markup", "lone", "joined", "unfolded", "typed"]
Doubt = Literal["numbered", "many-cells", "extra-cells", "beside"]  # The player gets a choice.
Note = LeftOut | Changed | Doubt
Notes = dict[Note, list[range]]  # These are the lines of the rows that each note is about.
_NO_ROW = Row(range(0), [])


class Choices(NamedTuple):
    """Holds what the player has corrected. None leaves a choice to the reader."""

    separator: Separator | None = None
    columns: tuple[int, int] | None = None  # Columns are counted from 0.
    keep_numbers: bool | None = None
    keep_header: bool = False
    keep_markup: bool = False
    split_once: bool = False
    every_table: bool = False
    drop_extra: bool = False
    readings: tuple[int, int] | None = None  # the column of notes, and the column that gets them
    header: str = ""  # A header that the player has removed is still used, as line 0.


class Reading(NamedTuple):
    pairs: list[Texts]
    unused: list[list[str]]  # the other cells in each pair's row
    notes: Notes
    separator: Separator
    guess: Guess  # what would be used if the player had chosen no separator
    columns: tuple[int, int]
    readings: tuple[int, int] | None
    beside: list[list[int]]  # the columns of any more tables
    samples: dict[int, str]  # the first cell of each column that holds anything
    header: Header
    header_line: str
    text: str  # This is the text that the numbers of lines refer to.
    first_row: range


def for_the_field(text: str) -> str:
    """Return a text that gives the same pairs and is quick to show in a field, or refuse it."""
    if shortened(text := checked(text)) != text:
        text = shortened(checked(layouts.unfolded(text)))
    return text


def read(text: str, choices: Choices = Choices()) -> Reading:  # noqa: B008 (immutable)
    """Return a pair for each row. A lone card pairs with itself, and a repeat counts once.

    >>> read("1. dog - perro\\n2. T-shirt - camiseta").pairs
    [('dog', 'perro'), ('T-shirt', 'camiseta')]
    """
    notes: Notes = {}
    if (unfolded := layouts.unfolded(text := checked(text), choices.separator)) != text:
        text, notes["unfolded"] = checked(unfolded), []
    plain = markup.plain(filled(shortened(text)), choices.keep_markup)
    if plain.comments:
        notes["comment"] = [range(number, number + 1) for number in plain.comments]
    typed = ({0: choices.header} if choices.header else {}) | plain.lines
    lines, guess = _guess(_unnumbered(typed, choices, notes), plain.separator, choices, notes)
    separator = guess.separator if choices.separator is None else choices.separator
    table = _table(lines, separator, plain, choices, notes)

    samples = columns.samples([row.cells for row in table])
    first_row = next((row.lines for row in table if row.lines.start), range(0))
    first_row = first_row[: 1 if separator == LINES else None]
    top, table = (_NO_ROW, table) if choices.keep_header else _headed(table, plain, notes)
    header, cells, chosen = tuple(top.cells), [row.cells for row in table], choices.columns
    if "numbering" in notes and header and headers.has_lost_a_column(header, cells):
        header = header[1:]
    if not chosen or len(samples) < 3 or not samples.keys() >= {*chosen}:
        likeliest = columns.likeliest(cells, header, plain.not_cards) or [0]
        chosen = likeliest[0], likeliest[-1]
    readings = choices.readings
    if readings and (readings[0] not in samples.keys() - {*chosen} or readings[1] not in chosen):
        choices = choices._replace(readings=None)  # The cards are now from other columns.
    last = max(*chosen, *choices.readings or ())
    beside = [] if plain.not_cards else columns.beside(cells, header, last + 1)
    tables = [[*chosen], *beside * choices.every_table]
    if beside and not choices.every_table:
        notes["beside"] = []
    # In a list of pairs, an extra comma may be part of a card. Tabs and bars always mean columns.
    has_columns = separator == NONE or separator.sign.endswith(("\t", "|"))
    is_table = bool(header[2:] or choices.drop_extra or choices.readings or has_columns)
    pairs, unused = _collect(table, is_table, tables, typed, choices, notes)
    top_line = typed[top.lines.start] if len(top.lines) == 1 else ""
    about_columns = chosen, choices.readings, beside, samples, header, top_line
    return Reading(pairs, unused, notes, separator, guess, *about_columns, text, first_row)


def _unnumbered(texts: Lines, choices: Choices, notes: Notes, starts: Lines | None = None) -> Lines:
    """Return lines or a column's cells without their numbers, if that is sure or was asked for."""
    bare = texts if starts or choices.keep_numbers else numbering.stripped(texts)
    if bare is texts and choices.keep_numbers is False:
        bare = numbering.on_request(texts, starts)
    if bare is not texts:
        notes["numbering"] = []
    elif numbering.on_request(texts, starts) is not texts:
        notes["numbered"] = []
    return bare


def _guess(
    lines: Lines, named: Separator | None, choices: Choices, notes: Notes
) -> tuple[Lines, Guess]:
    if named:
        return lines, Guess(named)
    guess = guessing.guess(lines.values())
    if (layout := layouts.layout(lines, guess)) != guess.separator:
        return lines, Guess(layout)
    if choices.separator in (None, TAB) and (typed := layouts.typed_among_pasted(lines)):
        notes["typed"] = [range(number, number + 1) for number in typed]
        return lines | typed, Guess(TAB)
    return lines, guess


def _table(
    lines: Lines, separator: Separator, plain: Plain, choices: Choices, notes: Notes
) -> Table:
    mark = separator.unwrapped
    if separator == LINES:
        table = layouts.card_per_line(lines)
    elif separator.wraps:
        table = layouts.wrapped(rows.split(lines, mark, choices.split_once))
        if joined := [row.lines[1:] for row in table if len(row.lines) > 1]:
            notes["joined"] = joined
    else:
        table = rows.split(lines, mark, choices.split_once)
    if not choices.keep_markup and (bare := markup.taken_off(table, mark, plain.is_html)) != table:
        table, notes["markup"] = bare, []
    table = [Row(n, [c and tidy(c) for c in cells[:MAX_COLUMNS]], odd) for n, cells, odd in table]
    table = [row for row in table if any(row.cells)]
    has_many = any(sum(map(bool, row.cells)) > 2 for row in table)
    if has_many and mark not in (NONE, TAB, BAR):
        notes["many-cells"] = []
    # People may type several tabs to line cards up. A spreadsheet has tabs at the row's end too.
    gaps = sum(bool(cells[2:] and cells[-1]) for _, cells, _ in table)
    padded = any(cells[1:] and cells[1] and not cells[-1] for _, cells, _ in table)
    if mark == TAB and gaps > 1 and not (padded or has_many):
        return [row._replace(cells=[*filter(None, row.cells)]) for row in table]
    return table


def _headed(table: Table, plain: Plain, notes: Notes) -> tuple[Row, Table]:
    """Return the header and the other rows, without titles above it and repeats of it."""
    marked = [n for n, row in enumerate(table) if row.lines.start in (0, *plain.headers)]
    top = marked[0] if marked else headers.find([row.cells for row in table[:50]])
    if top is None:
        return _NO_ROW, table
    body = []
    for index, row in [*enumerate(table)][not table[0].lines.start :]:  # Line 0 is not shown.
        if index in marked or headers.repeats(row.cells, table[top].cells):
            notes.setdefault("header", []).append(row.lines)
        elif index < top:
            notes.setdefault("title", []).append(row.lines)
        else:
            body.append(row)
    return table[top], body


def _collect(
    table: Table,
    is_table: bool,
    tables: list[list[int]],
    typed: Lines,
    choices: Choices,
    notes: Notes,
) -> tuple[list[Texts], list[list[str]]]:
    """Return the pairs in these columns, and the unused cells beside each."""
    widths = Counter(len(row.cells) for row in table if len(row.cells) > 1)
    usual = min(widths, key=lambda width: (-widths[width], width), default=1)
    used = {index for chosen in tables for index in chosen}
    source, target = choices.readings or (None, None)
    starts = {index: typed[row.lines.start] for index, row in enumerate(table)}
    found: dict[frozenset[str], tuple[Texts, list[str]]] = {}
    for chosen in tables:
        left, right = ({n: r.cells[i] for n, r in enumerate(table) if r.cells[i:]} for i in chosen)
        # Never remove two numbers from the start of a line.
        if chosen[0] or "numbering" not in notes:
            left = _unnumbered(left, choices, notes, starts)
        right = _unnumbered(right, choices, notes, starts) if used - {chosen[0]} else left
        for index, (lines, cells, doubtful) in enumerate(table):
            first, second = left.get(index, ""), right.get(index, "")
            others = [cell for i, cell in enumerate(cells) if cell and i not in used]
            if tables[1:] and not (first or second):
                continue  # Another table is longer than this one.
            if is_lone := bool(first) + bool(second and len(used) > 1) + len(others) == 1:
                first = second = first or second or others.pop()
            if source is not None and not is_lone and (reading := "".join(cells[source:][:1])):
                others.remove(reading)
                first = markup.with_note(first, reading) if target == chosen[0] else first
                second = markup.with_note(second, reading) if target == chosen[1] else second
            note: Note | None = None
            if has_extra := bool(others) and usual == 2 > max(used) and not is_table:
                notes["extra-cells"] = []
            if doubtful or has_extra or not (first and second):
                note = "unclear"
            elif max(len(first), len(second)) > MAX_CHARACTERS:
                note = "too-long"
            else:
                note = "repeat" if (key := frozenset((first, second))) in found else None
                found.setdefault(key, ((first, second), others))
                note = "lone" if is_lone and len(used) > 1 else note
            if note:
                notes.setdefault(note, []).append(lines)
    if len(found) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    return [pair for pair, _ in found.values()], [others for _, others in found.values()]

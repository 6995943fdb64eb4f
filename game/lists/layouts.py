"""Reads lists with an unusual layout, such as a pair on two lines or all pairs on one."""

import re

from game.lists import rows
from game.lists.guessing import QUOTED, Guess, finder, guess
from game.lists.lines import Lines, share
from game.lists.rows import Row
from game.lists.separators import LINES, NONE, NOT_LATIN, SIGNS, TAB, Separator

# This finds a tab between two texts, in a line that is not a row of a CSV file.
_PASTED = re.compile(rf"^(?!.*\D[,;]\S).*[^\s{SIGNS}] *\t+ *[^\s{SIGNS}]")
_LABEL = re.compile(r"\s*\**([^\W\d]{1,12}(?= ?\d*\**[:：])|[A-Z]) ?\d*\**[:.)：]\**\s*(?=\S)")


def unfolded(text: str, separator: Separator | None = None) -> str:
    """If nearly all of a text is on one line, split that line into rows or words."""
    line = max(text.split("\n"), key=len)
    if 4 * len(line) <= 3 * len(text) and text.strip().count("\n") > 1:
        return text
    best, _share, rival = guess([line])
    for candidate in (each for each in (Separator(";"), best, rival) if each and each.is_delimiter):
        end = candidate.sign
        pieces = re.findall(f'(?:"[^"]{{0,300}}+"|[^{end}])++', line.rstrip(end + " "))
        if candidate == separator or len(pieces) < 3:
            continue
        between, part, _rival = guess(pieces)
        if part > 1 / 2 and part * len(pieces) >= 2.5:
            is_row = finder(between)  # Any other piece is the end of the card before it.
            joined = "".join(("\n" if is_row(each[:300]) else end) + each for each in pieces)
            return text.replace(line, joined[1:])
        if candidate == best and not (rival or guess(text.replace(line, "").split("\n")).share):
            return text.replace(line, "\n".join(map(str.strip, pieces)))
    return text


def typed_among_pasted(lines: Lines) -> Lines:
    """Return the pairs that were typed among pasted spreadsheet rows, rewritten with tabs."""
    pasted = [n for n, s in lines.items() if "\t" in s and _PASTED.match(QUOTED.sub("x", s)[:300])]
    table = rows.split(lines, TAB) if pasted else []
    typed = {at[0]: lines[at[0]] for at, cells, _ in table if len(at) == len(cells) == 1}
    if len(above := [number for number in typed if number < pasted[0]]) < 3:  # They may be titles.
        typed = {number: line for number, line in typed.items() if number not in above}
    found = {
        row.lines.start: "\t".join(map(rows.for_tabs, row.cells))
        for row in rows.split(typed, guess(typed.values()).separator)
        if len(row.cells) == 2 and not (row.doubtful or row.lines[1:])
    }
    return found if 2 * (len(found) + len(pasted)) > len(lines) else {}


def layout(lines: Lines, guessed: Guess) -> Separator:
    """Return the guessed separator, unless the layout shows that a pair takes several lines."""
    texts, blocks = [*lines.values()], _blocks(lines)
    if len(texts) < 5:
        return guessed.separator
    if _labels(texts):
        return LINES
    if guessed.separator != NONE and len(blocks) > 2:
        is_pair = finder(guessed.separator)
        split = [[bool(is_pair(lines[number][:300])) for number in block] for block in blocks]
        split = split[not any(split[0]) :]  # The first block may be a title.
        if all(block[0] and not any(block[1:]) for block in split) and max(map(len, split)) > 1:
            return guessed.separator._replace(wraps=True)
    in_twos = len(blocks) > 2 and 5 * sum(len(block) == 2 for block in blocks) > 3 * len(blocks)
    is_open = guessed.share < 3 / 4 and guessed.separator != TAB
    return LINES if is_open and (in_twos or _alternates(texts)) else guessed.separator


def card_per_line(lines: Lines) -> list[Row]:
    """Pair each line with the next. In short blocks, pair the first line with all the rest."""
    labels, blocks = _labels([*lines.values()]), _blocks(lines)
    cards = {n: _LABEL.sub("", s, 1) if _label(s) in labels else s for n, s in lines.items()}
    usual = sorted(map(len, blocks))[len(blocks) // 2] if blocks else 0
    if labels:
        blocks = _cut([*lines], {n for n, line in lines.items() if _label(line) == labels[0]})
    elif usual == 1 or len(blocks) == 1:
        blocks = _cut([*lines], {*[*lines][::2]})
    elif usual > 3:
        blocks = _cut([*lines], {number for block in blocks for number in block[::2]})
    return [
        Row(range(first, max([first, *rest]) + 1), [cards[first], " ".join(cards[n] for n in rest)])
        for first, *rest in blocks
    ]


def wrapped(table: list[Row]) -> list[Row]:
    """Return the rows, with each one-cell line joined to the pair just above it."""
    joined: list[Row] = []
    for row in table:
        last = joined[-1] if joined else row
        if not row.cells[1:] and last.cells[1:] and last.lines.stop == row.lines.start:
            cells = [*last.cells[:-1], f"{last.cells[-1][:1000]} {row.cells[0]}"]
            joined[-1] = Row(range(last.lines.start, row.lines.stop), cells, last.doubtful)
        else:
            joined.append(row)
    return joined


def _blocks(lines: Lines) -> list[list[int]]:
    return _cut([*lines], {number for number in lines if number - 1 not in lines})


def _cut(numbers: list[int], starts: set[int]) -> list[list[int]]:
    blocks: list[list[int]] = []
    for number in numbers:
        if number in starts or not blocks:
            blocks.append([])
        blocks[-1].append(number)
    return blocks


def _label(line: str) -> str:
    return label[1].casefold() if (label := _LABEL.match(line)) else ""


def _labels(texts: list[str]) -> list[str]:
    """Return the two labels, such as "Q:" and "A:", that alternate on most lines."""
    found = [*filter(None, map(_label, texts[:40]))]
    turns = sum(label == found[index % 2] for index, label in enumerate(found))
    takes_turns = len({*found[:2]}) == 2 and turns > 3 and 3 * turns > 2 * len(texts[:40])
    return found[:2] if takes_turns else []


def _alternates(texts: list[str]) -> bool:
    """Return whether every other line is a question, or is in another alphabet."""
    for sign in r"[?？؟]\W*$", f"^[^A-Za-z]*[{NOT_LATIN}]":
        first, second = (share(sign, [s[:200] for s in texts[start:40:2]]) for start in (0, 1))
        if first - second > 2 / 3 or (second - first > 2 / 3 and len(texts) % 2 == 0):
            return True
    return False

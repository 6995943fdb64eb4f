"""Reads lists in which a pair takes more than one line."""

import re

from game.lists import rows
from game.lists.guessing import Guess, finder
from game.lists.lines import Lines
from game.lists.markup import markdown_text
from game.lists.rows import Row
from game.lists.separators import LINES, NONE, NOT_LATIN, WRAPPED

_LABEL = re.compile(r"\s*\**([^\W\d]{1,12}(?= ?\d*\**[:：])|[A-Z]) ?\d*\**[:.)：]\**\s*(?=\S)")


def layout(lines: Lines, guessed: Guess) -> str:
    """Return the guessed separator, unless blank lines or a rhythm show that pairs span lines."""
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
            return WRAPPED + guessed.separator
    in_twos = len(blocks) > 2 and 5 * sum(len(block) == 2 for block in blocks) > 3 * len(blocks)
    is_open = guessed.share < 3 / 4 and guessed.separator != "\t"
    return LINES if is_open and (in_twos or _alternates(texts)) else guessed.separator


def card_per_line(lines: Lines) -> list[Row]:
    """Return each line paired with the next, or with the rest of its block if those are short."""
    labels, blocks = _labels([*lines.values()]), _blocks(lines)
    cards = {number: _card(line, labels) for number, line in lines.items()}
    usual = sorted(map(len, blocks))[len(blocks) // 2] if blocks else 0
    if labels:
        blocks = _cut([*lines], {n for n, line in lines.items() if _label(line) == labels[0]})
    elif usual == 1 or len(blocks) == 1:
        blocks = _twos([*lines])
    elif usual > 3:
        blocks = [two for block in blocks for two in _twos(block)]
    return [
        Row(range(first, max([first, *rest]) + 1), [cards[first], " ".join(cards[n] for n in rest)])
        for first, *rest in blocks
    ]


def wrapped(lines: Lines, separator: str) -> list[Row]:
    """Return the rows, with each lone line joined to a pair that stands right above it."""
    joined: list[Row] = []
    for row in rows.split(lines, separator):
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


def _twos(numbers: list[int]) -> list[list[int]]:
    return _cut(numbers, {*numbers[::2]})


def _label(line: str) -> str:
    return label[1].casefold() if (label := _LABEL.match(line)) else ""


def _labels(texts: list[str]) -> list[str]:
    """Return the two labels, such as "Q:" and "A:", that take turns on most lines."""
    found = [*filter(None, map(_label, texts[:40]))]
    turns = sum(label == found[index % 2] for index, label in enumerate(found))
    takes_turns = len({*found[:2]}) == 2 and turns > 3 and 3 * turns > 2 * len(texts[:40])
    return found[:2] if takes_turns else []


def _card(line: str, labels: list[str]) -> str:
    return markdown_text(_LABEL.sub("", line, 1) if _label(line) in labels else line)


def _alternates(texts: list[str]) -> bool:
    """Return whether every other line is a question, or is in another alphabet."""
    for sign in r"[?？؟]\W*$", f"^[^A-Za-z]*[{NOT_LATIN}]":
        has = [bool(re.search(sign, text[:200])) for text in texts[:40]]
        first, second = (sum(half) / len(half) for half in (has[::2], has[1::2]))
        if first - second > 2 / 3 or (second - first > 2 / 3 and len(texts) % 2 == 0):
            return True
    return False

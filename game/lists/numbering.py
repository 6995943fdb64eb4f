"""Removes a list's bullets and numbers. "1. Mai" and "- 5" are cards, so they stay."""

import re
from collections.abc import Iterable
from itertools import pairwise

from game.lists.guessing import guess
from game.lists.lines import Lines, share
from game.lists.separators import SIGNS

Found = dict[int, re.Match[str]]

# Word's bullets are letters in fonts of symbols, such as "o" and "§", with a tab after them.
_BULLET = r"([-*+–—](?=\s)|[•·◦▪●○■➢✓‣・\uf020-\uf0ff]|[o§Øüv](?=\t[^\t]*$|  ))(?: \[[ xX]\] )?"
_DOTTED = r"\(?(\d{1,5}|[a-zA-Z](?=[.)]+\s))[.)．]{1,2}+(?:-?+(?!\d)|(?=\s))"
_LOOSE = r"(\d{1,5})(?: ?[-–—:、](?!\s*\d)| *[\t,;|]| (?= *[^\W\d]{2}))"
# This finds numbering of any kind, for "Take off the numbers". The second group is the punctuation.
_ANY = (
    r"[(\[#]?(\d{1,5}(?:\.\d+)*+|(?i:[a-z]|[ivxl]{2,7})(?=[.)]+\s))"
    r"(?:([.)\]．°º]++-?+| ?[-–—:、](?!\s*\d))|(?!\t.*\t)\s++(?![\d+×*/÷]|x ))"
)


def stripped(lines: Lines) -> Lines:
    """Return the lines without a bullet that repeats, or numbers that count up by one."""
    bullets = _found(_BULLET, lines)
    if len(bullets) > len(lines) / 2 > len({match[1] for match in bullets.values()}) - 1:
        lines = _without(bullets, lines)
    for marker in _DOTTED, _LOOSE:
        if (found := _found(marker, lines)) and _count(found) and _leave_cards(found, marker):
            return _without(found, lines)
    return lines


def on_request(texts: Lines, starts: Lines | None = None) -> Lines:
    """Remove numbering of any kind from lines. With `starts`, remove it from the cells of a column.

    `starts` has each cell's whole line. A cell loses a number if its line begins with the same one,
    or if the numbers count up as "1." and "2." do. So "7 days" stays.
    """
    found = _found(_ANY, texts)
    marked = {key: match for key, match in found.items() if match[2] or "." in match[1]}
    found = marked if 2 * len(marked) > len(found) else found
    if found and starts:
        own = _found(f'"?{_ANY}', starts)
        is_repeat = 2 * sum(n in own and own[n][1] == m[1] for n, m in found.items()) > len(found)
        if not (is_repeat or (found is marked and counts_up(m[1] for m in found.values()))):
            return texts
    return _without(found, texts) if found else texts


def counts_up(marks: Iterable[str]) -> bool:
    """Return whether marks such as "9", "2.10" or "j)" mostly go up by one, or start again."""
    ends = (end for mark in marks for end in re.findall(r"\d{1,9}|\w", mark)[-1:])
    numbers = [int(end) if end.isdecimal() else ord(end.lower()[0]) - 96 for end in ends]
    steps = [after - before for before, after in pairwise(numbers) if not before > after == 1]
    return 2 * steps.count(1) > len(steps)


def _found(marker: str, lines: Lines) -> Found:
    """Return the markers if most pairs have one. A pair on two lines has only one marker."""
    pattern = re.compile(rf"\s*+(?:{marker})\s*+(?![,;]|[{SIGNS}]\s|$)")
    found = {number: match for number, line in lines.items() if (match := pattern.match(line))}
    return found if (3 if len(found) > 2 else 2) * len(found) > len(lines) else {}


def _without(found: Found, lines: Lines) -> Lines:
    return lines | {number: match.string[match.end() :] for number, match in found.items()}


def _count(found: Found) -> bool:
    """Return whether the numbers mostly go up by one, and the cards still differ without them."""
    if {match[1] for match in found.values()} == {"1"} and not 1 < len(found) <= 12:
        return True  # Markdown may number every item 1. But "1. Mai" and "1. Juni" are cards.
    cards = {re.split("[\t,;=:|–—]| - ", rest)[0] for rest in _without(found, {}).values()}
    return counts_up(match[1] for match in found.values()) and 2 * len(cards) > len(found)


def _leave_cards(found: Found, marker: str) -> bool:
    """Return False if the number is itself a card, as in "1.<tab>first" and "1914 - war"."""
    first, rests = next(iter(found.values())), [*_without(found, {}).values()]
    if marker == _DOTTED and not all("\t" in match[0] for match in found.values()):
        return True
    end = first[0].rstrip(" ")[-1]
    separator, part, _rival = guess(rests := [rest.rstrip(end) for rest in rests])
    if marker == _LOOSE and end in "\t,;|":  # Among several columns, `columns` finds the two.
        has_more = separator.is_delimiter or share(re.escape(end), rests) > 1 / 2
        return part > 2 / 3 and len(first[1]) < 4 and not has_more
    # In a list of up to twelve lines, the numbers may be part of the cards: "1 egg", "2 figs".
    return part > 1 / 2 and len(first[1]) < 4 and not (end.isdecimal() and len(found) <= 12)

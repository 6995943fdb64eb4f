"""Takes the bullets and numbers off a list's lines. "1. Mai" and "- 5" are cards, and stay."""

import re
from collections.abc import Callable
from itertools import pairwise

from game.lists.guessing import guess
from game.lists.lines import Lines
from game.lists.separators import is_delimiter

Found = list[re.Match[str]]

_BULLET = r"[-*+–—]\s+(?:\[[ xX]\] )?|[•·◦▪●‣・\uf0b7]"
_DOTTED = r"\(?(\d{1,5}|[a-zA-Z](?=[.)]\s))(?:[.)．]-?(?!\d)|[.)](?=\s))"
_DASHED = r"(\d{1,5}) ?[-–—:、](?!\s*\d)"
_SPACED = r"(\d{1,5}) (?= *[^\W\d]{2})"
_COLUMN = r"(\d{1,5}) *[\t,;|]"
_MONTHS = 12  # A list of no more lines than this may be of dates, clock times or things to count.


def stripped(lines: Lines) -> Lines:
    lines = _without(
        lines, _BULLET, lambda found: 2 * len(found) > len(lines) and _leaves_a_card(found)
    )
    for marker, is_numbering in (
        (_DOTTED, _leaves_a_card),
        (_DASHED, _leaves_pairs),
        (_SPACED, lambda found: len(found) > _MONTHS and _leaves_pairs(found)),
        (_COLUMN, _leaves_typed_pairs),
    ):
        if (bare := _without(lines, marker, is_numbering)) is not lines:
            return bare
    return lines


def _without(lines: Lines, marker: str, is_meant: Callable[[Found], bool]) -> Lines:
    pattern = re.compile(rf"\s*+(?:{marker})\s*+(?=[^,;])")
    matches = {number: match for number, line in lines.items() if (match := pattern.match(line))}
    found = [*matches.values()]
    # A list with a card on each line numbers only half of them.
    is_common = 2 * len(found) > len(lines) or (len(found) > 2 and 3 * len(found) > len(lines))
    if is_common and (not pattern.groups or _counts(found)) and is_meant(found):
        return lines | {number: _rest(match) for number, match in matches.items()}
    return lines


def _counts(found: Found) -> bool:
    """Return whether the numbers mostly go up by one, before texts that differ without them."""
    numbers = [int(m[1]) if m[1].isdecimal() else ord(m[1].lower()) - ord("a") + 1 for m in found]
    if {*numbers} == {1} and (len(numbers) == 1 or len(numbers) > _MONTHS):
        return True  # Markdown lets every item have the number 1.
    steps = [after - before for before, after in pairwise(numbers) if not before > after == 1]
    cards = {re.split("[\t,;=:|–—]| - ", _rest(match), maxsplit=1)[0] for match in found}
    return 2 * steps.count(1) > len(steps) and 2 * len(cards) > len(found)


def _leaves_a_card(found: Found) -> bool:
    """Return False for "1.<tab>first", where nothing is left to pair with but the number."""
    return not all("\t" in match[0] for match in found) or _leaves_pairs(found)


def _leaves_pairs(found: Found) -> bool:
    return not _are_years(found) and guess(map(_rest, found)).share > 1 / 2


def _leaves_typed_pairs(found: Found) -> bool:
    """Return whether one column follows, with pairs in it. Among more, `columns` finds the two."""
    delimiter = found[0][0].rstrip(" ")[-1]
    rests = [_rest(match).rstrip(delimiter) for match in found]
    separator, share, _rival = guess(rests)
    has_more = 2 * sum(delimiter in rest for rest in rests) > len(rests)
    return share > 2 / 3 and not (is_delimiter(separator) or has_more or _are_years(found))


def _are_years(found: Found) -> bool:
    return bool(re.match(r"\s*\d{4}", found[0][0]))


def _rest(match: re.Match[str]) -> str:
    return match.string[match.end() :]

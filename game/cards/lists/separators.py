"""Lists what can stand between two cards, and works out which of those a list uses."""

import re
from collections import Counter
from typing import NamedTuple

# Spreadsheets write the first three, best first. Arabic and Japanese keyboards write the others.
DELIMITERS = "\t;,؛،；，、"
_SPACED_DASH = r"(?<=[^\d ]) +[-–—]+ |(?<=\d) +[-–—]+ (?! *\d)"
_CLOSE_DASH = r"(?:(?<=[^\d ])[–—]|(?<=\d)[–—](?!\d))(?!.{0,60} [-–—] )"
# People type these. The first pattern finds the mark where it surely separates, which is not
# in "T-shirt", "9:00" or "7 - 2". Later ones are for lines of such a list that it does not split.
MARKS = {
    "|": [r"(?<!\\)\|"],
    "→": [r"→|--?>|=>"],
    "=": [r"(?<![<>!=])=(?!=)"],
    "-": [f"{_SPACED_DASH}|{_CLOSE_DASH}", " [-–—]+ ", " [-–—]+|[-–—] |[–—]"],
    ":": [r"(?<!\d)::?(?!//)|:(?!\d|//)|："],
    "#": [r"(?<=[^#])#+"],
}
# A space and a bare hyphen are never guessed, but the player may choose them.
ON_REQUEST = {" ": [r" {2,}|\t", " "], "‐": ["-"]}
PATTERNS = {
    separator: [re.compile(pattern) for pattern in patterns]
    for separator, patterns in (MARKS | ON_REQUEST).items()
}
NONE = ""  # Each line is one card.
ALL = (*DELIMITERS, *PATTERNS, NONE)

_QUOTED = re.compile(f'(?<![^\n |{DELIMITERS}])"[^"]*(?:""[^"]*)*"')
_SAMPLE = 500  # The guess looks at so many lines, spread over the list.


class Guess(NamedTuple):
    separator: str
    rival: str | None  # This is another separator that fits as many lines.


def guess(lines: list[str]) -> Guess:
    """Return the separator that splits the most lines. One inside quotation marks is only text."""
    bare = [line.strip() for line in _QUOTED.sub("x", "\n".join(lines)).split("\n")]
    bare = [line[:300] for line in bare if line.strip(DELIMITERS)]
    sample = bare[:: 1 + len(bare) // _SAMPLE]
    fits = {delimiter: sum(delimiter in line for line in sample) for delimiter in DELIMITERS}
    for mark in MARKS:
        count = sum(bool(PATTERNS[mark][0].search(line.strip(mark))) for line in sample)
        # With fewer, it is a list of lone cards.
        fits[mark] = count if 3 * count > len(sample) else 0
    most = max(fits.values())
    tied = [separator for separator, count in fits.items() if count == most]
    if not most:
        return Guess(NONE, None)
    if tied[0] == "\t":  # No card holds a tab.
        return Guess("\t", None)
    best, *others = sorted(tied, key=lambda separator: _doubt(separator, sample))
    return Guess(best, others[0] if others else None)


def _doubt(separator: str, sample: list[str]) -> tuple[bool, bool, bool]:
    """Return a key that sorts the likelier of two separators first.

    A delimiter comes before a mark. Of two delimiters, the one that gives even rows comes first,
    and then the one with no space after it.
    """
    if separator not in DELIMITERS:
        return True, False, False
    widths = Counter(line.count(separator) for line in sample if separator in line)
    prose = sum(f"{separator} " in line for line in sample)
    return False, len(widths) > 1, 2 * prose > widths.total()

"""Lists what can stand between two cards."""

import re
from functools import lru_cache

# Spreadsheets write the first three, best first. Arabic and Japanese keyboards write the others.
DELIMITERS = "\t;,؛،；，、"
NONE = ""  # Each line is one card, which pairs with itself.
GAP = "gap"  # This is several spaces, or one where the alphabet changes.
LINES = "lines"  # Each line is one card, which pairs with the next.
WRAPPED = "wrapped "  # This goes before a separator, whose second card may run on to more lines.
TYPED = "typed "  # This goes before a separator that the player has typed, which means just itself.

SIGNS = ",;:=|→–—-"  # Beside one of these, a tab is only a space, and a bullet is a card.
NOT_LATIN = "\u0370-\u1dff\u3040-\ud7af"
_SPACED_DASH = r"(?<=[^\d ]) +[-–—]+ |(?<=\d) +[-–—]+ (?! *\d)"
_CLOSE_DASH = r"(?:(?<=[^\d ])[–—]|(?<=\d)[–—](?!\d))(?!.{0,60} [-–—] )"
_LOOSE_DASH = f" [-–—]+|[-–—] |[–—]|(?<=[a-z])-(?=[{NOT_LATIN}])|(?<=[{NOT_LATIN}])-(?=[a-zA-Z])"
_ARROW, _EQUALS = r"→|<?(?:--?|==?)>", r"(?<![<>!=:])=(?![=>])"
_NEW_ALPHABET = (
    rf"(?<=[A-Za-zÀ-ɏ.?!)\]]) (?=[a-z.&(]{{0,12}}[{NOT_LATIN}])"
    rf"|(?:(?<=[{NOT_LATIN}])|(?<=[{NOT_LATIN}][.?!)])) (?=[A-Za-zÀ-ɏ])"
)
# People type these. The first pattern finds the mark where it surely separates, which is not
# in "T-shirt", "9:00" or "7 - 2". Later ones are for lines of such a list that it does not split.
MARKS = {
    "|": [r"(?<!\\)\|"],
    "→": [_ARROW, _EQUALS],
    "=": [_EQUALS, _ARROW],
    "-": [f"{_SPACED_DASH}|{_CLOSE_DASH}", " [-–—]+ ", _LOOSE_DASH],
    ":": [r"(?<!\d):(?:[:=]|-(?= ))?(?!//)|:(?!\d|//)|："],
    "#": [r"(?<=[^#])#+"],
}
# A space and a bare hyphen are never guessed, but the player may choose them.
ON_REQUEST = {" ": [r" {2,}|\t", _NEW_ALPHABET, " "], "‐": ["-"]}
ALL = (*DELIMITERS, *MARKS, *ON_REQUEST, LINES, NONE)
_KNOWN = MARKS | ON_REQUEST | {GAP: ON_REQUEST[" "][:2]}


@lru_cache
def patterns(mark: str) -> list[re.Pattern[str]]:
    """Return the ways to find a mark, best first. It may be one that a list has made up."""
    run = re.escape(mark.removeprefix(TYPED)) + "+"
    bare = rf"\b{run}\b" if re.fullmatch(f"{TYPED}[a-z]+", mark) else run  # "is" is in "fish".
    return [re.compile(pattern) for pattern in _KNOWN.get(mark, [f" {run} ", bare])]


def is_delimiter(separator: str) -> bool:
    return len(separator) == 1 and separator in DELIMITERS

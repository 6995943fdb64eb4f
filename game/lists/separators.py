"""Lists what can stand between two cards."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

# Spreadsheets write the first three, best first. Arabic and Japanese keyboards write the others.
DELIMITERS = "\t;,؛،；，、"


class Separator(NamedTuple):
    sign: str = ""
    # A "usual" sign has rules, so that "-" does not split "T-shirt". A "typed" one has none.
    kind: Literal["usual", "typed", "gap", "lines"] = "usual"
    wraps: bool = False  # The second card may continue on the lines below.

    @property
    def is_delimiter(self) -> bool:
        return self.kind == "usual" and len(self.sign) == 1 and self.sign in DELIMITERS

    @property
    def is_mark(self) -> bool:
        return self.kind == "usual" and self.sign in MARKS

    @property
    def unwrapped(self) -> "Separator":
        return self._replace(wraps=False)


TAB, BAR = Separator("\t"), Separator("|")
NONE = Separator()  # Each line is one card, which pairs with itself.
GAP = Separator(kind="gap")  # This is several spaces, or one space where the alphabet changes.
LINES = Separator(kind="lines")  # Each line is one card, which pairs with the next line.

SIGNS = ",;:=|→–—-"  # Next to one of these, a tab counts as a space, and a bullet is a card.
NOT_LATIN = "\u0370-\u1dff\u3040-\ud7af"
_SPACED_DASH = r"(?<=[^\d ]) +[-–—]+ |(?<=\d) +[-–—]+ (?! *\d)"
_CLOSE_DASH = r"(?:(?<=[^\d ])[–—]|(?<=\d)[–—](?!\d))(?!.{0,60} [-–—] )"
_LOOSE_DASH = f" [-–—]+|[-–—] |[–—]|(?<=[a-z])-(?=[{NOT_LATIN}])|(?<=[{NOT_LATIN}])-(?=[a-zA-Z])"
_ARROW, _EQUALS = r"→|<?(?:--?|==?)>", r"(?<![<>!=:])=(?![=>])"
_NEW_ALPHABET = (
    rf"(?<=[A-Za-zÀ-ɏ.?!)\]]) (?=[a-z.&(]{{0,12}}[{NOT_LATIN}])"
    rf"|(?:(?<=[{NOT_LATIN}])|(?<=[{NOT_LATIN}][.?!)])) (?=[A-Za-zÀ-ɏ])"
)
# People type these marks. The first pattern finds a mark where it surely separates two cards, and
# so not in "T-shirt", "9:00" or "7 - 2". The other patterns are tried if that does not split a
# line.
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
ALL = (*map(Separator, (*DELIMITERS, *MARKS, *ON_REQUEST)), LINES, NONE)
_KNOWN = {Separator(sign): ways for sign, ways in (MARKS | ON_REQUEST).items()}
_KNOWN[GAP] = ON_REQUEST[" "][:2]


@lru_cache
def patterns(separator: Separator) -> list[re.Pattern[str]]:
    """Return the ways to find a separator, best first. Its sign may be any text."""
    run = re.escape(separator.sign) + "+"
    is_word = separator.kind == "typed" and re.fullmatch("[a-z]+", separator.sign)
    bare = rf"\b{run}\b" if is_word else run  # A typed "is" must not split "fish".
    return [re.compile(pattern) for pattern in _KNOWN.get(separator, [f" {run} ", bare])]

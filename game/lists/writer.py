"""Writes pairs as a word list, for the box to show."""

import re
from collections.abc import Sequence

from game.lists.rows import in_quotes
from game.lists.separators import DELIMITERS

_SPECIAL = re.compile(f'["|{DELIMITERS}]|^(sep=|[-#*+–—•·◦▪●‣・`~_]|===|\\(?\\d+[.)．])')
_MARK = re.compile("[-–—=:：#→]")


def write(pairs: Sequence[tuple[str, str]], quote_all: bool = False) -> str:
    """Return a list with commas, to which rows from a spreadsheet can be added."""
    are_lone = all(first == second for first, second in pairs)

    def quoted(text: str) -> str:
        is_special = quote_all or _SPECIAL.search(text) or (are_lone and _MARK.search(text))
        return in_quotes(text) if is_special else text

    return "\n".join(", ".join(map(quoted, pair[: 1 if are_lone else 2])) for pair in pairs)

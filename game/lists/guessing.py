"""Works out which separator a list uses: the one that splits most of its lines."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.lists.separators import DELIMITERS, GAP, MARKS, NONE, is_delimiter, patterns

_SAMPLE = 300  # The guess looks at so many lines, spread over the list, and so much of each.
_NEARLY = 0.9  # A separator that fits this share of the best one's lines may be the right one.
_QUOTED = re.compile(f'(?<![^\n |{DELIMITERS}])"[^"]*+(?:""[^"]*+)*+"')
_MARKUP = re.compile(r"</?[a-z]+(?: [^<>=]*=[^<>]*)?/?>|&#?\w+;|\[sound:[^][]*\]|\*\*(?=\S)|`")
_SYMBOLS = r"\-#$%&*+/:<=>@\\^_~¦§·\u2011-\u2015•…\u2190-\u2bff＝／｜～－"
# This finds a mark of the list's own. It is not a hyphen, an "and", or a sign in a sum.
_MADE_UP = re.compile(
    rf"(?:[^\s\d.{_SYMBOLS}]\.? *|\d *(?=[{_SYMBOLS}]++ *+\D))"
    rf"(?![-&+^][^{_SYMBOLS}])([{_SYMBOLS}]++|\.\.\.)(?= *\S)"
)


class Guess(NamedTuple):
    separator: str
    share: float = 0  # It splits this share of the lines.
    rival: str | None = None  # This is another separator that fits as well.


def guess(lines: Iterable[str]) -> Guess:
    if not any(sample := _sample(lines)):  # An empty list need not compile every pattern.
        return Guess(NONE)
    shares = {mark: _share(sample, finder(mark)) for mark in (*DELIMITERS, *MARKS)}
    if shares["\t"] >= 1 / 2:  # Hardly any card holds a tab.
        return Guess("\t", shares["\t"])
    fits = {mark: share for mark, share in shares.items() if _is_enough(mark, share, sample)}
    most = max(fits.values(), default=0)
    unusual = max(_unusual(sample), key=lambda each: each.share)
    if _NEARLY * unusual.share > max(most, 1 / 2):
        return unusual
    if not fits:
        # A spreadsheet's rows have their delimiter even where the second cell is empty.
        kept = (mark for mark in DELIMITERS if _share(sample, re.compile(mark).search) > 1 / 2)
        return Guess("\t" if shares["\t"] else next(kept, NONE))
    close = [mark for mark, share in fits.items() if share >= _NEARLY * most]
    best, *others = sorted(close, key=lambda mark: _doubt(mark, fits[mark], sample))
    return Guess(best, fits[best], others[0] if others else None)


def finder(separator: str) -> Callable[[str], object]:
    """Return a test of whether a separator stands between two texts in a line."""
    if separator == "\t":
        return re.compile(r"[^,\s] *\t+ *\S").search
    if is_delimiter(separator):
        return lambda line: separator in line.strip(separator + " ")
    found = patterns(separator)[: 1 if separator in MARKS else None]
    ends = separator if separator in MARKS else ""
    return lambda line: any(pattern.search(line.strip(ends)) for pattern in found)


def unfolded(text: str) -> str:
    """Return the text with a line for each row, if it is an export with semicolons between them."""
    line = max(text.split("\n"), key=len)
    if 4 * len(line) <= 3 * len(text) or _bare(line[:5000]).count(";") < 2:
        return text
    pieces = [piece for piece in line[:50_000].split(";") if piece.strip()]
    separator, share, _rival = guess(pieces)
    if share <= 1 / 2 or share * len(pieces) < 2.5:
        return text
    is_row = finder(separator)  # Any other piece is the end of the card before it.
    first, *others = line.rstrip("; ").split(";", 20_000)
    rows = (("\n" if is_row(piece[:_SAMPLE]) else ";") + piece for piece in others)
    return text.replace(line, first + "".join(rows))


def _bare(text: str) -> str:
    """Return the text without quoted cards and markup, in which no separator counts."""
    return _MARKUP.sub("x", _QUOTED.sub("x", text))


def _sample(lines: Iterable[str]) -> list[str]:
    bare = _QUOTED.sub("x", "\n".join(lines)).split("\n")
    return [_bare(line[:_SAMPLE]).strip() for line in bare[:: 1 + len(bare) // _SAMPLE]]


def _share(lines: list[str], test: Callable[[str], object]) -> float:
    return sum(map(bool, map(test, lines))) / max(1, len(lines))


def _is_enough(separator: str, share: float, sample: list[str]) -> bool:
    """Return whether a separator splits so many lines that the others must be lone cards."""
    if separator in MARKS:
        return share > 1 / 3
    # A comma in a few phrases is punctuation. Among single words, it marks the pairs.
    others = [line for line in sample if separator not in line]
    return share >= 1 / 2 or (share >= 1 / 3 and _share(others, re.compile(" ").search) <= 1 / 2)


def _unusual(sample: list[str]) -> list[Guess]:
    """Return the separators that are taken only if no usual one comes near them."""
    sure, _spaced, loose = patterns("-")
    dashed = _share(sample, lambda s: sure.search(s) or loose.search(re.sub(r"\d\W+\d", "", s)))
    runs = Counter(run for line in sample for run in dict.fromkeys(_MADE_UP.findall(line)))
    made_up = [Guess(run, count / len(sample)) for run, count in runs.most_common(1)]
    return [*made_up, Guess("-", dashed), Guess(GAP, _share(sample, finder(GAP)))]


def _doubt(separator: str, share: float, sample: list[str]) -> tuple[int, float, bool]:
    """Return a key that sorts the likeliest first, of separators that fit about as many lines.

    A delimiter as a program writes it comes first. Then comes a mark that stands out, then a
    delimiter as prose has it, and last a mark that may be part of a card.
    """
    lines = [*filter(finder(separator), sample)]
    if separator in MARKS:
        return 1 if _stands_out(separator, lines) else 3, -share, False
    in_prose = re.compile(rf"{separator} |\d,\d" if separator == "," else f"{separator} ")
    is_written = separator in ";," and _share(lines, in_prose.search) <= 1 / 2
    return 0 if is_written else 2, -share, len({line.count(separator) for line in lines}) > 1


def _stands_out(mark: str, lines: list[str]) -> bool:
    """Return whether a mark has spaces around it or comes first, and is no label or sum."""
    starts = [patterns(mark)[0].split(line, 1)[0] for line in lines]
    is_first = _share(starts, re.compile(f"[{DELIMITERS}]").search) < 1 / 2
    is_sum = _share(starts, re.compile(r"[-+×*/÷x] *\d+ *$").search) > 1 / 2
    is_spaced = _share(lines, re.compile(r"[^,;] (?:[-–—=|→]|[-=]+>) ").search) > 1 / 2
    return (is_first or is_spaced) and not is_sum and 2 * len({*starts}) > len(starts)

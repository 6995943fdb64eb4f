"""Works out which separator a list uses: the one that splits most of its lines."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.lists.lines import share
from game.lists.separators import DELIMITERS, GAP, MARKS, NONE, TAB, Separator, patterns

_SAMPLE = 300  # The guess uses about this many lines, and this many characters of each.
_NEARLY = 0.9  # A separator is a candidate if it splits this share of what the best one splits.
_DASH = Separator("-")
QUOTED = re.compile(f'(?<![^\n |{DELIMITERS}])"[^"]*+(?:""[^"]*+)*+"')
_MARKUP = re.compile(r"</?[a-z]+(?: [^<>=]*=[^<>]*)?/?>|&#?\w+;|\[sound:[^][]*\]|\*\*(?=\S)|`")
_DECIMAL = r"^[^,]*+(?:(?<=\d),\d[^,]*+)++$"  # Every comma in the line is inside a number.
_SYMBOLS = r"\-#$%&*+/:<=>@\\^_~¦§·\u2011-\u2015•…\u2190-\u2bff＝／｜～－"
# This finds an unusual separator, such as "///". It skips hyphens, "&" and the signs in a sum.
_MADE_UP = re.compile(
    rf"(?:[^\s\d.{_SYMBOLS}]\.? *|\d *(?=[{_SYMBOLS}]++ *+\D))"
    rf"(?![-&+^][^{_SYMBOLS}])([{_SYMBOLS}]++|\.\.\.)(?= *\S)"
)


class Guess(NamedTuple):
    separator: Separator
    share: float = 0  # It splits this share of the lines.
    rival: Separator | None = None  # This is another separator that fits as well.


def guess(lines: Iterable[str]) -> Guess:
    sample = QUOTED.sub("x", "\n".join(lines)).split("\n")  # No separator counts inside quotes.
    sample = [_MARKUP.sub("x", s[:_SAMPLE]).strip() for s in sample[:: 1 + len(sample) // _SAMPLE]]
    labels = re.findall(r"(?m)^[^\d\t\n]{1,30}?(?:[:：]| [-–—] )", "\n".join(sample))
    # A label on every line, such as "Say:", is not a separator.
    if labels[2:] and 5 * labels.count(labels[-1]) > 4 * len(labels):
        sample = [line.removeprefix(labels[-1]).lstrip() for line in sample]
    if not any(sample):  # An empty list need not compile every pattern.
        return Guess(NONE)
    usual = map(Separator, (*DELIMITERS, *MARKS))
    shares = {each: share(finder(each), sample) for each in usual}
    if shares[TAB] >= 1 / 2:  # Hardly any card holds a tab.
        return Guess(TAB, shares[TAB])
    fits = {each: part for each, part in shares.items() if _is_enough(each, part, sample)}
    most = max(fits.values(), default=0)
    unusual = max(_unusual(sample), key=lambda each: each.share)
    if _NEARLY * unusual.share > max(most, 1 / 2):
        return unusual
    if not fits:
        # A spreadsheet's rows have their delimiter even where the second cell is empty.
        kept = (Separator(sign) for sign in DELIMITERS if share(sign, sample) > 1 / 2)
        return Guess(TAB if shares[TAB] else next(kept, NONE))
    close = [each for each, part in fits.items() if part >= _NEARLY * most]
    best, *others = sorted(close, key=lambda each: _doubt(each, fits[each], sample))
    if best.sign == "," and share(_DECIMAL, sample) > 1 / 2:  # "1/2 - 0,5" looks like "7 - 2,5".
        loose = unusual, Guess(_DASH, share(" [-–—] ", sample))
        others += [each.separator for each in loose if each.share > 1 / 2]
    return Guess(best, fits[best], others[0] if others else None)


def finder(separator: Separator) -> Callable[[str], object]:
    """Return a test of whether a separator stands between two texts in a line."""
    if separator == TAB:
        return re.compile(r"[^,\s] *\t+ *\S").search
    if separator.is_delimiter:
        return lambda line: separator.sign in line.strip(separator.sign + " ")
    found = patterns(separator)[: 1 if separator.is_mark else None]
    ends = separator.sign if separator.is_mark else ""
    return lambda line: any(pattern.search(line.strip(ends)) for pattern in found)


def _is_enough(separator: Separator, part: float, sample: list[str]) -> bool:
    """Return whether a separator splits enough lines. The other lines are then single cards."""
    if separator.is_mark:
        return part > 1 / 3
    # A few commas among phrases are punctuation. Among single words, they separate pairs.
    others = [line for line in sample if separator.sign not in line]
    return part >= 1 / 2 or (part >= 1 / 3 and share(" ", others) <= 1 / 2)


def _unusual(sample: list[str]) -> list[Guess]:
    """Return the separators that are used only if no usual one fits nearly as well."""
    sure, _spaced, loose = patterns(_DASH)
    dashed = share(lambda s: sure.search(s) or loose.search(re.sub(r"\d\W+\d", "", s)), sample)
    runs = Counter(run for line in sample for run in dict.fromkeys(_MADE_UP.findall(line)))
    made_up = [Guess(Separator(run), count / len(sample)) for run, count in runs.most_common(1)]
    return [*made_up, Guess(_DASH, dashed), Guess(GAP, share(finder(GAP), sample))]


def _doubt(separator: Separator, part: float, sample: list[str]) -> tuple[int, float, bool]:
    """Return a sort key for separators that fit about equally well. The likeliest sorts first.

    The order is: a delimiter with no space after it, as programs write it; a mark that stands out;
    a delimiter as it is used in sentences; a mark that may be part of a card; a decimal comma.
    """
    lines, sign = [*filter(finder(separator), sample)], separator.sign
    if separator.is_mark:
        return 1 if _stands_out(separator, lines) else 3, -part, False
    in_prose = r", |\d,\d" if sign == "," else "; "
    is_written = sign in ";," and share(in_prose, lines) <= 1 / 2
    rank = 0 if is_written else 4 if sign == "," and share(_DECIMAL, lines) > 1 / 2 else 2
    return rank, -part, len({line.count(sign) for line in lines}) > 1


def _stands_out(mark: Separator, lines: list[str]) -> bool:
    """Return whether a mark has spaces around it or comes first, and is not in a label or a sum."""
    starts = [patterns(mark)[0].split(line, 1)[0] for line in lines]
    is_first = share(f"[{DELIMITERS}]", starts) < 1 / 2
    is_sum = share(r"[-+×*/÷x] *\d+ *$", starts) > 1 / 2
    is_spaced = share(r"[^,;] (?:[-–—=|→]|[-=]+>) ", lines) > 1 / 2
    return (is_first or is_spaced) and not is_sum and 2 * len({*starts}) > len(starts)

"""Takes away what surrounds the cards: Anki's headers, HTML, Markdown, numbers and bullets."""

import html
import re
from itertools import pairwise
from typing import NamedTuple

_ANKI = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.I)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_COMMENT = re.compile(r"#+(?: +(?![ ,;\t])|$)")
# This finds Markdown's code fences and horizontal rules.
_DECORATION = re.compile(r"```|~~~|[-=*_]{3,}$")
_TABLE_RULE = re.compile(r"\|? *:?-+:? *(\| *:?-+:? *)+\|?$")
_NUMBER = re.compile(r"\s*\(?(\d{1,5})(?:[.)．](?!\d)|[.)](?=\s))\s*(?=[^\s,;])")
_BULLET = re.compile(r"\s*(?:[-*+–—]\s+(?:\[[ xX]\] )?|[•·◦▪●‣・\uf0b7]\s*)(?=[^\s,;])")


class Plain(NamedTuple):
    # A line that was taken away is left blank, so that the others keep their numbers.
    lines: list[str]
    comments: dict[int, str]  # by line number
    separator: str | None  # This is set only if the text itself names one.
    anki: bool
    not_cards: set[int]  # These are the indexes of columns that Anki uses for other things.


def plain(lines: list[str]) -> Plain:
    lines, comments, headers = list(lines), {}, {}
    for index, line in enumerate(lines):
        if header := _ANKI.match(line):
            headers[header[1].lower()] = header[2].strip(" ")
        elif excel := re.fullmatch(r"sep=([\t;,|]) *", line):
            headers["sep"] = excel[1]
        elif _COMMENT.match(line.lstrip(" ")):
            comments[index + 1] = line.lstrip("# ")
        elif not _DECORATION.match(line.strip()):
            continue
        lines[index] = ""
    named = headers.pop("sep", None) or headers.get("separator", "")
    separator = "|" if _unframe_tables(lines) else _NAMED.get(named.lower(), named)
    columns = (value for name, value in headers.items() if name.endswith(" column"))
    not_cards = {int(value) - 1 for value in columns if re.fullmatch("[0-9]{1,3}", value)}
    lines = _unmarked(_unmarked(lines, _BULLET), _NUMBER)
    return Plain(lines, comments, separator or None, bool(headers), not_cards)


def anki_text(field: str) -> str:
    field = re.sub(r"\[sound:[^][]*\]|</?(?:br|div|p|li)\b[^<>]*>", " ", field)
    field = re.sub(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}", r"\1", field)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", field))


def markdown_text(cell: str) -> str:
    """Return a cell without the stars or backticks around it."""
    marked = re.fullmatch(r"\s*(\*\*?|`)([^*`]+)\1([^*`]*)", cell)
    return marked[2] + marked[3] if marked else cell


def _unframe_tables(lines: list[str]) -> bool:
    """Take away each Markdown table's header and outer bars. Tells whether there was one."""
    rules = [i for i, line in enumerate(lines) if "-" in line and _TABLE_RULE.match(line.strip())]
    for index in rules:
        lines[index] = lines[max(0, index - 1)] = ""
    for index, line in enumerate(lines if rules else ()):
        lines[index] = line.strip().removeprefix("|").removesuffix("|")
    return bool(rules)


def _unmarked(lines: list[str], marker: re.Pattern[str]) -> list[str]:
    """Return the lines without their bullets or numbers.

    That is done only if most lines have one and the numbers count up, as "1. Mai" and "- 5" are
    cards.
    """
    matches = [marker.match(line) for line in lines]
    found = [match for match in matches if match]
    numbers = [int(match[1]) for match in found if marker.groups]
    counting = sum(after in (before + 1, 1) for before, after in pairwise(numbers))
    # In "1.<tab>first" the number is a card, as nothing else is left to pair with.
    are_cards = all("\t" in m[0] and not re.search("[\t,;=:|–—]| - ", _rest(m)) for m in found)
    most = 2 * len(found) > sum(bool(line.strip()) for line in lines)
    if not most or are_cards or 2 * counting < len(numbers) - 1:
        return lines
    return [_rest(match) if match else line for line, match in zip(lines, matches, strict=True)]


def _rest(match: re.Match[str]) -> str:
    return match.string[match.end() :]

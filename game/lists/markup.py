"""Removes what surrounds the cards: front matter, comments, Markdown, HTML and Anki's notes."""

import html
import re
from typing import NamedTuple

from game.cards.card import tidy
from game.cards.lettering import split_note
from game.lists.lines import Lines
from game.lists.raising import placed
from game.lists.rows import Row
from game.lists.separators import ALL, TAB, Separator

_ANKI = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.I)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# In "# = hash", "# of days" and "# legs, 4", the sign is part of a card.
_CARD = r"of |[a-z]* *[\t,;=|→](?!=)|[a-z]* *[-–—] |:"
_COMMENT = re.compile(rf" *(?:(?:#+|//)(?: ++(?!{_CARD})|$)|[-=~]{{2,}}+[^-=~]++[-=~]{{2,}}+ *$)")
_DECORATION = re.compile(r"(?:```|~~~) ?\w*$|[-=*_+]{3,}$")  # code fences and rules in Markdown
_TABLE_RULE = re.compile(r"\|? *+:?-++:? *+(\| *+:?-++:? *+)++\|?$")
_TAG = re.compile(r"</?([a-zA-Z][\w:-]*+)(?:\s[^<>=]*=[^<>]*)?\s*/?>")
_EMPHASIS = re.compile(r"\s*(\*\*?|`)([^*`]+)\1([^*`]*)")
_BLOCKS = ("br", "div", "p", "li", "tr", "td")
_FROM_AN_EDITOR = re.compile(r"<br\b|</(?:div|p|li|span|font)>|</ruby>|&nbsp;|<img src=\"")
_STYLED = re.compile(r"</(?:[biu]|em|strong|su[bp])>|&(?:amp|quot|#x?\d+);")


class Plain(NamedTuple):
    lines: Lines
    comments: list[int]  # These lines were removed, but the writer may have meant them as cards.
    headers: set[int]  # These lines stand above a Markdown table's rule.
    separator: Separator | None  # This is set only if the text itself names one.
    is_html: bool | None  # This is set only for an export from Anki.
    not_cards: set[int]  # These are the indexes of columns that Anki uses for other things.


def plain(text: Lines, keep_comments: bool) -> Plain:
    lines, comments, anki, excel = {}, [], {}, ""
    front_matter = _front_matter(text)
    for number, line in text.items():
        if setting := _ANKI.match(line):
            anki[setting[1].lower()] = setting[2].strip(" ")
        elif setting := re.fullmatch(r"sep=([\t;,|]) *", line):
            excel = setting[1]
        elif _DECORATION.match(line.strip()):
            continue
        elif not keep_comments and (number in front_matter or _COMMENT.match(line)):
            comments.append(number)
        else:
            lines[number] = line
    named = excel or anki.get("separator", "")
    named = _NAMED.get(named.lower(), named)
    rules = {number for number, line in lines.items() if _TABLE_RULE.match(line.strip())}
    headers = {number - 1 for number in rules if "|" in lines.get(number - 1, "")}
    if rules:
        named, framed = "|", {n: line.strip() for n, line in lines.items() if n not in rules}
        lines = {n: line.removeprefix("|").removesuffix("|") for n, line in framed.items()}
    columns = (value for name, value in anki.items() if name.endswith(" column"))
    not_cards = {int(value) - 1 for value in columns if re.fullmatch("[0-9]{1,3}", value)}
    is_html = anki.get("html", "").lower() != "false" if anki else None
    separator = Separator(named) if named and Separator(named) in ALL else None
    return Plain(lines, comments, headers, separator, is_html, not_cards)


def _front_matter(lines: Lines) -> range:
    """Return the lines of the settings between two "---" at the top of a Markdown file."""
    first, last, *_ = [n for n, line in lines.items() if line.strip() in ("---", "+++")] + [0, 0]
    named = (
        re.match(r"(title|tags|date|layout|deck) ?[:=]", lines.get(n, "")) for n in range(last)
    )
    return range(first, last) if first == min(lines, default=0) and any(named) else range(0)


def taken_off(table: list[Row], separator: Separator, is_html: bool | None) -> list[Row]:
    """Return the rows without markup. If nearly all end in a semicolon or a comma, remove that."""
    if is_html is None:
        cells = [cell for row in table for cell in row.cells if "<" in cell or "&" in cell]
        is_html = _has_html(cells[:200], is_export=separator == TAB)
    is_typed = not separator.is_delimiter
    bare = [[_text_of(cell, is_html, is_typed) for cell in row.cells] for row in table]
    for mark in ";,；":
        marked = [
            c for c in bare if (end := c[-1].rstrip())[1:][-1:] == mark and "&" not in end[-8:]
        ]
        if 3 * len(marked) > 2 * max(2, len(table) - 1):  # The last row may have none.
            for cells in marked:
                cells[-1] = cells[-1].rstrip()[:-1]
    return [Row(row.lines, cells, row.doubtful) for row, cells in zip(table, bare, strict=True)]


def with_note(card: str, note: str) -> str:
    """Return a card with a note in square brackets, after any note that it has already.

    >>> with_note("狗", "gǒu"), with_note("chat [m]", "[ʃa]"), with_note("ねこ", "ねこ")
    ('狗 [gǒu]', 'chat [m, ʃa]', 'ねこ')
    """
    words, old = split_note(card)
    note = re.sub("[][［］]", "", note).strip()
    if note in ("", words, old) or not words:
        return card
    return f"{words} [{old}, {note}]" if old else f"{words} [{note}]"


def _has_html(cells: list[str], is_export: bool) -> bool:
    """Return whether cells use HTML for formatting. A list about HTML must keep its tags."""
    texts = [cell for cell in cells if _text_of(cell, is_html=True).strip()]
    styled = [cell for cell in texts if _STYLED.search(cell)]
    dressed = {*filter(_FROM_AN_EDITOR.search, texts), *(styled if is_export or styled[2:] else ())}
    bare = [cell for cell in cells if cell not in texts and '<img src="' not in cell]
    return len(dressed) > 2 * (len(bare) + sum("<script" in cell for cell in texts))


def _text_of(cell: str, is_html: bool, is_typed: bool = False) -> str:
    """Return a cell without Anki's sounds and cloze marks, its HTML, or Markdown's stars."""
    if "[sound:" in cell or "{{c" in cell:
        cell = re.sub(r"\[sound:[^][]*\]", " ", cell)
        cell = re.sub(r"\{\{c\d+::((?:[^{}:]|:(?!:))*+)[^{}]*+\}\}", r"\1", cell)
    if is_html and "</ruby>" in cell:
        cell = with_note(*(tidy(_without_html(each)) for each in _words_and_reading(cell)))
    elif is_html and ("<" in cell or "&" in cell):
        cell = _without_html(cell)
    return marked[2] + marked[3] if is_typed and (marked := _EMPHASIS.fullmatch(cell)) else cell


def _without_html(cell: str) -> str:
    cell = re.sub(r"<(su[bp])>([^<&]*+)", lambda tag: placed(tag[2], tag[1]), cell)
    cell = _TAG.sub(lambda tag: " " * (tag[1].lower() in _BLOCKS), cell)
    # Python refuses to read a number of thousands of digits.
    return re.sub(r"&#?\w{1,32}\b;?", lambda entity: html.unescape(entity[0]), cell)


def _words_and_reading(cell: str) -> tuple[str, str]:
    """Return two texts for a cell with HTML ruby: how it is written, and how it is read.

    >>> _words_and_reading("<ruby>食<rp>(</rp><rt>た</rt><rp>)</rp></ruby>べる")
    ('食べる', 'たべる')
    """
    words, reading, unread = "", "", ""  # The next <rt> takes the place of `unread`.
    parts = re.split(r"<(/?(?:ruby|r[bpt]))\b[^<>]*>", cell)
    for tag, text in zip(["", *parts[1::2]], parts[::2], strict=True):
        if tag == "rt" and text:
            is_latin = text < "\u0370"  # Such syllables need a space between them.
            reading, unread = reading + " " * is_latin + text, ""
        elif tag != "rp":
            if tag == "ruby":
                reading, unread = reading + unread, ""
            words, unread = words + text, unread + text
    return words, reading + unread

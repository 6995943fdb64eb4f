"""Takes away what surrounds the cards: front matter, comments, Markdown, HTML and Anki's notes."""

import html
import re
from typing import NamedTuple

from game.lists.lines import Lines
from game.lists.separators import ALL

_ANKI = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.I)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# In "# of days" and "# legs, 4", the sign means "number".
_COMMENT = re.compile(r" *(?!# of |# [a-z][^,;\t]*[,;\t] *\d+$)#+(?: +(?![ ,;\t])|$)")
_BANNER = re.compile(r" *(?:// |[-=~]{2,}+[^-=~]++[-=~]{2,}+ *$)")  # It is a comment too.
# This finds Markdown's code fences and horizontal rules.
_DECORATION = re.compile(r"```|~~~|[-=*_+]{3,}$")
_TABLE_RULE = re.compile(r"\|? *+:?-++:? *+(\| *+:?-++:? *+)++\|?$")
_TAG = re.compile(r"</?([a-zA-Z][\w:-]*+)(?:\s[^<>=]*=[^<>]*)?\s*/?>")
_EMPHASIS = re.compile(r"\s*(\*\*?|`)([^*`]+)\1([^*`]*)")
_BLOCKS = ("br", "div", "p", "li", "tr", "td")
_FROM_AN_EDITOR = re.compile(r"<br\b|</(?:div|p|li|span|font)>|&nbsp;|<img src=\"")
_STYLED = re.compile(r"</(?:[biu]|em|strong|su[bp]|ruby)>|&(?:amp|quot|#x?\d+);")


class Plain(NamedTuple):
    lines: Lines
    comments: list[int]  # These lines were taken away, and might have been meant as cards.
    headers: set[int]  # These lines stand above a Markdown table's rule.
    separator: str | None  # This is set only if the text itself names one.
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
        elif not keep_comments and (
            number in front_matter or _COMMENT.match(line) or _BANNER.match(line)
        ):
            comments.append(number)
        else:
            lines[number] = line
    named = excel or anki.get("separator", "")
    named = _NAMED.get(named.lower(), named)
    rules = {number for number, line in lines.items() if _TABLE_RULE.match(line.strip())}
    headers = {number - 1 for number in rules if "|" in lines.get(number - 1, "")}
    if rules:
        named, lines = "|", {n: _unframed(line) for n, line in lines.items() if n not in rules}
    columns = (value for name, value in anki.items() if name.endswith(" column"))
    not_cards = {int(value) - 1 for value in columns if re.fullmatch("[0-9]{1,3}", value)}
    is_html = anki.get("html", "").lower() != "false" if anki else None
    separator = named if named and named in ALL else None
    return Plain(lines, comments, headers, separator, is_html, not_cards)


def _front_matter(lines: Lines) -> range:
    """Return the lines of the fenced settings at the top of a Markdown file."""
    fences = [number for number, line in lines.items() if line.strip() in ("---", "+++")]
    if len(fences) < 2 or fences[0] != min(lines) or fences[1] == max(lines):
        return range(0)
    inside = range(fences[0] + 1, fences[1])
    keys = [re.match(r"([\w-]+) ?[:=]|\s|- ", lines[n]) for n in inside if n in lines]
    # A list with colons may have rules between its parts.
    is_named = any(key and key[1] in ("title", "tags", "date", "layout") for key in keys)
    has_colons = 2 * sum(":" in line for n, line in lines.items() if n > inside.stop) > (
        len(lines) - len(keys) - 2
    )
    return inside if all(keys) and (is_named or not has_colons) else range(0)


def _unframed(line: str) -> str:
    return line.strip().removeprefix("|").removesuffix("|")


def has_html(cells: list[str], is_export: bool) -> bool:
    """Return whether cells are dressed in HTML. A typed list, or one about HTML, keeps its tags."""
    cells = [cell for cell in cells if "<" in cell or "&" in cell][:200]
    texts = [cell for cell in cells if text_of(cell, is_html=True).strip()]
    styled = [cell for cell in texts if _STYLED.search(cell)]
    dressed = {*filter(_FROM_AN_EDITOR.search, texts), *(styled if is_export or styled[2:] else ())}
    bare = [cell for cell in cells if cell not in texts and '<img src="' not in cell]
    return len(dressed) > 2 * (len(bare) + sum("<script" in cell for cell in texts))


def text_of(cell: str, is_html: bool) -> str:
    """Return a cell without Anki's sounds and cloze marks, and without its HTML if it is HTML."""
    if "[sound:" in cell or "{{c" in cell:
        cell = re.sub(r"\[sound:[^][]*\]", " ", cell)
        cell = re.sub(r"\{\{c\d+::((?:[^{}:]|:(?!:))*+)[^{}]*+\}\}", r"\1", cell)
    if is_html and ("<" in cell or "&" in cell):
        cell = _TAG.sub(lambda tag: " " * (tag[1].lower() in _BLOCKS), cell)
        # Python refuses to read a number of thousands of digits.
        cell = re.sub(r"&#?\w{1,32}\b;?", lambda entity: html.unescape(entity[0]), cell)
    return cell


def markdown_text(cell: str) -> str:
    """Return a cell without the stars or backticks around it."""
    marked = _EMPHASIS.fullmatch(cell)
    return marked[2] + marked[3] if marked else cell

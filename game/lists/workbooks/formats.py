"""Formats a cell's value with its number format, if that format is understood."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

# Excel shows formats 14 and 22 in the style of the user's country, which the file does not name.
_CODES = """0=General|1=0|2=0.00|3=#,##0|4=#,##0.00|9=0%|10=0.00%|11=0.00E+00|12=# ?/?|13=# ??/??|\
14=yyyy-mm-dd|15=d-mmm-yy|16=d-mmm|17=mmm-yy|18=h:mm AM/PM|19=h:mm:ss AM/PM|20=h:mm|21=h:mm:ss|\
22=yyyy-mm-dd h:mm|37=#,##0;(#,##0)|39=#,##0.00;(#,##0.00)|45=mm:ss|46=[h]:mm:ss|49=@"""
BUILT_IN = dict(each.split("=") for each in _CODES.split("|"))
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*\]|general|am/pm|(?:[#0]+(?:\\? |" "))?[?#]+/[?#\d]+'
    r"|\.?[#0?][#0?,.]*(?:e\+00)?|y+|m+|d+|h+|s+|.",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"general$|\.?[#0?]")
# These brackets hold a colour, or a currency and a language. Others change what is shown.
_BRACKET = r"(?i)\[(?:[a-z]{3,}\d*|\$([^-]*)(?:-(?:101)?[\da-f]{1,4}|-\w\w-\w\w|-x-\w+)?)\]"
_NAMES = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}


def shown(value: float | str, code: str | None, in_english: bool, from_1904: bool) -> str | None:
    """Return a stored value as text, or None if any part of its format is not understood.

    >>> shown(0.256, "0.0%", True, False), shown(33149, "d mmmm yyyy", True, False)
    ('25.6%', '3 October 1990')
    """
    sections = _sections((code or "General")[:255])
    try:
        if isinstance(value, str):
            tokens = sections[-1] if sections[3:] or "@" in sections[-1] else ["@"]
            return "".join(value if t.lower() in ("@", "general") else _literal(t) for t in tokens)
        if code is None or re.search(r"\[[<>=]", code):
            return None
        # A format may have a second section for negative numbers, and a third for zero.
        sections = [section for section in sections if "@" not in section] or [["General"]]
        index = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
        tokens, sign = sections[index], "-" * (value < 0 and not index)
        if any(token[0] in "ymdhsYMDHS" for token in tokens):
            language = re.search(r"(?i)\[\$-(?!f[48]00|x-)(\w+)", code)
            in_english = (
                bool(re.search("(?i)^en$|[048c]09$", language[1])) if language else in_english
            )
            return _date(value, tokens, in_english, from_1904) if value >= 0 else None
        return sign + _number(abs(value) * 100 ** tokens.count("%"), tokens)
    except (ArithmeticError, ValueError):
        return None


@lru_cache
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if (bracket := re.fullmatch(_BRACKET, token)) and "num" not in token.lower():
        return bracket[1] or ""
    if re.match(r"[\[A-Za-z#0?]|\.[#0?]", token):
        raise ValueError(token)
    return "" if token[0] in "_*" else token.strip('"').removeprefix("\\")


def _number(number: float, tokens: list[str]) -> str:
    """Format a number. A format with several runs of digits, as for telephones, is refused."""
    at = next((index for index, token in enumerate(tokens) if _NUMBER.match(token.lower())), None)
    texts = (_digits(number, t.lower()) if i == at else _literal(t) for i, t in enumerate(tokens))
    return "".join(texts).strip()


def _digits(number: float, code: str) -> str:
    if code == "general":  # Ten digits hide the rounding error in 0.30000000000000004.
        plain = f"{number:.{15 if number.is_integer() else 10}g}"
        return f"{Decimal(plain):f}" if 1e-9 < number < 1e15 else f"{number:g}"
    if below := code.partition("/")[2]:
        exact = Fraction(number).limit_denominator(10 ** len(below) - 1)
        parts = int(below) if below.isdecimal() else exact.denominator
        whole, above = divmod(round(number * parts), parts)
        if above and " " not in code:
            whole, above = 0, above + whole * parts
        return f"{whole or ''} {above}/{parts}".strip() if above else str(whole)
    if re.fullmatch(r"0\.0+e\+00", code):
        return f"{number:.{len(code) - 6}E}"
    if re.search(r"e|,$|,\.|\..*[.,]", code):  # A comma at the end divides by a thousand.
        raise ValueError(code)
    before, _, after = code.partition(".")
    rounded = Decimal(f"{number:.15g}").quantize(Decimal(10) ** -len(after), ROUND_HALF_UP)
    units, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return units.lstrip("0").zfill(before.count("0")) + "." * bool(decimals) + decimals


def _date(days: float, tokens: list[str], in_english: bool, from_1904: bool) -> str:
    offset = 1462 if from_1904 else days < 60  # Excel wrongly has a 29 February in 1900.
    moment = datetime(1899, 12, 30) + timedelta(seconds=round(86400 * (days + offset)))
    codes = [token.lower() for token in tokens]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    fields = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    names = {"yy": "%y", "yyyy": "%Y", "am/pm": "%p"} | (_NAMES if in_english else {})
    units = [c.lstrip("[")[0] if re.fullmatch(r"\[h+\]|[ymdhs]+", c) else "" for c in codes]

    def show(index: int, code: str) -> str:
        is_time = "".join(units[:index])[-1:] == "h" or "".join(units[index + 1 :])[:1] == "s"
        if code[0] in fields and len(code) < 3:
            return (
                f"{moment.minute if code[0] == 'm' and is_time else fields[code[0]]:0{len(code)}}"
            )
        if code in ("[h]", "[hh]"):
            return f"{round(86400 * days) // 3600:0{len(code) - 2}}"
        return moment.strftime(names[code]) if code in names else _literal(tokens[index])

    return "".join(show(*each) for each in enumerate(codes))

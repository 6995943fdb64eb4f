"""Shows a number as its cell's format does. Months and days have their English names."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*\]|general|am/pm|(?:[#0]+ )?\?+/[?\d]+'
    r"|[#0?][#0?,]*(?:\.[#0?]+)?(?:e[+-]0+)?|y+|m+|d+|h+|s+|.",
    re.IGNORECASE,
)
_NAMES = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}


def shown(value: str, code: str, from_1904: bool = False) -> str:
    """Return a stored number as text. With a format that makes no sense, it is plain.

    >>> shown("42.0", "General"), shown("0.256", "0.0%"), shown("33149", "d mmmm yyyy")
    ('42', '25.6%', '3 October 1990')
    """
    number, sections = float(value), _sections(code[:200])
    has_sign = number < 0 and len(sections) > 1  # Negative numbers have a section of their own.
    tokens = sections[has_sign]
    with suppress(ArithmeticError, ValueError):
        if any(token[0] in "#0?" or token.lower() == "general" for token in tokens):
            scaled = abs(number) * 100 ** tokens.count("%")
            return "-" * (number < 0 and not has_sign) + _number(scaled, tokens)
        if any(token[0] in "ymdhsYMDHS" for token in tokens):
            return _date(number + 1462 * from_1904, tokens)
    return _plain(number)


@lru_cache
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        sections.append([]) if token == ";" else sections[-1].append(token)
    return [section for section in sections if section != ["@"]] or [[]]


def _literal(token: str) -> str:
    if currency := re.match(r"\[\$([^]-]*)", token):
        return currency[1]
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")


def _plain(number: float) -> str:
    """Return a number without the noise in its last digits, as in 0.30000000000000004."""
    digits = 15 if number.is_integer() else 10
    return f"{Decimal(f'{number:.{digits}g}'):f}" if 1e-9 < abs(number) < 1e15 else f"{number:g}"


def _number(number: float, tokens: list[str]) -> str:
    if sum(token[0] in "#0?" for token in tokens) > 1:  # It is a telephone number, or the like.
        return _plain(number)

    def show(token: str) -> str:
        if token.lower() == "general":
            return _plain(number)
        return _digits(number, token.lower()) if token[0] in "#0?" else _literal(token)

    return "".join(map(show, tokens)).strip()


def _digits(number: float, code: str) -> str:
    if "/" in code:
        below = code.partition("/")[2]
        exact = Fraction(number).limit_denominator(10 ** len(below) - 1)
        parts = int(below) if below.isdecimal() else exact.denominator
        whole, above = divmod(round(number * parts), parts)
        if above and " " not in code:
            whole, above = 0, above + whole * parts
        return f"{whole or ''} {above}/{parts}".strip() if above else str(whole)
    before, _, after = code.partition("e")[0].partition(".")
    if "e" in code:
        return f"{number:.{len(after)}E}"
    rounded = Decimal(f"{number:.15g}").quantize(Decimal(10) ** -len(after), ROUND_HALF_UP)
    units, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return units.zfill(before.count("0")) + "." * bool(decimals) + decimals


def _date(days: float, tokens: list[str]) -> str:
    # Excel counts a 29 February in 1900.
    moment = datetime(1899, 12, 30) + timedelta(seconds=round(86400 * (days + (days < 60))))
    codes = [token.lower() for token in tokens]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    fields = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}

    def show(index: int, code: str) -> str:
        near = "".join(codes[max(0, index - 2) : index]), "".join(codes[index + 1 : index + 3])
        if code in ("m", "mm") and ("h" in near[0] or "s" in near[1]):
            return f"{moment.minute:0{len(code)}}"
        if code in ("[h]", "[hh]"):
            return str(round(86400 * days) // 3600)
        if code in _NAMES or code == "am/pm":
            return moment.strftime(_NAMES.get(code, "%p"))
        if code[0] in fields:
            return f"{fields[code[0]]:0{min(2, len(code))}}"
        return _literal(tokens[index])

    return "".join(show(*each) for each in enumerate(codes))

"""Writes raised and lowered text in plain characters, as "23" is not what "2³" means."""

import re

_PLAIN = "0123456789+-−=() aeikmnxy"
_WAYS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ᵃᵉⁱᵏᵐⁿˣʸ"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑᵢₖₘₙₓ")}


def placed(text: str, position: str) -> str:
    """Return the text at a position that begins with "sup" or "sub". The "st" of "1st" is plain.

    >>> placed("-3", "sup"), placed("2", "sub"), placed("st", "sup"), placed("0.5", "sup")
    ('⁻³', '₂', 'st', '^(0.5)')
    """
    if position[:3] not in _WAYS or re.search(r"[^\W\d]{2}|^\W*$(?<![-+−])", text):
        return text
    sign, small = _WAYS[position[:3]]
    table = dict(zip(_PLAIN, small, strict=False))
    return "".join(table[each] for each in text) if {*text} <= {*table} else f"{sign}({text})"

"""Writes superscripts and subscripts as characters, so that "2³" does not become "23"."""

import re

_PLAIN = "0123456789+-−=() aeikmnxy"
_WAYS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ᵃᵉⁱᵏᵐⁿˣʸ"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑᵢₖₘₙₓ")}


def placed(text: str, position: str) -> str:
    """Return a text raised or lowered, if `position` begins with "sup" or "sub". "st" stays plain.

    >>> placed("-3", "sup"), placed("2", "sub"), placed("st", "sup"), placed("0.5", "sup")
    ('⁻³', '₂', 'st', '^(0.5)')
    """
    if position[:3] not in _WAYS or re.search(r"[^\W\d]{2}|^\W*$(?<![-+−])", text):
        return text
    sign, small = _WAYS[position[:3]]
    table = dict(zip(_PLAIN, small, strict=False))
    return "".join(table[each] for each in text) if {*text} <= {*table} else f"{sign}({text})"

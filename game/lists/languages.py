"""Has the name of each language in each other language, from Unicode's CLDR.

Babel is too large to ship, so the build puts the finished table in this module's place.
"""

from babel import Locale

from game.cards.naming import LANGUAGES

_CODES = {tag: [tag] for tag in LANGUAGES} | {"nb": ["nb", "no"], "tl": ["fil", "tl"]}
_KNOWN = [Locale.parse(codes[0]).languages for codes in _CODES.values()]
NAMES = {
    tag: " | ".join(sorted({names[code] for names in _KNOWN for code in codes if code in names}))
    for tag, codes in _CODES.items()
}

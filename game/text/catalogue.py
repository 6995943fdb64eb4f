"""Translates messages, which are written in English and looked up in gettext catalogues."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

ENGLISH = "en"
_catalogue = NullTranslations()


def use(compiled: bytes | None) -> None:
    """Translate with a compiled (.mo) catalogue from now on, or speak English if there is none."""
    global _catalogue
    _catalogue = load(compiled)


@cache
def load(compiled: bytes | None) -> NullTranslations:
    return GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()


def _(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def N_(message: str) -> str:
    """Mark a message so that `make messages` finds it. It is translated later, with `_`."""
    return message

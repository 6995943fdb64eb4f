"""The language in use. Messages are written in English and looked up in gettext catalogues."""

from collections.abc import Collection, Iterable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

ENGLISH = "en"
_catalogue = NullTranslations()


def use(compiled: bytes | None) -> None:
    """Speak the language of a compiled (.mo) catalogue, or English."""
    global _catalogue
    _catalogue = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()


def preferred(wishes: Iterable[str], languages: Collection[str]) -> str:
    """The first wish that can be met, taking `es` for `es-MX`."""
    tags = (tag for wish in wishes for tag in (wish, wish.partition("-")[0].lower()))
    return next((tag for tag in tags if tag in languages), ENGLISH)


def _(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def N_(message: str) -> str:
    """Mark a message for extraction, to be translated where it is used."""
    return message

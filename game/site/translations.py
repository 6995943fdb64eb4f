"""Reads the catalogues in game/text/locales. `make messages` runs this to update them."""

import io
import re
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from game.cards.topics import GROUPS
from game.site import choices, markup
from game.site.errors import SiteError
from game.site.sources import PACKAGE, top_level
from game.text.picture_names import NAMES

LOCALES = PACKAGE / "text" / "locales"
_PO_LINE = re.compile(r'(#.*|(msg\w+(\[\d+\])?\s+)?"(\\.|[^"\\])*")?')


def catalogues() -> dict[str, Catalog]:
    """Return each translation, by the language tag that names its file."""
    return {path.stem: _read(path) for path in sorted(LOCALES.glob("*.po"))}


def locale(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def translate(catalogue: Catalog, english: str) -> str:
    message = catalogue.get(english)
    return str(message.string) if message and message.string and not message.fuzzy else english


def page_messages() -> list[tuple[str, set[str]]]:
    return markup.messages(markup.fill(top_level("index.html"), {"boards": choices.boards()}))


def template() -> Catalog:
    """Return every message in the page, the tables and the code."""
    messages = Catalog(project="Memory Match", fuzzy=False)
    titles = (title for heading, row in GROUPS.items() for title in (heading, *row))
    for text in (*(text for text, _ in page_messages()), *titles, *NAMES.values()):
        messages.add(text)
    for _, _, message, *_ in extract_from_dir(PACKAGE):
        messages.add(message)
    return messages


def update() -> None:
    """Add new messages to every catalogue and drop unused ones. An empty file becomes a new one."""
    messages = template()
    for tag, catalogue in catalogues().items():
        if not len(catalogue):
            catalogue = Catalog(locale(tag), project="Memory Match", header_comment="", fuzzy=False)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with (LOCALES / f"{tag}.po").open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True)


def _read(path: Path) -> Catalog:
    if "_" in path.stem:
        raise SiteError(f"Rename {path} to {path.name.replace('_', '-')}, as browsers spell it.")
    try:
        text = path.read_text("utf-8-sig")
        for number, line in enumerate(text.split("\n"), 1):
            if not _PO_LINE.fullmatch(line.strip()):  # Babel would silently drop its last letter.
                raise ValueError(f"line {number} is not one text in quotation marks")
        return read_po(io.BytesIO(text.encode()), locale(path.stem), abort_invalid=True)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise SiteError(f"Cannot read {path}: {error}") from error


if __name__ == "__main__":
    update()

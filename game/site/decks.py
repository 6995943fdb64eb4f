"""Reads a folder of deck files and word lists, to be published as the site's own sets."""

import asyncio
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.cards import deckfile, imagefile
from game.cards.card import tidy
from game.cards.deck import MAX_TITLE, Deck
from game.cards.grammar import without_accents
from game.cards.refusal import Refusal
from game.cards.sets import SETS
from game.decks.editing import with_attachments
from game.engine import packing, remembered
from game.engine.board import TINY
from game.engine.dealing import fitting_board
from game.lists import codepages, encoding, files
from game.lists.files import File
from game.lists.headers import meanings
from game.lists.listing import first_sheet, of_file, of_sheet
from game.lists.workbooks import book
from game.site import tags
from game.site.errors import SiteError
from game.text import lists, making
from game.text.refusals import refused

_NOT_DECKS = re.compile(
    r"(\.|~\$|README[-_]|LICEN[CS]E[-_]).*|__MACOSX"
    r"|(?i:(readme|licen[cs]e)(\.[a-z_-]+)*|thumbs\.db|desktop\.ini)"
)
_SAVE_AGAIN = "Open the deck in the game, and publish what “Save deck” gives."
_TAKEN = (*SETS, "words", "photos")  # Old links have "our-words" and "our-photos".
# The language of the computer that builds a site is no hint of how a list was saved.
_ENCODINGS = codepages.likely(["en", *codepages.LATIN]) | {"mac-roman", "mac-cyrillic"}


class SiteDeck(NamedTuple):
    deck: Deck
    group: str  # This is the subfolder that it came from, if any.


def read_folder(folder: Path) -> dict[str, SiteDeck]:
    """Return the decks in order, by their names in links. Each name is made from a file's path."""
    decks: dict[str, SiteDeck] = {}
    try:
        for path in _files(folder):
            folders = path.relative_to(folder).parent.parts
            if (name := _name(" ".join([*folders, path.stem]))) in decks:
                raise SiteError(f"{path}: another deck is also called “{name}”. Rename one.")
            decks[name] = SiteDeck(_read(path), tidy(" / ".join(folders)))
    except OSError as error:
        raise SiteError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if not decks:
        print(
            f"{folder}: This folder has no decks, so the site has none of its own.", file=sys.stderr
        )
    return decks


def listing(decks: dict[str, SiteDeck]) -> list[str]:
    """Return a line for each deck, with the link that opens it on the site."""
    titles = (f"{group} / {deck.title}" if group else deck.title for deck, group in decks.values())
    return [
        f"{title}: index.html#pictures={name}" for title, name in zip(titles, decks, strict=True)
    ]


def _files(folder: Path) -> Iterator[Path]:
    """Yield a folder's own files, and then those of its subfolders. Week 2 comes before Week 10."""
    for path in sorted(folder.iterdir(), key=lambda path: (path.is_dir(), _in_order(path))):
        if _NOT_DECKS.fullmatch(path.name):
            print(f"{path}: Skipped, as a file with this name is not a deck.", file=sys.stderr)
        elif path.is_dir():
            yield from _files(path)
        else:
            yield path


def _in_order(path: Path) -> tuple[str, str]:
    name = without_accents(path.name if path.is_dir() else path.stem).casefold()
    return re.sub(r"\d+", lambda number: f"{int(number[0]):020}", name), path.name


def _name(stem: str) -> str:
    stem = unicodedata.normalize("NFKD", stem).lower()
    name = "-".join(re.findall("[a-z0-9]+", re.sub("[\u0300-\u036f]", "", stem)))
    # Letters would be lost, so a checksum keeps the name unique.
    if len(name) > 30 or re.search(r"[^\W\x00-\x7f]", stem) or not name:
        name = f"{name[:22]}-{packing.checksum(stem.encode())}".strip("-")
    return f"our-{name}" if name in _TAKEN else name


def _read(path: Path) -> Deck:
    try:
        deckfile.check_size(path.stat().st_size)
        is_zip = path.suffix.lower() in deckfile.SUFFIXES
        deck = deckfile.read(path.read_bytes()) if is_zip else _read_list(path)
        fitting_board(TINY, deck)
    except Refusal as refusal:
        raise SiteError(f"{path}: {refused(refusal)}") from None
    if not all(imagefile.is_prepared(photo.data) for photo in deck.photos):
        raise SiteError(
            f"{path}: a photo is large, damaged or holds camera data such as its location. "
            + _SAVE_AGAIN
        )
    bare = {sound: data for sound in deck.sounds if (data := tags.removed(sound))}
    if len(bare) < len(deck.sounds):
        raise SiteError(f"{path}: a sound is not a WAV, an MP3 or an M4A. {_SAVE_AGAIN}")
    if mistakes := remembered.mistakes(deck.play):
        print(f"{path}: {making.unknown_in_deck(mistakes)}", file=sys.stderr)
    return replace(with_attachments(deck, bare), title=deck.title or tidy(path.stem)[:MAX_TITLE])


def _read_list(path: Path) -> Deck:
    """Return a word list as a deck, and print the remarks that the page's preview would show."""
    if files.kind(path.name, data := path.read_bytes(), len(data)) == "workbook":
        sheets = asyncio.run(book.read(data, in_english=True, pause=lambda done: asyncio.sleep(0)))
        try:
            found = of_sheet(sheets, name := first_sheet(sheets))
        except Refusal as refusal:
            why = lists.refused_sheet(refusal, name, sheets[name])
            raise SiteError(f"{path}: {' '.join(why)}") from None
    else:
        found = of_file(File(path.name, data, encoding.guess(data, _ENCODINGS)))
    assert found.rows, "A file with no rows is refused."
    said = lists.remarks(found) + lists.about_sheet(found)
    if not found.rows.header:  # The build has no preview, so warn of a row that may be a header.
        said += [lists.maybe_a_title(p) for p in found.rows.pairs[:1] if any(map(meanings, p))]
    if found.file:
        said.append(f"Read as {found.file.encoding}, a guess. “CSV UTF-8” is safer.")
    for remark in said:
        print(f"{path}: {remark}", file=sys.stderr)
    return found.deck

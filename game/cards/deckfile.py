"""Reads and writes the deck file, a zip of deck.json, photos and sounds.

The format is in docs/deck-file.md, and every later release must read it.
"""

import io
import json
import posixpath
import re
import unicodedata
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.cards import imagefile, soundfile, zips
from game.cards.card import (
    BLANK,
    MAX_CHARACTERS,
    Card,
    Pair,
    Photo,
    card_from_text,
    sharing_sound,
    text_of,
    tidy,
    with_sound,
)
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS, MAX_SOUNDS, MAX_TITLE, Deck, is_id, is_language
from game.cards.refusal import Cause, Refusal

FORMAT = "memory-match-deck"
VERSION = 2
INDEX = "deck.json"
SUFFIX = ".memorymatch"  # Safari on a Mac would unpack a .zip as soon as it is saved.
SUFFIXES = (SUFFIX, ".zip")
MAX_MEGABYTES = 120  # The limit applies both before and after unpacking.
MAX_BYTES = MAX_MEGABYTES * 1_048_576
_MAX_INDEX_MEGABYTES = 8
_A_PAIR = '["sun", "sol"]'
_MAX_DEPTH = 50  # Brackets in deck.json may be nested this deep. A deck needs four levels.


class _Kind(NamedTuple):
    """Holds the limits for photos or for sounds, and the causes for refusing them."""

    most: int
    megabytes: int
    too_many: Cause
    too_big: Cause
    missing: Cause


_PHOTO = _Kind(
    MAX_PHOTOS, imagefile.MAX_MEGABYTES, "too-many-photos", "deck-photo-too-big", "deck-lacks-photo"
)
_SOUND = _Kind(
    MAX_SOUNDS, soundfile.MAX_MEGABYTES, "too-many-sounds", "deck-sound-too-big", "deck-lacks-sound"
)


def file_name(deck: Deck, untitled: str) -> str:
    """Return a file name made from the title, without the characters that some systems forbid."""
    return (tidy(re.sub(r'[\\/:*?"<>|]', " ", deck.title)).strip(". ") or untitled) + SUFFIX


def is_deck(name: str, start: bytes) -> bool:
    """Return whether a file has a deck's name, or begins like a deck that an app has renamed."""
    return name.lower().endswith(SUFFIXES) or (start.startswith(b"PK") and INDEX.encode() in start)


def write(deck: Deck, **more: object) -> bytes:
    """Return a deck's file. The fields in `more` are added to its deck.json."""
    paths = {
        photo.data: f"photos/{number}.{imagefile.suffix(photo.data)}"
        for number, photo in enumerate(deck.photos, 1)
    } | {sound: f"sounds/{number}.wav" for number, sound in enumerate(deck.sounds, 1)}

    def entry(card: Card) -> object:
        sound = {"sound": paths[card.sound]} if card.sound else {}
        if isinstance(card, Photo):
            fill = {"fill": True} if card.fills else {}
            return {"photo": paths[card.data], "name": card.name, **fill, **sound}
        return {"text": text_of(card), **sound} if sound else text_of(card)

    index = {
        **({"id": deck.id} if deck.id else {}),
        "title": deck.title,
        "languages": deck.languages,
        "play": dict(deck.play),
        "pairs": [[entry(first), entry(second)] for first, second in deck.pairs],
    }
    return zipped(index | more, paths)


def zipped(fields: Mapping[str, object], paths: Mapping[bytes, str]) -> bytes:
    """Return a deck file with these fields in its deck.json, and these photos and sounds."""
    index, buffer = {"format": FORMAT, "version": VERSION, **fields}, io.BytesIO()
    # A plain ZipInfo has a fixed date, so equal decks give equal files.
    with zipfile.ZipFile(buffer, "w") as archive:
        text = json.dumps(index, ensure_ascii=False, indent=1)
        archive.writestr(zipfile.ZipInfo(INDEX), text, zipfile.ZIP_DEFLATED)
        for data, path in paths.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("deck-too-big", limit=MAX_MEGABYTES)


def read(data: bytes) -> Deck:
    """Return the deck in a file. Its photos and sounds are as they came, and may need preparing."""
    return read_with_index(data)[0]


def read_with_index(data: bytes) -> tuple[Deck, Mapping[str, object]]:
    """Return the deck in a file, and all the fields of its deck.json."""
    check_size(len(data))
    if not data.startswith(b"PK"):
        raise Refusal("deck-foreign")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _Reader(archive).read()
    except zips.DAMAGE:
        raise Refusal("deck-damaged") from None


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        check_size(sum(member.file_size for member in archive.infolist()))
        self._archive = archive
        self._members = {_key(name): m for m in archive.infolist() for name in _spellings(m)}
        self._attached: dict[_Kind, dict[str, bytes]] = {_PHOTO: {}, _SOUND: {}}
        # Zipping a folder, rather than what is in it, puts everything one level down.
        indexes = [name for name in self._members if posixpath.basename(name) == INDEX]
        if not indexes:
            raise Refusal("deck-foreign")
        self._folder = posixpath.dirname(min(indexes, key=len))

    def read(self) -> tuple[Deck, Mapping[str, object]]:
        too_big = Refusal("deck-too-big", limit=_MAX_INDEX_MEGABYTES)
        index = parsed(self._file(self._path(INDEX), _MAX_INDEX_MEGABYTES, too_big))
        if not isinstance(index, dict) or (index.get("format") != FORMAT and "pairs" not in index):
            raise Refusal("deck-foreign")
        if index.get("format") != FORMAT:
            raise _wrong("format", f'"{FORMAT}"')
        if not (version := re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", str(index.get("version")))):
            raise _wrong("version", str(VERSION))
        if int(version[1]) > VERSION:
            raise Refusal("deck-newer")
        self._knows_sounds = version[1] != "1"
        if not isinstance(entries := index.get("pairs"), list):
            raise _wrong("pairs", '[["sun", "sol"], ["moon", "luna"]]')
        if len(entries) > MAX_PAIRS:
            raise Refusal("too-many-pairs", limit=MAX_PAIRS)
        pairs = tuple(self._pair(entry, number) for number, entry in enumerate(entries, 1))
        title = _text(index.get("title"), "title", limit=MAX_TITLE)
        languages, play = _languages(index.get("languages")), _play(index.get("play"))
        its_id = index["id"] if is_id(index.get("id")) else ""
        return Deck(pairs, title, languages, id=its_id, play=play), index

    def _pair(self, entry: object, number: int) -> Pair:
        match entry:
            case [first, second]:
                return sharing_sound((self._card(first, number), self._card(second, number)))
        raise _wrong("pairs", _A_PAIR, number)

    def _card(self, entry: object, number: int) -> Card:
        if isinstance(entry, str) and tidy(entry):
            return card_from_text(_text(entry, "pairs", number))
        if not isinstance(entry, dict):
            raise _wrong("pairs", _A_PAIR, number)
        card: Card
        if isinstance(path := entry.get("photo"), str):
            name = _text(entry.get("name"), "name", number)
            card = Photo(self._attachment(_PHOTO, path), name, fills=entry.get("fill") is True)
        else:
            card = card_from_text(_text(entry.get("text"), "text", number))
        card = with_sound(card, self._sound(entry.get("sound"), number))
        if card == BLANK or not isinstance(path, str | None):
            raise _wrong("photo", '"photos/1.jpg"', number)
        return card

    def _sound(self, path: object, number: int) -> bytes:
        # In version 1, "sound" was an unknown field. So there it counts only if it names a file.
        is_a_file = isinstance(path, str) and self._path(path) in self._members
        if path in (None, "") or not (self._knows_sounds or is_a_file):
            return b""
        if not isinstance(path, str):
            raise _wrong("sound", '"sounds/1.wav"', number)
        return self._attachment(_SOUND, path)

    def _attachment(self, kind: _Kind, path: str) -> bytes:
        if (key := self._path(path)) not in (files := self._attached[kind]):
            name, limit = tidy(path)[:MAX_CHARACTERS], kind.megabytes
            if len(files) == kind.most:
                raise Refusal(kind.too_many, limit=kind.most)
            if key not in self._members or (kind is _SOUND and not self._members[key].file_size):
                raise Refusal(kind.missing, name=name)
            files[key] = self._file(key, limit, Refusal(kind.too_big, name=name, limit=limit))
            if kind is _PHOTO and imagefile.lacks_pixels(files[key]):
                raise Refusal("deck-photo-damaged", name=name)
            check_size(sum(len(data) for each in self._attached.values() for data in each.values()))
        return files[key]

    def _path(self, path: str) -> str:
        return _key(posixpath.join(self._folder, path))

    def _file(self, key: str, megabytes: int, too_big: Refusal) -> bytes:
        member = self._members[key]
        if member.file_size > megabytes * 1_048_576:
            raise too_big
        if (data := zips.unpacked(self._archive, member)) is None:
            raise Refusal("deck-packing")
        return data


def _spellings(member: zipfile.ZipInfo) -> list[str]:
    """Return the names that a file may have. macOS writes them in UTF-8 without saying so."""
    with suppress(UnicodeError):
        return [member.filename, member.filename.encode("cp437").decode()]
    return [member.filename]


def _key(path: str) -> str:
    """Return one spelling of a path, whether Windows, macOS or a person wrote it."""
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/").lower())


def parsed(data: bytes) -> object:
    """Return the value of deck.json, with each number as the text that it was written as."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogatepass")
        _check_depth(text)
        return json.loads(text, parse_int=str, parse_float=str)
    except UnicodeError:
        raise Refusal("deck-encoding") from None
    except json.JSONDecodeError as error:
        raise Refusal("deck-syntax", line=error.lineno, column=error.colno) from None


def _check_depth(text: str) -> None:
    """Refuse deep nesting. In Pyodide it would crash Python, and not just raise an error."""
    brackets = re.sub(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', "", text)
    brackets = brackets.replace("{", "[").replace("}", "]")
    for _ in range(_MAX_DEPTH):
        brackets = brackets.replace("[]", "")  # This takes away the innermost level.
    if brackets.count("[") > _MAX_DEPTH:
        raise Refusal("deck-nested")


def _text(value: object, field: str, pair: int = 0, limit: int = MAX_CHARACTERS) -> str:
    if not isinstance(value, str | None):
        raise _wrong(field, '"Ana"', pair)
    if len(text := tidy(value or "")) > limit:
        raise Refusal("text-too-long", field=field, pair=pair, limit=limit)
    return text


def _languages(value: object) -> tuple[str, str]:
    match value or [None, None]:
        case [str() | None as first, str() | None as second]:
            if is_language(first or "") and is_language(second or ""):
                return first or "", second or ""
    raise _wrong("languages", '["en", "es"]')


def _play(value: object) -> dict[str, str]:
    """Return the fields of "play" as texts. A mistake here is no reason to refuse the cards."""
    fields = value.items() if isinstance(value, dict) else ()
    switches = {"True": "on", "False": "off"}
    return {tidy(k): tidy(switches.get(str(v), str(v))) for k, v in fields if v is not None}


def _wrong(field: str, example: str, pair: int = 0) -> Refusal:
    return Refusal("deck-field", field=field, example=example, pair=pair)

"""Turns a recording, or any file that the browser can decode, into a sound for a card."""

from array import array

from pyodide.ffi import JsException
from pyscript import window

from game.browser import faces
from game.browser.dom import Element
from game.browser.workshop.preparation import with_progress
from game.cards import soundfile
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.cards.soundfile import MAX_M4A_MINUTES, MAX_MEGABYTES, RATE
from game.decks import editing
from game.text import making
from game.text.catalogue import _

SEARCHED = 60 * RATE  # Only the first minute of a file is searched for sound.
PIECE = 131_072  # This many bytes hold about two minutes at the lowest bit rates.
LOWEST_HERTZ = 60  # Lower sounds are only wind and the noise of hands.


async def prepared(file: Element, is_recorded: bool = False) -> tuple[bytes, bool]:
    """Return a file's sound as a deck holds it, and whether it was too long."""
    if file.size > MAX_MEGABYTES * 1_048_576:
        raise Refusal("sound-too-big", limit=MAX_MEGABYTES)
    try:
        decoded = await _beginning(file, file.size if is_recorded else await _first_piece(file))
        mixer = window.OfflineAudioContext.new(1, min(decoded.length, SEARCHED), RATE)
        source, cleaner = mixer.createBufferSource(), mixer.createBiquadFilter()
        source.buffer, cleaner.type, cleaner.frequency.value = decoded, "highpass", LOWEST_HERTZ
        source.connect(cleaner).connect(mixer.destination)
        source.start()
        mono = (await mixer.startRendering()).getChannelData(0)
    except JsException:
        raise Refusal("recording-unreadable" if is_recorded else "sound-unreadable") from None
    sound, was_too_long = soundfile.prepare(array("f", mono.to_bytes()), has_clicks=is_recorded)
    return sound, was_too_long or decoded.length > SEARCHED


async def _first_piece(file: Element) -> int:
    """Return how many bytes to decode first. An M4A can only be decoded whole."""
    is_m4a = await file.slice(4, 8).text() == "ftyp"
    seconds = soundfile.m4a_seconds((await file.arrayBuffer()).to_bytes()) if is_m4a else 0
    if seconds > 60 * MAX_M4A_MINUTES:
        raise Refusal("sound-too-long", limit=MAX_M4A_MINUTES)
    return file.size if seconds else PIECE


async def _beginning(file: Element, size: int) -> Element:
    """Decode more and more of a file, until that gives a minute. All of it could fill 1 GB."""
    decoder, skipped = window.OfflineAudioContext.new(1, 1, RATE), 0
    while size < file.size:
        try:
            decoded = await decoder.decodeAudioData(await file.slice(0, size).arrayBuffer())
        except JsException:  # A cover picture may come before the sound.
            skipped, size = size, size + max(PIECE, size // 4)
            continue
        if decoded.length > SEARCHED:
            return decoded
        size += size - skipped
    return await decoder.decodeAudioData(await file.arrayBuffer())


async def with_prepared(deck: Deck, keeps_unreadable: bool = False) -> tuple[Deck, str]:
    """Return a deck made by hand with its sounds as WAVs, and a remark if any was too long."""
    numbers = {card.sound: number for number, pair in enumerate(deck.pairs, 1) for card in pair}
    foreign = [sound for sound in deck.sounds if not soundfile.is_prepared(sound)]
    ours, cut = {}, []
    for sound in with_progress(foreign, making.sound_progress):
        try:
            ours[sound], was_cut = await prepared(faces.blob(sound))
            cut += [_("Pair {number}", number=numbers[sound])] * was_cut
        except Refusal as refusal:
            if not keeps_unreadable:
                unreadable = Refusal("deck-sound-unreadable", number=numbers[sound])
                raise refusal if refusal.cause == "sound-too-long" else unreadable from None
    return editing.with_attachments(deck, ours), making.sounds_cut(cut)

"""Plays a card's sound, for the board and the card maker. Only one plays at a time."""

from pyscript import window
from pyscript.ffi import to_js

from game.browser import audio
from game.browser.dom import Element
from game.browser.notice import notify
from game.cards import soundfile
from game.text.catalogue import _

_playing: list[Element] = []


def play(sound: bytes) -> float:
    """Start a sound in place of any other, and return its length in seconds.

    The samples are copied and not decoded. So the sound starts during the click, and sounds always
    start in the order in which they were asked for.
    """
    stop()
    if not soundfile.is_prepared(sound):  # One of the site's decks may hold such a sound.
        notify(_("This browser cannot play this card's sound."))
        return 0
    set_purpose("playback")
    context, frames = audio.output().running(), memoryview(sound)[soundfile.HEADER :].cast("h")
    buffer = context.createBuffer(1, len(frames), soundfile.RATE)
    buffer.getChannelData(0).set(to_js(frames))
    source, scale = context.createBufferSource(), context.createGain()
    source.buffer, scale.gain.value = buffer, 2**-15
    source.connect(scale).connect(context.destination)
    source.start()
    _playing.append(source)
    audio.output().set_voice(seconds := soundfile.seconds(sound))
    return seconds


def stop() -> None:
    if _playing:
        _playing.pop().stop()
        audio.output().set_voice(0)


def set_purpose(purpose: str) -> None:
    """Tell an iPhone what its audio is for. Only "playback" is heard with its mute switch on."""
    if session := getattr(window.navigator, "audioSession", None):
        session.type = purpose

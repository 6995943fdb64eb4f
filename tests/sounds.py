"""Sounds made for the tests. A test tells one from another by its length."""

import io
import wave
from array import array
from math import sin, tau
from pathlib import Path
from random import Random

from game.cards import soundfile
from game.cards.soundfile import RATE

BY_HAND = Path(__file__).parent / "cards/decks/2-by-hand.zip"  # It has an MP3, an M4A and a WAV.
# This script notes each sound that a page plays. It changes nothing.
HEARING = """Object.assign(window, { sounds: [], playing: new Set(), overlaps: 0 });
    const node = AudioBufferSourceNode.prototype, { start, stop } = node;
    node.start = function () {
        if (this.context instanceof AudioContext) {
            sounds.push(Math.round(this.buffer.duration * 100) / 100);
            overlaps += playing.size;
            playing.add(this);
            this.addEventListener("ended", () => playing.delete(this));
        }
        start.call(this);
    };
    node.stop = function () { playing.delete(this); stop.call(this); };"""
# This one notes each tone, and each audio context that plays one.
TONES = """Object.assign(window, { tones: [], contexts: new Set() });
    const startTone = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        tones.push(this.frequency.value);
        contexts.add(this.context);
        startTone.call(this, when);
    };"""


def tone(seconds, level=0.2, hertz=440, rate=RATE):
    return [level * sin(tau * hertz * index / rate) for index in range(round(seconds * rate))]


def hiss(seconds, level=0.0005):
    rng = Random(0)
    return [rng.gauss(0, level) for _ in range(round(seconds * RATE))]


def as_frames(samples):
    return array("h", (round(sample * 32767) for sample in samples)).tobytes()


def prepared(seconds):
    """A sound as a deck holds it."""
    return soundfile.write(as_frames(tone(seconds)))


def from_recorder(seconds, level=0.02):
    """A quiet stereo file with silence at both ends, and its owner's name in a tag."""
    data, samples = io.BytesIO(), [*[0] * 8000, *tone(seconds, level, rate=8000), *[0] * 8000]
    with wave.open(data, "wb") as file:
        file.setparams((2, 2, 8000, 0, "NONE", ""))
        file.writeframes(as_frames(sample for sample in samples for _ in "LR"))
    body = data.getvalue()[8:] + b"LIST\x14\0\0\0INFOIART\x08\0\0\0Secret\0\0"
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def m4a_header(seconds, version=0):
    """The start of an M4A, as far as its length."""
    size, width = (120, 8) if version else (108, 4)
    times = bytes(2 * width) + (600).to_bytes(4) + (600 * seconds).to_bytes(width)
    return b"\0\0\0\x08ftyp" + size.to_bytes(4) + b"mvhd" + bytes([version, 0, 0, 0]) + times


def minutes_long(minutes):
    """A WAV of one tone, at a low bit rate."""
    data, second = io.BytesIO(), bytes(round(128 + 99 * s) for s in tone(1, 1, rate=8000))
    with wave.open(data, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(second * 60 * minutes)
    return data.getvalue()


def samples_of(sound):
    """Read a sound as another program would."""
    with wave.open(io.BytesIO(sound)) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, RATE)
        return [frame / 32767 for frame in array("h", file.readframes(file.getnframes()))]

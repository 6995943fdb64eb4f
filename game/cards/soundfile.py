"""Turns samples into the one kind of sound that a deck holds: a short, trimmed, mono WAV.

No compressed format plays on every device, but a WAV does. Ours also has no room for metadata.
"""

import struct
from array import array
from collections.abc import Sequence
from math import hypot, isfinite

from game.cards.refusal import Refusal

RATE = 22_050  # samples a second, of 16 bits each
MAX_SECONDS = 10
MAX_MEGABYTES = 10  # This limits the file that a sound is taken from.
MAX_M4A_MINUTES = 3  # An M4A can only be decoded whole, and a minute may take 50 MB.
HEADER = 44  # bytes

# Loudness is measured in steps of 20 ms, as the root mean square of samples from -1 to 1.
_STEP = RATE // 50
_BEFORE, _AFTER = 4, 8  # This many quiet steps stay at each end, to keep a soft letter.
_CONSONANT = 35  # In a file, a quiet end with fewer steps may be a long "s", and not noise.
_SILENT = 0.001  # A sound that never gets louder than this counts as silent.
_LOUDNESS = 0.14  # Every sound is adjusted to this loudness, within the two limits below.
_MAX_PEAK, _MAX_GAIN = 0.95, 40
_FADE = RATE // 200  # A sudden start or end would click.


def write(frames: bytes) -> bytes:
    return _header(len(frames)) + frames


def seconds(sound: bytes) -> float:
    return (len(sound) - HEADER) / 2 / RATE


def is_prepared(data: bytes) -> bool:
    """Return whether a file can be kept as it is, as `prepare` might have made it."""
    is_whole = 0 < seconds(data) <= MAX_SECONDS and len(data) % 2 == 0
    return is_whole and data.startswith(_header(len(data) - HEADER))


def m4a_seconds(data: bytes) -> float:
    """Return the length in an M4A's header. Return 0 if it has none, as a streamed file does."""
    # The movie header has two versions, with times of 4 bytes and of 8.
    for head, layout in (b"\0\0\0lmvhd\0", ">20xII"), (b"\0\0\0xmvhd\1", ">28xIQ"):
        if 0 <= (start := data.find(head)) <= len(data) - struct.calcsize(layout):
            ticks_per_second, ticks = struct.unpack_from(layout, data, start)
            return float(ticks / ticks_per_second) if ticks_per_second else 0
    return 0


def prepare(samples: Sequence[float], has_clicks: bool = False) -> tuple[bytes, bool]:
    """Return a WAV with no silence at its ends and an even loudness, and whether it was too long.

    `has_clicks` means that the sound begins and ends with the noise of a finger on a button.
    """
    starts = range(0, len(samples), _STEP)
    levels = [hypot(*samples[start : start + _STEP]) / _STEP**0.5 for start in starts]
    if not isfinite(sum(levels)):
        raise Refusal("sound-unreadable")
    steps = range(len(levels))
    # Ignore the clicks at the ends, unless the ends are the only places with any sound.
    if has_clicks and max(levels[_BEFORE:-_AFTER], default=0) >= _SILENT:
        steps = steps[_BEFORE:-_AFTER]
    loud = _loud({step: levels[step] for step in steps}, has_pauses=has_clicks)
    most = MAX_SECONDS * RATE // _STEP
    first = max(0, loud[0] - _BEFORE)
    kept = samples[first * _STEP : min(loud[-1] + 1 + _AFTER, first + most) * _STEP]
    heard = [levels[step] for step in loud if step < first + most]
    loudness, peak = hypot(*heard) / len(heard) ** 0.5, max(map(abs, kept))
    gain = min(_LOUDNESS / loudness, _MAX_PEAK / peak, _MAX_GAIN)
    return write(_frames(kept, gain)), loud[-1] >= first + most


def _loud(levels: dict[int, float], has_pauses: bool) -> list[int]:
    """Return the steps that are louder than the background noise of the quietest steps.

    A recording always has pauses. A file may have none, so even its quietest steps may be speech.
    """
    if (loudest := max(levels.values(), default=0)) < _SILENT:
        raise Refusal("sound-silent")
    noise = sorted(levels.values())[len(levels) // 10]
    faintest = loudest / (40 if has_pauses else 100)
    least = min(max(3 * noise, faintest), loudest / 6)
    loud = [step for step, level in levels.items() if level >= least]
    if has_pauses or max(loud[0], max(levels) - loud[-1]) >= _CONSONANT:
        return loud
    return [step for step, level in levels.items() if level >= faintest]


def _frames(samples: Sequence[float], gain: float) -> bytes:
    frames = array("h", map(int, map((gain * 32767).__mul__, samples)))
    for index in range(min(_FADE, len(frames) // 2)):
        for end in index, -1 - index:
            frames[end] = frames[end] * index // _FADE
    return frames.tobytes()


def _header(size: int) -> bytes:
    mono_pcm = struct.pack("<IHHIIHH", 16, 1, 1, RATE, 2 * RATE, 2, 16)
    return struct.pack(
        "<4sI8s20s4sI", b"RIFF", size + HEADER - 8, b"WAVEfmt ", mono_pcm, b"data", size
    )

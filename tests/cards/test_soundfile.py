from math import hypot, nan
from zipfile import ZipFile

import pytest

from game.cards import soundfile
from game.cards.refusal import Refusal
from game.cards.soundfile import prepare, seconds
from tests.sounds import BY_HAND, from_recorder, hiss, m4a_header, prepared, samples_of, tone

MARGINS = 0.24  # seconds of quiet that are kept, before and after together


def loudness(sound):
    middle = samples_of(sound)[4410:8820]
    return hypot(*middle) / len(middle) ** 0.5


@pytest.mark.parametrize("noise", [0, 0.0005, 0.01])
def test_silence_goes_from_the_ends_and_stays_between_words(noise):
    words = [*tone(0.5), *hiss(1, noise), *tone(0.5)]
    sound, was_too_long = prepare([*hiss(3, noise), *words, *hiss(2, noise)])
    assert (seconds(sound), was_too_long) == (pytest.approx(2 + MARGINS), False)


def test_a_soft_first_and_last_letter_stay():
    word = [*hiss(0.3, 0.008), *tone(0.4), *hiss(0.3, 0.008)]
    assert seconds(prepare([*hiss(1), *word, *hiss(1)])[0]) == pytest.approx(1 + MARGINS)


@pytest.mark.parametrize("level", [0.002, 0.008, 0.02])
@pytest.mark.parametrize(("first", "last"), [(0.3, 0), (0, 0.3), (0.6, 0.6)])
def test_a_file_with_no_silence_around_it_keeps_its_soft_letters(level, first, last):
    word = [*hiss(first, level), *tone(0.4), *hiss(last, level)]
    assert seconds(prepare(word)[0]) == pytest.approx(first + 0.4 + last)


def test_a_recording_loses_even_a_short_stretch_of_noise():
    sound, _ = prepare([*hiss(0.5, 0.01), *tone(0.5), *hiss(0.5, 0.01)], has_clicks=True)
    assert seconds(sound) == pytest.approx(0.5 + MARGINS)


def test_the_length_of_an_m4a_is_read_without_decoding_it():
    with ZipFile(BY_HAND) as deck:
        m4a = deck.read(next(name for name in deck.namelist() if name.endswith(".m4a")))
    assert 0.5 < soundfile.m4a_seconds(m4a) < 5
    assert [soundfile.m4a_seconds(m4a_header(200, version)) for version in (0, 1)] == [200, 200]
    assert soundfile.m4a_seconds(m4a_header(200)[:-1]) == soundfile.m4a_seconds(b"") == 0


def test_a_recording_loses_the_taps_that_began_and_ended_it():
    tap = hiss(0.04, 0.3)
    sound, _ = prepare([*tap, *hiss(1), *tone(0.5), *hiss(1), *tap], has_clicks=True)
    assert seconds(sound) == pytest.approx(0.5 + MARGINS)
    assert seconds(prepare(tone(1), has_clicks=True)[0]) == 1


def test_a_letter_that_was_said_just_as_the_recording_stopped_is_kept():
    sound, _ = prepare([*hiss(1), *tone(0.1)], has_clicks=True)
    assert seconds(sound) == pytest.approx(0.18)


def test_a_whisper_and_a_shout_come_out_alike_and_nothing_clips():
    levels = [loudness(prepare(tone(1, level))[0]) for level in (0.01, 0.2, 1.5)]
    assert levels == pytest.approx([0.14] * 3, abs=0.002)
    with_a_knock = samples_of(prepare([*tone(1, 0.01), 0.9, *tone(1, 0.01)])[0])
    assert max(with_a_knock) == pytest.approx(0.95, abs=0.001)
    assert with_a_knock[0] == with_a_knock[-1] == 0


@pytest.mark.parametrize(("length", "was_too_long"), [(9.9, False), (10.2, True), (25, True)])
def test_ten_seconds_are_counted_from_the_first_sound(length, was_too_long):
    sound, said = prepare([*hiss(3), *tone(length)])
    assert (said, soundfile.is_prepared(sound)) == (was_too_long, True)
    assert seconds(sound) == pytest.approx(10, abs=0.03)


@pytest.mark.parametrize(
    ("samples", "cause"),
    [([], "silent"), ([0.0] * 9000, "silent"), (hiss(1), "silent"), ([nan], "unreadable")],
)
def test_what_is_no_sound_is_refused(samples, cause):
    with pytest.raises(Refusal, match=f"sound-{cause}"):
        prepare(samples)


def test_only_our_own_kind_of_file_is_kept_as_it_is():
    ours = prepared(1)
    assert soundfile.is_prepared(ours)
    others = b"", ours[:44], ours[:-2], ours + b"Secret", prepared(10.1), from_recorder(1)
    assert not any(map(soundfile.is_prepared, others))

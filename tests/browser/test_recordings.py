"""Cards with sounds of their own. Chromium's pretend microphone beeps twice a second."""

import pytest
from playwright.sync_api import expect

from game.cards import deckfile, soundfile
from game.cards.card import Word
from game.cards.deck import Deck
from tests.browser.devices import PHONE
from tests.pictures import photos
from tests.sounds import BY_HAND, HEARING, TONES, from_recorder, m4a_header, minutes_long, prepared

# A test may set `answer` in place of the browser's own.
MICROPHONE = """window.streams = [];
    window.requests = [];
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    const open = async (how) => {
        await window.answer?.();
        return streams[streams.push(await ask(how)) - 1];
    };
    navigator.mediaDevices.getUserMedia = (how) => requests[requests.push(open(how)) - 1];"""
# Both presses come before Python's next task, as they do on a slow phone. Then this waits for that
# task, for any microphone that it asks for, and for the task that receives the microphone.
RECORD_AND_LEAVE = """async leave => {
    const otherTasks = () => scheduler.postTask(() => {}, { priority: "background" });
    record.click();
    document.querySelector(leave).click();
    await otherTasks();
    await Promise.all(requests);
    await otherTasks();
}"""
DECODING = """() => {
    const context = BaseAudioContext.prototype, decode = context.decodeAudioData;
    context.decodeAudioData = async function (data) {
        if (window.isBroken) throw new DOMException("", "EncodingError");
        const sound = await decode.call(this, data);
        window.longest = Math.max(window.longest ?? 0, sound.duration);
        return sound;
    };
}"""
IPHONE = "navigator.audioSession = { type: 'auto' };"
LENGTHS = {"ll": 0.5, "ch": 1.5, "dd": 3}
LETTERS = Deck(tuple((Word("", prepared(n)), Word(text)) for text, n in LENGTHS.items()))


@pytest.fixture
def player(visitor):
    player = visitor(permissions=["microphone"], **PHONE)
    player.page.add_init_script(HEARING + TONES + MICROPHONE + IPHONE)
    return player.start()


def microphones(player):
    """Whether each one that was opened is still on."""
    return player.page.evaluate("() => streams.map(stream => stream.active)")


def record(player):
    player.button("Record").press("Enter")
    expect(player["sound-status"]).to_have_text("Recording…")
    player.page.wait_for_timeout(800)  # The microphone runs in real time.


def test_photos_get_a_voice_and_the_microphone_is_released_however_recording_ends(player):
    player.use_photos(photos(1, 2, 3, 4))
    player.edit().get_by_role("button", name="First sound").first.click()
    status = player["sound-status"]
    record(player)
    assert microphones(player) == [True]
    player.button("Stop").press("Enter")
    expect(status).to_contain_text("Length: ")
    player.button("Listen").click()
    assert len(player.sounds()) == 1

    player.button("Next card").click()
    record(player)
    player.button("Next card").click()
    expect(player["sound-card"]).to_contain_text("Pair 3 of 4")
    record(player)
    player.wait(10)
    expect(player["notice"]).to_contain_text("at most ten seconds")
    expect(status).to_contain_text("Length: ")
    player.button("Next card").click()
    record(player)
    player.page.keyboard.press("Escape")
    with_sound = player.page.locator("[aria-description='has a sound']")
    expect(with_sound).to_have_count(8)
    assert (microphones(player), player.focused()) == ([False] * 4, "First sound")

    player["undo-edit"].click()
    expect(with_sound).to_have_count(6)
    expect(player.share()).to_contain_text("Links can't include photos or sounds.")
    expect(player["no-sounds"]).to_be_visible()
    pairs = deckfile.read(player.save()[1]).pairs
    assert [soundfile.is_prepared(a.sound) and a == b for a, b in pairs] == [True] * 3 + [False]

    check_that_no_sound_is_replaced_or_dropped_in_silence(player)


def test_a_recording_that_does_not_happen_costs_nothing(player):
    check_that_leaving_at_once_leaves_the_microphone_off(player)
    player.to_board()
    check_that_a_card_becomes_a_speaker_only_with_a_sound(player)
    check_that_a_missing_microphone_is_explained_and_a_file_will_do(player)


def check_that_leaving_at_once_leaves_the_microphone_off(player):
    player.use_words("ll=llaeth\nch=chwech\ndd=addo")
    for leave in "#recorder .close", "#sound-done", "#next-sound":
        player.edit().get_by_role("button", name="First sound").first.click()
        player.page.evaluate(RECORD_AND_LEAVE, leave)
        assert not any(microphones(player)), leave


def check_that_a_card_becomes_a_speaker_only_with_a_sound(player):
    def ask():
        player.edit().locator(".pick").first.press("Enter")
        player.button("A sound").press("Enter")

    player.use_words("ll=llaeth\nch=chwech\ndd=addo")
    ask()
    player.button("Done").press("Enter")
    field = player.page.locator(".pair input").first
    expect(field).to_have_value("ll")
    ask()
    player.upload("A sound file", {"ll.wav": from_recorder(1)})
    player.button("Done").press("Enter")
    expect(player.page.locator(".pair .speaker")).to_have_count(1)
    expect(field).to_have_value("")
    player["undo-edit"].click()
    expect(field).to_have_value("ll")


def check_that_a_missing_microphone_is_explained_and_a_file_will_do(player):
    def answer(script):
        player.page.evaluate(f"() => {{ {script} }}")
        player.button("Record").press("Enter")

    player.use_words("ll=llaeth\nch=chwech\ndd=addo")
    player.edit().get_by_role("button", name="Second sound").first.click()
    notice, status = player["notice"], player["sound-status"]
    player.page.evaluate(DECODING)
    player.upload("A sound file", {"long.m4a": m4a_header(181)})
    expect(notice).to_contain_text("at most 3 minutes")
    player.upload("A sound file", {"long.wav": minutes_long(6)})
    expect(notice).to_contain_text("at most ten seconds, so the rest is left out: “long.wav”")
    assert 60 < player.page.evaluate("() => longest") < 120
    for error, words in (
        ("NotAllowedError", "not allowed"),
        ("NotFoundError", "no microphone"),
        ("NotReadableError", "other app"),
    ):
        answer(f"window.answer = () => Promise.reject(new DOMException('', '{error}'))")
        expect(notice).to_contain_text(words)
    player.upload("A sound file", {"notes.mp3": b"This is no sound."})
    expect(notice).to_contain_text("“notes.mp3”: ")

    answer("window.answer = () => new Promise(resolve => window.allow = resolve)")
    player.wait(9)
    expect(notice).to_contain_text("still waiting for permission")
    player.button("Listen").click()
    assert player.sounds() == [10]
    player.upload("A sound file", {"short.wav": from_recorder(1)})
    expect(status).to_contain_text("Length: 1.")
    player.page.evaluate("() => allow()")  # It comes too late, and nothing is recorded.
    player.page.wait_for_function("() => streams.length && !streams[0].active")

    player.page.evaluate("() => { window.answer = null; window.isBroken = true }")
    record(player)
    player.button("Stop").press("Enter")
    expect(notice).to_contain_text("The recording could not be read")

    answer("Object.defineProperty(window, 'isSecureContext', { value: false })")
    expect(notice).to_contain_text("https")
    data = player.save()[1]
    assert b"Secret" not in data
    assert [bool(card.sound) for card in deckfile.read(data).pairs[0]] == [False, True]


def check_that_no_sound_is_replaced_or_dropped_in_silence(player):
    player.pick("Animals")
    button = player.edit().get_by_role("button", name="First sound").first
    button.click()
    player.upload("A sound file", {"notes.mp3": b"This is no sound."})
    expect(player["notice"]).to_contain_text("“notes.mp3”: ")
    player.give("drop", {f"{n}.mp3": b"No sound." for n in range(5)}, on=player["record"])
    expect(player["notice"]).to_contain_text("“0.mp3”, “1.mp3” and 3 more: ")
    expect(player["title"]).to_have_text("Animals")
    player.button("Done").click()
    player.give("drop", {f"{n}.wav": from_recorder(n) for n in (1, 2, 3)}, on=button)
    expect(player["notice"]).to_contain_text("new pairs at the end: “2.wav”, “3.wav”.")
    record(player)
    player.page.keyboard.press("Escape")
    expect(player["notice"]).to_contain_text("not finished, so the card stays as it was")
    deck = deckfile.read(player.save()[1])
    assert [int(soundfile.seconds(each)) for each in deck.sounds] == [1, 2, 3]


def test_playing_with_sounds(player):
    check_that_only_its_sound_tells_which_card_it_is(player)
    player.pick("Classic")
    player.option("Sound").uncheck()
    player.sounds()
    check_that_the_computer_waits_for_each_sound_of_a_deck_made_by_hand(player)


def check_that_only_its_sound_tells_which_card_it_is(player):
    player.upload("From a deck file", {"a.memorymatch": deckfile.write(LETTERS)})
    expect(player.cards).to_have_count(6)
    player.option("Cards start").select_option("up")
    player.to_board()
    speakers = player.cards.filter(has=player.page.locator(".speaker"))
    drawn = speakers.locator(".front").evaluate_all("all => all.map(each => each.innerHTML)")
    assert (len(drawn), len(set(drawn))) == (3, 1)
    places = [place for place, name in enumerate(player.names()) if name not in LENGTHS]
    assert len({player.names()[place] for place in places}) == 1

    # Each may be heard without being chosen, by key or by its corner.
    for place in places[:2]:
        player.cards.nth(place).press("Shift+Enter")
    player.cards.nth(places[2]).locator(".hear").tap()
    lengths = player.sounds()
    assert sorted(lengths) == sorted(LENGTHS.values())
    assert not player.page.locator("[role=gridcell][aria-selected=true]").count()
    assert player.page.evaluate("() => [overlaps, navigator.audioSession.type]") == [0, "playback"]

    # A miss turns back before the second card's sound has ended.
    longest = places[lengths.index(3)]
    player.press(player.names().index("ll"))
    player.press(longest)
    player.wait(1)
    assert (player.sounds(), player.page.evaluate("() => playing.size")) == ([3], 1)
    player.button("Mute").click()
    player.press(longest)
    assert (player.sounds(), player.page.evaluate("() => playing.size")) == ([], 0)
    player.button("Mute").press("Enter")

    # A match's chime waits for the voice, even that of its first card.
    player.option("Sound").check()
    player.to_board()
    player.page.evaluate("() => tones.splice(0)")
    player.press(longest)  # This puts it down.
    player.press(longest)
    player.press(player.names().index("dd"))
    player.wait(2.9)
    assert player.page.evaluate("() => tones") == []
    player.wait(0.3)
    assert player.page.evaluate("() => tones") == [659, 880]

    player.option("Cards start").select_option("down")
    player.to_board()
    hidden = player.cards.evaluate_all("all => all.map(each => each.innerHTML)")
    assert len(set(hidden)) == 1


def check_that_the_computer_waits_for_each_sound_of_a_deck_made_by_hand(player):
    player.upload("From a deck file", {"synau.zip": BY_HAND.read_bytes()})
    expect(player.cards).to_have_count(6)
    data = player.save()[1]
    deck = deckfile.read(data)
    assert b"Secret" not in data
    assert [soundfile.seconds(each) for each in deck.sounds] == pytest.approx(
        [0.55, 0.85, 1.15], abs=0.05
    )

    echoes = Deck(tuple((Word(text, prepared(n)),) * 2 for text, n in LENGTHS.items()), "Echoes")
    player.upload("From a deck file", {"b.zip": deckfile.write(echoes)})
    expect(player["title"]).to_have_text("Echoes")
    player.choose("Computer")
    player.option("Computer's memory").select_option("perfect")
    player.option("Cards start").select_option("look")
    player.to_board()
    names = player.names()
    player.button("Start").click()
    player.press(names.index("ll"))
    player.press(names.index("dd"))
    player.wait(2.9)
    assert player.sounds() == [0.5, 3]
    player.wait(30)
    assert sorted(player.sounds()) == sorted([*LENGTHS.values()] * 2)

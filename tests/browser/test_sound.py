"""Tones and speech. Headless Chromium has no voices, so the device's list is played by a script."""

import re

import pytest
from playwright.sync_api import expect

from tests.sounds import TONES

VOICES = """window.voices = [{ name: "cloud", lang: "en-US", localService: false, default: true }];
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    Object.assign(speechSynthesis, {
        getVoices: () => voices,
        speak({ voice, text, lang }) { spoken.push(`${voice.name}: ${text}`); window.lang = lang },
        cancel: () => spoken.push("cancel"),
    });"""


def test_tones_and_speech(visitor):
    player = visitor()
    player.page.add_init_script(TONES + ";" + VOICES)
    check_that_tones_play_only_when_asked_and_all_differ(player.start())
    check_that_cards_are_said_only_by_a_local_voice_for_their_language(player.go("#start=up"))
    player.go("#speech=on&start=up")
    check_that_blanks_notes_and_another_script_are_not_spoken(player)


def check_that_tones_play_only_when_asked_and_all_differ(player):
    def tones():
        return tuple(player.page.evaluate("() => tones.splice(0)"))

    names = player.learn_deal(pairs=3)
    assert tones() == ()
    player.option("Sound").check()
    heard = set()
    for move in player.a_miss(names), *player.pairs_left(names):
        for position in move:
            tones()
            player.press(position)
            heard.add(tones())
        player.wait(1)
    assert len(heard - {()}) == len(heard) == 4  # flip, miss, match and end

    player.option("Cards start").select_option("up")
    names = player.names()
    player.press(0)
    tones()
    player.press(next(position for position, name in enumerate(names) if name != names[0]))
    assert tones() == ()

    # The winning tune is not for the computer.
    player.go("#memory=perfect&start=look&sound=on&players=computer")
    names = player.names()
    player.button("Start").click()
    for position in player.a_miss(names):
        player.press(position)
    player.wait(20)
    expect(player["result"]).to_contain_text("Computer wins")
    assert player.page.evaluate("() => tones.slice(-3)") == [523, 659, 880]  # a flip and a match

    # An iPhone's context may be dead after a screen lock, so the next press makes another.
    player.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    player.go("#sound=on").press(0)
    player.page.wait_for_function("() => `${[...contexts].map(c => c.state)}` === 'closed,running'")


def check_that_cards_are_said_only_by_a_local_voice_for_their_language(player):
    player.edit()
    player.page.get_by_label("Names in").select_option("es")
    player.button("Pair pictures with words").click()
    player.button("Play these cards").click()
    player.option("Say the cards").check()
    expect(player["speech-status"]).to_contain_text("no voice installed for Spanish")
    player.press(0)
    assert set(player.page.evaluate("() => spoken")) <= {"cancel"}

    player.page.evaluate("""() => {
        voices.push({ name: "en", lang: "en_gb", localService: true });
        voices.push({ name: "es", lang: "es-MX", localService: true });
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }""")
    expect(player["speech-status"]).to_be_empty()
    player.button("Restart").click()
    word = player.cards.filter(has=player.page.locator("[lang=es]")).first
    picture = player.cards.filter(has=player.page.locator("img")).first
    label = word.get_attribute("aria-label").split(",")[0]
    word.click()
    picture.click()
    said = player.page.evaluate("() => spoken.slice(-4)")
    assert said[:3] == ["cancel", f"es: {label}", "cancel"]
    assert re.match("es: (el|la|las) ", said[3])

    player.page.evaluate(NEW_VOICES, OTHER_TAGS)
    for tag, voice in VOICE_FOR.items():
        player.pick("Colours", words_in=tag)
        player.press(0)
        assert player.page.evaluate("() => spoken.at(-1)").startswith(f"{voice}: ")


OTHER_TAGS = [
    {"name": "Sinji", "lang": "zh-HK", "default": True},
    {"name": "Cantonese", "lang": "zh_HK_#Hant"},
    {"name": "Meijia", "lang": "zh-TW"},
    {"name": "Mandarin", "lang": "cmn-CN"},
    {"name": "Norsk", "lang": "no-NO"},
    {"name": "Joana", "lang": "pt-PT"},
    {"name": "Luciana", "lang": "pt-BR"},
    {"name": "Filipino", "lang": "fil-PH"},
    {"name": "Carmit", "lang": "iw_IL"},
    {"name": "Damayanti", "lang": "in_ID"},
]
VOICE_FOR = {
    "zh": "Mandarin",
    "nb": "Norsk",
    "pt": "Luciana",
    "tl": "Filipino",
    "he": "Carmit",
    "id": "Damayanti",
}


APPLE = [
    {"name": "Albert", "lang": "en-US"},
    {"name": "Daniel", "lang": "en-GB"},
    {"name": "Eddy (French (France))", "lang": "fr-FR"},
    {"name": "Großvater", "lang": "fr-FR", "voiceURI": "com.apple.eloquence.fr-FR.Grandpa"},
    {"name": "Amélie", "lang": "fr-CA"},
    {"name": "Karen", "lang": "en-AU"},
    {"name": "Nicky", "lang": "en-US"},
    {"name": "Samantha", "lang": "en-US", "default": True},
    {"name": "Thomas", "lang": "fr-FR"},
]
ANDROID = [
    {"name": "nameless", "lang": ""},
    {"name": "French", "lang": "fra-FRA-f00"},
    {"name": "India", "lang": "en_in"},
    {"name": "Britain", "lang": "en_gb"},
    {"name": "America", "lang": "eng-US-f000"},
]


NEW_VOICES = """list => {
    voices = list.map(voice => ({ ...voice, localService: true }));
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en-US", ["Samantha en-US", "America en-US"]),
        ("en-GB", ["Daniel en-GB", "Britain en-GB"]),
        ("fr-FR", ["Thomas fr-FR", "French fr-FR"]),
    ],
)
def test_the_voice_is_a_plain_one_from_the_browsers_region(visitor, locale, expected):
    player = visitor(locale=locale)
    player.page.add_init_script(VOICES)
    player.start("#speech=on&start=up")
    for position, voices in enumerate([APPLE, ANDROID]):
        player.page.evaluate(NEW_VOICES, voices)
        player.press(position)
        said, tag = player.page.evaluate("() => [spoken.at(-1), lang]")
        assert f"{said.split(':')[0]} {tag}" == expected[position]


def check_that_blanks_notes_and_another_script_are_not_spoken(player):
    player.page.evaluate("() => void spoken.splice(0)")
    player.page.evaluate(NEW_VOICES, APPLE)
    player.use_words("the ____ barks [noun], собака\n2π, 7 x 8\n____, 犬")
    expect(player["speech-status"]).to_contain_text("choose the language of each side")
    names = player.names()
    for text in "the ____ barks [noun]", "собака", "2π", "7 x 8", "____", "犬":
        player.press(names.index(text))
    said = [line for line in player.page.evaluate("() => spoken") if line != "cancel"]
    assert said == ["Samantha: the barks", "Samantha: 2π", "Samantha: 7 x 8"]
    expect(player["notice"]).to_contain_text("not in English")

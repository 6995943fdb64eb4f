"""Tones and speech. Headless Chromium has no voices, so the device's list is played by a script."""

from playwright.sync_api import expect

LISTEN = """window.tones = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        tones.push(this.frequency.value);
        start.call(this, when);
    };"""
VOICES = """window.voices = [{ name: "cloud", lang: "en-US", localService: false, default: true }];
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    Object.assign(speechSynthesis, {
        getVoices: () => voices,
        speak: utterance => spoken.push(`${utterance.voice.name}: ${utterance.text}`),
        cancel: () => spoken.push("cancel"),
    });"""


def test_tones_only_when_asked_and_each_its_own(visitor):
    def tones():
        return tuple(player.page.evaluate("() => tones.splice(0)"))

    player = visitor()
    player.page.add_init_script(LISTEN)
    names = player.start().learn_deal(pairs=3)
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


def test_cards_are_said_in_their_language_by_a_voice_on_the_device_or_not_at_all(visitor):
    player = visitor()
    player.page.add_init_script(VOICES)
    player.start("#start=up").act("Edit cards")
    player.page.get_by_label("Names in").select_option("es")
    player.button("Pair pictures with words").click()
    player.button("Play these cards").click()
    player.option("Say the cards").check()
    expect(player["speech-status"]).to_contain_text("no voice of its own for English")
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
    names = [card.get_attribute("aria-label").split(",")[0] for card in (word, picture)]
    word.click()
    picture.click()
    said = player.page.evaluate("() => spoken.slice(-4)")
    assert said == ["cancel", f"es: {names[0]}", "cancel", f"en: {names[1]}"]

"""axe-core's verdict on each state of the page."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.pictures import photos

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR = ["color-contrast", "link-in-text-block"]
VIOLATIONS = """async runOnly =>
    (await axe.run({ runOnly, resultTypes: ["violations"] })).violations
    .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}: ${node.failureSummary}`))"""


def audit(player):
    """Check every rule in the light scheme, and those about colour in the dark one too."""
    page = player.page
    if not page.evaluate("() => !!window.axe"):
        page.evaluate(Axe().axe_script)
    for scheme, rules in ("dark", COLOUR), ("light", TAGS):
        page.emulate_media(color_scheme=scheme)
        page.evaluate("() => document.getAnimations().forEach(animation => animation.finish())")
        assert page.evaluate(VIOLATIONS, rules) == [], scheme


def test_axe_finds_nothing_around_the_board(visitor, host, errors):
    player = visitor(**PHONE)
    host.faults = {"library": "missing"}
    player.begin().await_state("failed")
    audit(player)
    errors.clear()

    host.faults = {".wasm": "stalled"}
    audit(player.begin())
    host.release.set()

    player.ready().choose("Tiny (3×2)", "Computer")
    player.press(0)
    player.page.get_by_text("How to play").click()
    audit(player)
    player.option("Number the cards").check()
    audit(player)
    player.to_board()
    for button in "Pause", "Restart":  # and so "Resume", and then "Undo"
        player.button(button).click()
        audit(player)
    for fragment in "#start=look", "#from=photos", "#day=2025-01-01&beat=9", "#screen=board&pace=2":
        audit(player.go(fragment))
    for players in "21":
        player.go(f"#start=up&board=tiny&players={players}").finish_face_up()
        audit(player)


def test_axe_finds_nothing_in_the_dialogs(visitor):
    player = visitor(**PHONE).open("#start=up")
    player.use_words("1,sun,moon\n2,a,b")
    expect(player["notice"]).to_be_visible()
    audit(player)
    player.use_words("sun\nmoon\nstar")
    player.press(0)
    audit(player)
    player.share()
    audit(player)
    player.edit().get_by_label("Language of side 1").select_option("la")
    player.button("Find pictures").click()
    expect(player["found-pictures"]).to_contain_text("no names in Latin")
    audit(player)

    player.use_photos(photos(1, 2, 3))
    player.open_chooser().get_by_role("button", name="Times tables").click()
    audit(player)
    player.upload("From photos", photos(4))
    expect(player.dialog("More photos")).to_be_visible()
    audit(player)
    for button in "Add pair", "Add pair", "Undo":
        player.edit().get_by_role("button", name=button).click()
    audit(player)
    dialogs = {"Crop": "Which part fills", "First picture": "What goes", "First sound": "Sound for"}
    for button, dialog in dialogs.items():
        player.button(button).first.click()
        expect(player.page.get_by_role("dialog", name=dialog)).to_be_visible()
        audit(player)
        player.page.keyboard.press("Escape")

    player.share().get_by_label("Keep on this device").check()
    audit(player)
    name, data = player.save()
    player.edit().get_by_label("Deck title").fill("Changed")
    player.to_board()
    player.upload("From a deck file", {name: data})
    expect(player.dialog("Another version")).to_be_visible()
    audit(player)

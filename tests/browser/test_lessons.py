"""A first term's lessons, their readings, and how other scripts are set."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from game.cards import deckfile
from game.cards.deck import of_texts
from game.cards.topics import GROUPS
from tests.browser.devices import PHONE
from tests.pictures import photos

# This returns the lines that each card's own words are drawn on, without its note.
LINES = """cards => cards.map(({ firstChild: text }) => {
    const lines = [], range = new Range();
    let bottom = -Infinity;
    for (let i = 0; i < text.length; i++) {
        if (text.data[i] === " ") continue;
        range.setStart(text, i);
        range.setEnd(text, i + 1);
        const box = range.getBoundingClientRect();
        if (box.top + box.height / 2 > bottom) lines.push("");
        lines[lines.length - 1] += text.data[i];
        bottom = box.bottom;
    }
    return lines;
})"""
NOTES_FIT = """notes => notes.length > 0 && notes.every(note => {
    const words = note.parentElement, range = new Range();
    range.selectNode(words.firstChild);
    const [box, above, card] =
        [note, range, words.parentElement].map(each => each.getBoundingClientRect());
    const size = element => parseFloat(getComputedStyle(element).fontSize);
    return size(note) < size(words) && box.top > above.bottom - size(words) / 3
        && box.bottom <= card.bottom && above.top >= card.top && !/[[\\]]/.test(words.textContent);
})"""
SAFARIS_ENTER = """field => field.dispatchEvent(
    new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true }))"""


def test_lessons_and_other_scripts_on_a_phone(visitor):
    player = visitor(**PHONE).start("#start=up")
    check_that_a_first_term_needs_no_typing(player)
    player.go("#start=up")
    check_readings_from_a_list_to_the_board_the_maker_and_paper(player)
    check_that_other_scripts_wrap_and_run_as_their_readers_expect(player)


def check_that_a_first_term_needs_no_typing(teacher):
    chooser = teacher.open_chooser()
    for title in (title for titles in GROUPS.values() for title in titles):
        expect(chooser.get_by_role("button", name=title, exact=True)).to_be_visible()
    expect(teacher.field("With readings")).to_be_hidden()
    chooser.get_by_role("link", name="Everyday life").click()
    expect(teacher.button("School")).to_be_focused()
    expect(teacher.button("School")).to_be_in_viewport()
    assert teacher.page.url.endswith("#start=up")

    teacher.pick("Days")
    teacher.button("Play all 7").click()
    assert {"After Sunday", "Monday"} < {*teacher.names()}
    teacher.pick("Telling the time", words_in="fr")
    assert len([name for name in teacher.names() if name.endswith((":00", ":30"))]) >= 6
    teacher.pick("Numbers 1 to 10", words_in="zh")
    teacher.button("Play all 10").click()
    assert {"3", "三 [sān]"} < {*teacher.names()}
    assert teacher["board"].locator(".words small").evaluate_all(NOTES_FIT)
    assert teacher.decks() == []

    link = teacher.link()
    expect(teacher.open_chooser().locator("[aria-current]")).to_have_accessible_name(
        "Numbers 1 to 10"
    )
    expect(teacher.button("Letters")).to_have_count(0)  # Chinese has no alphabet.
    teacher.field("With readings").uncheck()
    teacher.pick("Pets")
    expect(teacher["board"].locator(".words[lang=zh]").first).to_be_visible()
    expect(teacher["board"].locator("small")).to_have_count(0)

    teacher.go(link).option("Language").select_option("de")
    expect(teacher["title"]).to_have_text("Zahlen 1 bis 10")
    assert "三 [sān]" in teacher.names()


def check_readings_from_a_list_to_the_board_the_maker_and_paper(player):
    player.word_list().fill("dog, 狗, gǒu\ncat, 猫, māo\nbus, 公共汽车, gōnggòng qìchē")
    player.field("Readings").select_option(label="狗 [gǒu]")
    expect(player["list-preview"]).to_contain_text("猫 [māo]")
    player.button("Use these pairs").click()
    expect(player["board"].locator(".words small")).to_have_count(3)
    assert player["board"].locator(".words small").evaluate_all(NOTES_FIT)

    maker = player.edit()
    assert maker.locator(".words small").evaluate_all(NOTES_FIT)
    field = player.field("Second card").first
    expect(field).to_have_value("狗 [gǒu]")
    field.focus()
    field.evaluate(SAFARIS_ENTER)
    expect(field).to_be_focused()
    field.press("Enter")
    expect(player.field("Second card").nth(1)).to_be_focused()

    player.page.evaluate("() => { window.print = () => {}; }")
    player.share().get_by_role("button", name="Print cards").click()
    assert player["sheets"].locator(".words small").evaluate_all(NOTES_FIT)
    paper = PdfReader(io.BytesIO(player.page.pdf())).pages[0].extract_text()
    assert "māo" in paper
    assert "[" not in paper

    player.use_photos(photos(1, 2, 3))
    player.edit().get_by_label("First card").first.fill("奶奶 [nǎinai]")
    player.button("Play these cards").click()
    player.finish_face_up()
    assert player["board"].locator(".name small").evaluate_all(NOTES_FIT)


def check_that_other_scripts_wrap_and_run_as_their_readers_expect(player):
    korean, hebrew = ["안녕히 주무세요", "좋은 아침이에요", "생일 축하해요"], "DNA הוא חומר"
    japanese = [f"{'ア' * length}ー" for length in range(1, 15)]
    pairs = [
        *zip([*korean, hebrew], "1234", strict=True),
        *((text, text) for text in japanese),
    ]
    player.upload("From a deck file", {"a.memorymatch": deckfile.write(of_texts(pairs))})
    player.button("Play all 18").click()
    cards = player["board"].locator(".words").evaluate_all(LINES)
    assert len([lines for lines in cards if lines[1:] and lines[0][0] == "ア"]) > 4
    assert not [line for lines in cards for line in lines if line.startswith("ー")]
    for text in korean:
        assert text.split() in cards or ["".join(text.split())] in cards

    expect(player["board"].get_by_text(hebrew)).to_have_css("direction", "ltr")
    player.edit().get_by_label("Language of side 1").select_option("he")
    expect(player.field("First card").nth(3)).to_have_css("direction", "rtl")
    player.button("Play these cards").click()
    expect(player["board"].get_by_text(hebrew)).to_have_css("direction", "rtl")

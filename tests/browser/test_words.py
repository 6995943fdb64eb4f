"""Word pairs, from typing or a file to the board and on to a class."""

from pathlib import Path

from playwright.sync_api import expect

from game.cards import deckfile
from game.lists.codepages import CODE_PAGES
from tests.workbooks import ROWS, altered, xlsx

PAIRS = {
    "<img src=x>": "&amp;",
    "كلب": "犬",
    "Donaudampfschifffahrtsgesellschaft": "a long sentence that also has to fit on its card",
}
DEEP = b"<a>" * 9000 + b"</a>" * 9000
WORKBOOKS = Path(__file__).parents[1] / "lists" / "workbooks"
OVERFLOW = """words => words.some(word =>
    word.scrollWidth > word.clientWidth || word.offsetHeight > word.parentElement.clientHeight)"""
LINES = """words => Object.fromEntries(words.map(word => {
    const line = parseFloat(getComputedStyle(word).lineHeight);
    return [word.textContent, Math.round(word.offsetHeight / line)];
}))"""


def preview(player):
    return [row.split("\t") for row in player["list-preview"].locator("tbody tr").all_inner_texts()]


def test_words_on_a_phone(visitor):
    player = visitor(viewport={"width": 360, "height": 640}).start()
    check_that_typed_words_are_played_and_stay_text(player)
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.go("#start=up")
    check_that_words_stay_whole_and_small_ones_are_shown_large(player)


def check_that_typed_words_are_played_and_stay_text(player):
    player.use_words("\n".join(f"{left}, {right}" for left, right in PAIRS.items()))
    expect(player.page.get_by_role("radio", name="Tiny")).to_be_checked()
    easy = player.page.get_by_role("radio", name="Easy")
    expect(easy).to_be_disabled()
    expect(easy).to_have_accessible_description(
        "These cards are enough for 3 pairs. Larger boards need more."
    )

    names = player.finish(twin=lambda name: PAIRS.get(name, name))
    assert set(names) == {*PAIRS, *PAIRS.values()}
    words = player["board"].locator(".words")
    assert words.all_text_contents() == names
    expect(player.page.locator("#board img, #list-preview img")).to_have_count(0)
    expect(words.nth(names.index("كلب"))).to_have_css("direction", "rtl")
    assert not words.evaluate_all(OVERFLOW)
    assert words.evaluate_all(
        "all => all.every(w => parseFloat(getComputedStyle(w).fontSize) > 10)"
    )


def check_that_words_stay_whole_and_small_ones_are_shown_large(player):
    words = player["board"].locator(".words")
    hard = "grandmother\tKrankenhaus\n1,000,000\t1 000 001\n"
    player.use_words(hard + "a\nb\nc\nd")
    expect(words).to_have_count(12)
    assert set(words.evaluate_all(LINES).values()) == {1}
    assert len(set(words.evaluate_all("all => all.map(words => words.style.fontSize)"))) == 2

    formula, definition = "6CO2+6H2O→C6H12O6+6O2", "a long one " * 10 + "of 120 all"
    player.use_words(f"{hard}{formula}\t{definition}\n" + "\n".join("abcdefghi"))
    player.choose("Hard (6×4)")
    broken = {text for text, lines in words.evaluate_all(LINES).items() if lines > 1}
    assert broken == {formula, definition}
    assert words.filter(has_text=formula).evaluate("w => parseFloat(w.style.fontSize)") > 8
    assert not words.evaluate_all(OVERFLOW)
    for pair in ("grandmother", "Krankenhaus"), (formula, definition):
        for name in pair:
            player.press(player.names().index(name))
        expect(player["caption"].locator("bdi")).to_have_text([*pair])
        expect(player["caption"]).to_be_in_viewport(ratio=1)


def test_correcting_how_a_list_is_read(player):
    check_separators_and_columns(player)
    check_that_what_was_left_out_can_be_kept(player)
    player["words"].fill("")
    check_the_title_and_the_languages(player)


def check_separators_and_columns(player):
    player.word_list()
    expect(player.field("Separator")).to_be_hidden()
    player.word_list().fill("correr,to run; to jog\nver,to see; to look\nir,to go; to ride")
    expect(player["words-status"]).to_contain_text("had to choose: Comma, not Semicolon")
    assert preview(player)[0] == ["correr", "to run; to jog"]
    expect(player.field("First card")).to_be_hidden()
    player.field("Separator").select_option(label="Semicolon")
    assert preview(player)[0] == ["correr,to run", "to jog"]

    player["words"].fill("1|a|b|c\n2|d|e|f\n3|g|h|i\n4|j||k")  # another list, read afresh
    expect(player.field("First card")).to_have_value("2")
    expect(player["words-status"]).to_contain_text("which two cards you meant: line 4 (“4|j||k”).")
    player.field("Second card").select_option("4")
    assert preview(player)[0] == ["a", "c", "1 · b"]
    player.page.keyboard.press("Escape")  # Closing it by mistake loses nothing.
    player.word_list()
    for width, height in (1280, 800), (360, 640):
        player.page.set_viewport_size({"width": width, "height": height})
        expect(player["list-preview"]).to_be_in_viewport(ratio=1)
    player.button("Use these pairs").click()
    assert set(player.look()) < set("acdfgijk")
    expect(player.word_list()).to_be_empty()
    player.dialog("Word list").get_by_role("button", name="Undo").click()
    expect(player["words-status"]).to_contain_text("4 pairs read.")


def check_that_what_was_left_out_can_be_kept(player):
    player.word_list().fill("English - French\nFruit\n1. fig - figue\n2. a - b\n3. c - d")
    status = player["words-status"]
    expect(status).to_contain_text("Left out as a header: “English, French”. Numbers or bullets")
    player.button("Leave out lone lines").click()
    player.button("Keep the numbers").click()
    player.button("Keep the header").click()
    assert [first for first, _ in preview(player)] == ["English", "1. fig", "2. a", "3. c"]
    expect(player["words-status"]).to_be_focused()
    player.button("Undo").click()
    assert preview(player)[0] == ["1. fig", "figue"]

    player["words"].fill("Iron\nFe\nTin\nSn\nGold\nAu")
    player.field("Separator").select_option(label="A card on each line")
    assert preview(player)[0] == ["Iron", "Fe"]
    player["words"].fill("owl///a bird\nof the night\nbay///a curve\ncub///a bear")
    player.field("Separator").select_option(label="///, with wrapped text joined")
    assert preview(player)[0] == ["owl", "a bird of the night"]

    for text, offer, last in [
        ("1. a - b\n4. c - d\n9. e - f", "Take off the numbers", ["e", "f"]),
        (
            "a, b\nc, d\nUS, Washington, DC",
            "Split at the first separator",
            ["US", "Washington, DC"],
        ),
        ("a\tb\t\te\tf\nc\td\t\tg\th", "Add the other columns", ["g", "h"]),
    ]:
        player["words"].fill(text)
        player.button(offer).click()
        expect(player.button(offer)).to_be_hidden()
        assert preview(player)[-1] == last
    player["words"].fill("fish is pez\nthis is esto")
    player.field("Or split at").press_sequentially("is")
    assert preview(player) == [["fish", "pez"], ["this", "esto"]]
    player.field("Separator").select_option(label="Space")
    expect(player.field("Or split at")).to_be_empty()


def check_the_title_and_the_languages(player):
    field = player.word_list()
    first, second = (player.field(f"Language of side {side}") for side in (1, 2))
    field.fill("Dansk\tTysk\nhund\tder Hund\nstol\tder Stuhl\nskov\tder Wald")
    expect(first).to_have_value("da")
    field.fill("kettle - la bouilloire\ndrawer - le tiroir\ntoday - aujourd'hui\ndog - le chien")
    expect(second).to_have_value("fr")
    expect(player["words-status"]).to_contain_text("The words seem to be in French.")
    first.select_option("cy")
    player.field("Deck title").fill("Week 3")
    field.press_sequentially("s")
    player.button("Use these pairs").click()
    expect(player["title"]).to_have_text("Week 3")
    assert deckfile.read(player.save()[1]).languages == ("cy", "fr")
    player.word_list()
    player["list-undo"].click()
    expect(first).to_have_value("cy")


def test_a_file_is_shown_and_every_change_can_be_undone(visitor, host):
    player = visitor(locale="pl-PL").start()
    player.word_list().fill("typed, with care")
    expect(player["list-preview"]).to_be_visible()
    assert not [name for name, _ in host.requests if name.startswith("encodings")]
    text = "Polski;English\r\nłyżka;spoon\r\n;\r\nżółw;turtle\r\nwąż;snake\r\ngęś;goose\r\n"
    for encoding in "utf-16", "utf-8-sig", "cp1250":
        player.upload("Word pairs file", {"lista.csv": text.encode(encoding)})
        expect(player["words"]).to_have_value(text.replace("\r", "").strip())
        expect(player["words-status"]).to_contain_text("4 pairs read.")
        expect(player.field("File encoding")).to_be_visible(visible=encoding == "cp1250")
        player.button("Remove first line").dblclick()
        assert preview(player)[:2] == [["łyżka", "spoon"], ["żółw", "turtle"]]
    expect(player["words-status"]).to_contain_text("“CSV UTF-8”")
    for encoding in CODE_PAGES:  # each codec is there, in the cut library
        player.field("File encoding").select_option(encoding)
        assert preview(player)[0][0][0] == "łyżka;".encode("cp1250").decode(encoding, "replace")[0]
    expect(player.cards).to_have_count(12)

    while player.button("Undo").is_visible():
        player.button("Undo").click()
    expect(player["words"]).to_have_value("typed, with care")
    expect(player["words-status"]).not_to_contain_text("lista.csv")


def test_workbooks_and_refused_lists(player, host):
    check_that_a_workbook_opens_at_its_pairs_with_their_languages(player, host)
    player.pick("Classic")
    check_that_a_refused_list_names_the_cause_and_loses_nothing(player)


def check_that_a_workbook_opens_at_its_pairs_with_their_languages(player, host):
    player.word_list().fill("typed")
    expect(player["list-preview"]).to_be_visible()
    assert not [name for name, _ in host.requests if name.startswith("workbooks")]
    for name in "week.ods", "week.xlsx":
        assert player.give("drop", {name: (WORKBOOKS / name).read_bytes()})
        expect(player.field("Sheet")).to_have_value("Words")
        player.field("Sheet").select_option("Sums")
        assert preview(player) == [["6 × 7", "42"], ["a half", "50%"], ["unity", "03.10.1990"]]
    assert not [name for name, _ in host.requests if name.startswith("encodings")]
    player.button("Undo").click()
    expect(player.field("Sheet")).to_have_value("Words")

    player.upload("Word pairs file", {"a.xlsx": (WORKBOOKS / "lesson.xlsx").read_bytes()})
    expect(player["words-status"]).to_contain_text("Hidden sheets were left out.")
    assert preview(player)[:2] == [["dog", "perro"], ["2³", "8"]]
    player.button("Undo").click()
    text, big = player["words"].input_value(), [(number, -number) for number in range(10_001)]
    player.upload("Word pairs file", {"big.xlsx": xlsx({"Big": big, "Small": ROWS})})
    expect(player["busy"]).to_contain_text("Reading the workbook")
    expect(player["notice"]).to_contain_text("“Big”: There are too many pairs. The limit is 5,000.")
    expect(player["busy"]).to_be_hidden()
    expect(player["words"]).to_have_value(text)
    player.field("Sheet").select_option("Small")
    expect(player["words-status"]).to_contain_text("This is “Small”")
    player.button("Undo").click()
    player.button("Use these pairs").click()
    expect(player.cards).to_have_count(6)
    player.edit()
    expect(player.page.get_by_label("Language of side 2")).to_have_value("es")


def check_that_a_refused_list_names_the_cause_and_loses_nothing(player):
    name = player.flip(0)
    for text, cause in [
        ("a, b\nc, d", "1 more is needed"),
        ("a, b\nc, d, e\nf, g", "which two cards you meant: line 2"),
        ("\n".join(f"a{n}, b{n}" for n in range(5001)), "The limit is 5,000"),
        ("2 × 6, 12\n3 × 4, 12\n1 × 1, 1", "share a card"),
    ]:
        player.use_words(text)
        expect(player["notice"]).to_contain_text(cause)
        expect(player["notice"]).to_be_in_viewport()
        assert player["words"].input_value() == text
    player["words"].fill("a, b\n" * 50_000)  # too much for any text area
    expect(player["notice"]).to_contain_text("The limit is 5,000")
    for file, data, cause in [
        ("list.xlsx", b"PK\x03\x04 and so on", "“list.xlsx”: This workbook is cut short"),
        ("deep.xlsx", altered("xl/workbook.xml", b"<sheets", DEEP + b"<sheets"), "or damaged"),
        ("list.pdf", b"%PDF" + b"a" * 1_048_577, "This is a PDF"),
        ("list.csv", b"a" * 1_048_577, "larger than 1 MB"),
        ("list.png", b"\x89PNG\r\n\x1a\n\0\0\0\r", "not plain text"),
    ]:
        player.upload("Word pairs file", {file: data})
        expect(player["notice"]).to_contain_text(cause)
        expect(player["words"]).to_have_value(text)
    player["words"].press("x")
    expect(player["notice"]).to_be_hidden()
    assert player.names()[0] == name


def test_a_teachers_link_carries_the_whole_list_and_the_address_keeps_it(visitor):
    teacher = visitor().start("#start=up")
    teacher.use_words("\n".join(f"<i>{n} × 7, ={n * 7}" for n in range(1, 5001)))
    link, names = teacher.link(), teacher.names()
    teacher.word_list().evaluate("field => { field.value = 'a\\ud83d, b\\nc, d\\ne, f' }")
    teacher["words"].press("!")
    assert teacher.link() == link
    teacher.word_list()
    teacher.button("Use these pairs").click()

    pupil = visitor().start(link)
    assert pupil.names() == names
    pupil.choose("Normal (4×4)", "2 players")
    others = pupil.reload().names()
    expect(pupil["player-2"]).to_be_visible()
    assert (len(others), others[0][0] in "<=", bool({*others} - {*names})) == (16, True, True)
    expect(pupil["board"].locator("i")).to_have_count(0)
    expect(pupil.word_list()).to_be_empty()
    assert "a\ufffd" in pupil.go(teacher.link()).names()

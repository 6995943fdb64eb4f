"""Word pairs, from typing or a file to the board and on to a class."""

from playwright.sync_api import expect

PAIRS = {
    "<img src=x>": "&amp;",
    "كلب": "犬",
    "Donaudampfschifffahrtsgesellschaft": "a long sentence that also has to fit on its card",
}
OVERFLOW = """words => words.some(word =>
    word.scrollWidth > word.clientWidth || word.offsetHeight > word.parentElement.clientHeight)"""


def use(player, text):
    player.option("Word pairs").fill(text)
    player.button("Use these pairs").click()


def upload(player, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    player.option("Word pairs file").set_input_files(file)


def test_typed_words_are_played_and_stay_text(visitor):
    player = visitor(viewport={"width": 360, "height": 640}).start()
    use(player, "\n".join(f"{left}, {right}" for left, right in PAIRS.items()))
    expect(player.page.get_by_role("radio", name="Tiny")).to_be_checked()
    easy = player.page.get_by_role("radio", name="Easy")
    expect(easy).to_be_disabled()
    expect(easy).to_have_accessible_description(
        "Larger boards need more pairs: these cards make 3 at a time."
    )

    names = player.finish(twin=lambda name: PAIRS.get(name, name))
    assert set(names) == {*PAIRS, *PAIRS.values()}
    words = player["board"].locator(".words")
    assert words.all_text_contents() == names
    expect(player["board"].locator("img")).to_have_count(0)
    expect(words.nth(names.index("كلب"))).to_have_css("direction", "rtl")
    assert not words.evaluate_all(OVERFLOW)
    assert words.evaluate_all(
        "all => all.every(w => parseFloat(getComputedStyle(w).fontSize) > 10)"
    )


def test_a_file_is_shown_and_its_title_removed_before_play(player):
    text = 'Französisch;Deutsch\r\nété;Sommer\r\n;\r\nœuf;Ei\r\n"oui; non";ja\r\n'
    for encoding in "cp1252", "utf-16", "utf-8-sig":
        player.option("Word pairs").fill("")
        upload(player, "liste.csv", text.encode(encoding))
        expect(player["words-status"]).to_contain_text("4 pairs read.")
        player.button("Remove first line").click()
        expect(player["words"]).to_have_value('été, Sommer\nœuf, Ei\n"oui; non", ja')
    expect(player.cards).to_have_count(12)
    player.button("Use these pairs").click()
    expect(player.cards).to_have_count(6)


def test_a_refused_list_names_the_cause_and_loses_nothing(player):
    name = player.flip(0)
    for text, cause in [
        ("a, b\nc, d", "1 more is needed"),
        ("a, b\nc, d, e\nf, g", "Line 2 has more than two parts"),
        ("a, b\nc, d\n" + "e" * 61, "Line 3 is too long"),
        ("2 × 6, 12\n3 × 4, 12\n1 × 1, 1", "share a text"),
        ("\n".join(f"a{n}, b{n}" for n in range(501)), "The limit is 500"),
    ]:
        use(player, text)
        expect(player["notice"]).to_contain_text(cause)
        expect(player["notice"]).to_be_in_viewport()
        expect(player["words"]).to_have_value(text)
    for file, data, cause in [
        ("list.xlsx", b"PK\x03\x04 and so on", "save it as CSV"),
        ("list.csv", b"a" * 1_048_577, "larger than 1 MB"),
        ("list.png", b"\x89PNG\r\n\x1a\n\0\0\0\r", "not plain text"),
    ]:
        upload(player, file, data)
        expect(player["notice"]).to_contain_text(cause)
        expect(player["words"]).to_have_value(text)
    assert player.names()[0] == name


def test_a_teachers_link_carries_the_whole_list(visitor):
    text = "\n".join(f"<i>{n} × 7, ={n * 7}" for n in range(1, 501))
    teacher = visitor().start()
    use(teacher, text)
    expect(teacher["words-status"]).to_contain_text("500 pairs read.")
    link, names = teacher.link(), teacher.look()

    pupil = visitor().start(link)
    assert pupil.look() == names
    expect(pupil.option("Word pairs")).to_have_value(text)
    pupil.choose("Normal (4×4)")
    assert set(pupil.look()) - set(names)
    expect(pupil["board"].locator("i")).to_have_count(0)

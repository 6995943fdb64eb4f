"""Every board on every screen."""

from itertools import product
from math import prod

import pytest
from playwright.sync_api import expect

from tests.pictures import photos

SCREENS = [(320, 568), (360, 640), (568, 320), (667, 375), (768, 1024), (1280, 720), (1920, 1080)]
BOARDS = {"tiny": (3, 2), "easy": (4, 3), "normal": (4, 4), "hard": (6, 4), "expert": (6, 6)}
FIRST_SCREEN = "h1, #setup label, #score, .seat, .card, #restart, #cards, #share"
BOXES = """selector => [...document.querySelectorAll(selector)].map(element => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left + scrollX, top + scrollY, right + scrollX, bottom + scrollY];
})"""
CLIPPED = """() => [...document.querySelectorAll("main *")]
    .filter(e => e.checkVisibility() && !e.closest(".unseen, #confetti, .card"))
    .filter(e => e.getBoundingClientRect().left < 0 || e.getBoundingClientRect().right > innerWidth)
    .map(e => e.outerHTML.slice(0, 80))"""
CUT = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
# These are the words that are broken in two, spill out of their button, or cannot be seen.
NOT_WHOLE = """() => {
    scrollTo(0, 0);
    const parts = "#actions button, #bar > button, summary, #verdict, #comparison, #review";
    const texts = [...document.querySelectorAll(`${parts}, #offer-today`)]
        .flatMap(e => [e, ...e.children].filter(each => each.checkVisibility())
            .flatMap(each => [...each.childNodes].filter(n => n.data).map(n => [e, n])));
    return texts.flatMap(([e, node]) => [...node.data.matchAll(/[^ \\u3000-\\u9fff]+|\\S/g)]
        .filter(word => {
            const range = new Range(), holder = e.closest("button, summary, #ending");
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const { left, right, top, bottom } = range.getBoundingClientRect();
            const shows = (x, y) => holder.contains(document.elementFromPoint(x, y));
            const y = (top + bottom) / 2, x = (left + right) / 2;
            return bottom - top > 2 * parseFloat(getComputedStyle(e).fontSize)
                || !(shows(left + 1, y) && shows(right - 1, y) && shows(x, bottom - 2));
        }).map(word => word[0]));
}"""
CUT_OR_SMALL = """() => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const shown = selector => [...dialog.querySelectorAll(selector)]
        .filter(e => e.checkVisibility() && !e.closest(".unseen") && e.offsetWidth > 1);
    const cut = shown("h2, h3, button:not(.pick), button > span, .cover, bdi, .bar, .body")
        .filter(e => e.scrollWidth > e.clientWidth + 1 && !e.matches("[aria-hidden]:not(.cover)")
            || !e.matches(".body, h2, h3, [aria-hidden]") && e.scrollHeight > e.clientHeight + 3);
    const small = shown("button, select, .file")
        .filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44);
    return [...cut, ...small].map(e => e.outerHTML.slice(0, 120));
}"""
CUT_OPTIONS = """selects => selects.flatMap(select => {
    const style = getComputedStyle(select), ruler = new OffscreenCanvas(1, 1).getContext("2d");
    ruler.font = style.font;
    const room = select.clientWidth - parseFloat(style.paddingLeft)
        - parseFloat(style.paddingRight);
    return [...select.options].map(o => o.text).filter(t => ruler.measureText(t).width > room);
})"""


def boxes(player, selector):
    return player.page.evaluate(BOXES, selector)


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})


def finish_on_every_screen(player, players):
    def layouts():
        for screen in SCREENS:
            resize(player, *screen)
            yield boxes(player, "h1, #score, .card")

    player.choose(players)
    before = list(layouts())
    player.finish()
    for screen, was, now in zip(SCREENS, before, layouts(), strict=True):
        assert now == was, screen
        ((_, top, right, bottom),) = boxes(player, "#ending")
        ((board_left, _, _, board_bottom),) = boxes(player, "#board")
        ((_, button_top, _, button_bottom),) = boxes(player, "#restart")
        assert bottom <= button_top < button_bottom <= screen[1], screen
        assert top >= board_bottom or right <= board_left, screen


def test_the_board_the_result_and_options_on_every_screen(player):
    check_that_options_is_in_view_and_covers_nothing(player)
    resize(player, 1280, 720)
    check_that_the_result_moves_and_covers_nothing(player)
    check_that_every_board_fits(player)


def check_that_options_is_in_view_and_covers_nothing(player):
    player.choose("Expert (6×6)", "2 players")
    expect(player.option("Pace")).to_be_in_viewport()
    ((panel, _, _, _),) = boxes(player, "#options")
    assert max(right for _, _, right, _ in boxes(player, FIRST_SCREEN)) <= panel
    resize(player, 360, 640)
    expect(player["pace"]).to_be_in_viewport()

    player.to_board()
    player.choose("Easy (4×3)", "1 player")
    resize(player, 390, 844)  # A tall phone gives the board its room, and keeps Restart clear.
    (_, top, _, bottom), (_, restart, _, _) = boxes(player, "#board, #restart")
    assert bottom - top > 0.45 * 844
    assert restart - bottom > 44


def check_that_the_result_moves_and_covers_nothing(player):
    for players in "1 player", "2 players":
        finish_on_every_screen(player, players)


def check_that_every_board_fits(player):
    for language, (board, (columns, rows)) in product(["en", "de", "ar"], BOARDS.items()):
        player.go(f"#lang={language}&board={board}&players=2")
        sides = []
        for width, height in SCREENS:
            resize(player, width, height)
            where = language, board, width, height
            for left, top, right, bottom in boxes(player, FIRST_SCREEN):
                assert 0 <= left < right <= width, where
                assert 0 <= top < bottom <= height, where
            cards = boxes(player, ".card")
            lefts, tops, _, _ = zip(*cards, strict=True)
            assert (len(set(lefts)), len(set(tops))) == (columns, rows), where
            left, top, right, bottom = cards[0]
            assert right - left == pytest.approx(bottom - top, abs=0.1), where
            sides.append(right - left)
        assert min(sides) >= 44
        assert sides[-1] > 140


def test_reduced_motion_and_large_text(visitor):
    player = visitor(reduced_motion="reduce").start()
    check_that_nothing_moves_with_reduced_motion(player)
    player.page.emulate_media(reduced_motion="no-preference")
    player.go("#pictures=things&board=expert&players=2&lang=de")
    check_that_nothing_is_lost_to_large_text_or_zoom(player)


def check_that_nothing_moves_with_reduced_motion(player):
    player.page.evaluate("""() => {
        window.longest = 0;
        addEventListener("animationstart", ({ target }) => {
            const style = getComputedStyle(target);
            longest = Math.max(longest, parseFloat(style.animationDuration));
        });
    }""")
    player.finish()
    expect(player["confetti"]).to_be_hidden()
    assert player.page.evaluate("() => longest") <= 0.001


def check_that_nothing_is_lost_to_large_text_or_zoom(player):
    player.option("Tempo")
    for text, screen in ("100%", (320, 256)), ("200%", (360, 640)), ("200%", (1280, 720)):
        player.page.evaluate("size => document.documentElement.style.fontSize = size", text)
        resize(player, *screen)
        assert player.page.evaluate(CLIPPED) == [], (text, screen)
        assert all(left >= 0 and right <= screen[0] for left, _, right, _ in boxes(player, ".card"))

    resize(player, 360, 640)  # Large text neither shrinks the cards nor lets the turn move them.
    player.to_board()
    player.go("#start=up&players=2&lang=de")
    for text in "150%", "200%":
        player.page.evaluate("size => document.documentElement.style.fontSize = size", text)
        before, names = boxes(player, ".card"), player.names()
        for position in 0, next(p for p, name in enumerate(names) if name != names[0]):
            player.press(position)
        assert boxes(player, ".card") == before
        assert before[-1][2] - before[0][0] > 320


def test_the_bar_the_buttons_and_the_result_are_whole_on_a_small_screen(player):
    def check(where, in_english=((375, 553), (360, 640), (740, 340))):
        for language in "ar", "de", "es", "fr", "ja", "en":
            player["language"].select_option(language, force=True)
            for screen in (320, 568), (568, 320), *in_english * (language == "en"):
                resize(player, *screen)
                assert player.page.evaluate(NOT_WHOLE) == [], (where, screen, language)

    check("a new game")
    player.finish()
    check("the classic game's result")
    player.go("#day=2025-12-01&beat=14")
    check("before an old challenge")
    player.finish()
    expect(player.button("Today's deal")).to_be_visible()
    check("an old challenge")
    player.go("#start=up&board=expert")
    check("Undo")
    player.finish_face_up()
    check("the largest board")
    player.choose("2 players")
    player.finish_face_up()
    check("two players", in_english=())
    player.go("#screen=board&board=tiny").finish()
    check("Board only")
    player.go("#pace=0.9").open_chooser().get_by_text("Times tables").click()
    player.pick("7 times table")
    player.button("Play all 12").click()
    player.finish(twin=lambda name: prod(map(int, name.split("×"))))
    check("a times table")
    player.choose("Easy (4×3)")
    player.use_words("\n".join("abcdefg"))
    first = set(player.finish())
    check("a deck that is not saved")
    expect(player["so-far"]).to_have_text("You have met 6 of the 7 pairs.")
    player.button("Play again").click()
    assert first | set(player.finish()) == set("abcdefg")
    assert player.heard().endswith("You have now met all 7 pairs.")


def test_nothing_is_cut_off_or_too_small_to_press_on_a_narrow_phone(visitor):
    def check(*steps):
        for step in steps:
            player.page.locator(step).first.click()
        expect(player.page.locator("dialog[open]").last).to_be_visible()
        assert player.page.evaluate(CUT_OR_SMALL) == [], (language, steps)

    player = visitor(viewport={"width": 320, "height": 568}).open("#players=computer")
    before = boxes(player, ".card")
    assert player.edit().locator("select:visible").evaluate_all(CUT_OPTIONS) == []
    player.field("Deck title").fill("St Margaret's Primary School, Year Two: Memory Games")
    player.upload("Add photos", photos(1))
    player.button("Play these cards").click()
    expect(player.dialog("Card maker")).to_be_hidden()
    assert boxes(player, ".card") == before
    for language in "ar", "de", "es", "fr", "ja", "en":
        player["language"].select_option(language, force=True)
        assert player.page.locator("#title, .seat .name, #bar > *").evaluate_all(CUT) == []
        check("#share")
        check(".close", "#edit-cards")
        check("#add-words")
        check("#word-list .close", ".pick")
        player["picker-group"].select_option("people")
        check()
        check("#picker .close", ".pair .sound")
        player.to_board()
        check("#cards")
        player["pair-with"].select_option(language)
        for group in player.page.locator("#ready-made .tiles").all():
            group.locator(".tile").last.scroll_into_view_if_needed()
            expect(group.locator(".cover").last.locator("bdi").first).to_be_visible()
        check()
        player.to_board()

    resize(player, 740, 340)
    player.edit()
    expect(player.page.locator(".pair").first).to_be_in_viewport(ratio=1)
    expect(player.button("Play these cards")).to_be_in_viewport(ratio=1)

"""Every board on every screen."""

import pytest
from playwright.sync_api import expect

SCREENS = [(320, 568), (360, 640), (667, 375), (768, 1024), (1280, 720), (1920, 1080)]
BOARDS = {"tiny": (3, 2), "easy": (4, 3), "normal": (4, 4), "hard": (6, 4), "expert": (6, 6)}
FIRST_SCREEN = "h1, #setup label, #score, .seat, .card, #restart"
BOXES = """selector => [...document.querySelectorAll(selector)].map(element => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left + scrollX, top + scrollY, right + scrollX, bottom + scrollY];
})"""
CLIPPED = """() => [...document.querySelectorAll("main *")]
    .filter(e => e.checkVisibility() && !e.closest(".unseen, #confetti, .card"))
    .filter(e => e.getBoundingClientRect().left < 0 || e.getBoundingClientRect().right > innerWidth)
    .map(e => e.outerHTML.slice(0, 80))"""


def boxes(player, selector):
    return player.page.evaluate(BOXES, selector)


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize("locale", ["en", "de", "ar"])
def test_every_board_fits_every_screen(visitor, locale):
    player = visitor(locale=locale).open()
    player.page.check("[name=players][value='2']")
    for board, (columns, rows) in BOARDS.items():
        player.page.check(f"[value={board}]")
        sides = []
        for width, height in SCREENS:
            resize(player, width, height)
            where = board, width, height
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


@pytest.mark.parametrize("players", ["1 player", "2 players"])
def test_the_result_moves_nothing_and_covers_no_card(player, players):
    def layouts():
        for screen in SCREENS:
            resize(player, *screen)
            yield boxes(player, "h1, #score, .card")

    player.choose(players)
    before = list(layouts())
    player.finish()
    for screen, was, now in zip(SCREENS, before, layouts(), strict=True):
        assert now == was, screen
        ((_, top, right, bottom),) = boxes(player, "#result")
        ((board_left, _, _, board_bottom),) = boxes(player, "#board")
        assert bottom <= screen[1], screen
        assert top >= board_bottom or right <= board_left, screen


def test_nothing_is_lost_to_large_text_or_zoom(visitor):
    player = visitor(locale="de").open()
    player.page.check("[value=expert]")
    player.page.check("[name=players][value='2']")
    player.page.evaluate("() => document.querySelectorAll('details').forEach(d => d.open = true)")
    for text, screen in ("100%", (320, 256)), ("200%", (360, 640)), ("200%", (1280, 720)):
        player.page.evaluate("size => document.documentElement.style.fontSize = size", text)
        resize(player, *screen)
        assert player.page.evaluate(CLIPPED) == [], (text, screen)
        assert all(left >= 0 and right <= screen[0] for left, _, right, _ in boxes(player, ".card"))


def test_with_reduced_motion_nothing_moves(visitor):
    player = visitor(reduced_motion="reduce").start()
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

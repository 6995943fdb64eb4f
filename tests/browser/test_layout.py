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
CUT = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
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
        ((_, top, right, bottom),) = boxes(player, "#ending")
        ((board_left, _, _, board_bottom),) = boxes(player, "#board")
        ((_, button_top, _, button_bottom),) = boxes(player, "#restart")
        assert bottom <= button_top < button_bottom <= screen[1], screen
        assert top >= board_bottom or right <= board_left, screen


def test_nothing_is_lost_to_large_text_or_zoom(visitor):
    player = visitor(locale="de").open()
    player.page.check("[value=expert]")
    player.page.check("[name=players][value='2']")
    player.option("Wortpaare").fill("a,b,c\nd,e,f")
    expect(player["list-preview"]).to_be_visible()
    for text, screen in ("100%", (320, 256)), ("200%", (360, 640)), ("200%", (1280, 720)):
        player.page.evaluate("size => document.documentElement.style.fontSize = size", text)
        resize(player, *screen)
        assert player.page.evaluate(CLIPPED) == [], (text, screen)
        assert all(left >= 0 and right <= screen[0] for left, _, right, _ in boxes(player, ".card"))


def test_large_text_neither_shrinks_the_cards_nor_lets_the_turn_move_them(visitor):
    player = visitor(locale="de", viewport={"width": 360, "height": 640}).start("#start=up")
    player.page.check("[name=players][value='2']")
    for text in "150%", "200%":
        player.page.evaluate("size => document.documentElement.style.fontSize = size", text)
        before, names = boxes(player, ".card"), player.names()
        for position in 0, next(p for p, name in enumerate(names) if name != names[0]):
            player.press(position)
        assert boxes(player, ".card") == before
        assert before[-1][2] - before[0][0] > 320


def test_a_tall_phone_gives_the_board_its_room_and_keeps_restart_clear(visitor):
    player = visitor(viewport={"width": 390, "height": 844}).open()
    (_, top, _, bottom), (_, restart, _, _) = boxes(player, "#board, #restart")
    assert bottom - top > 0.45 * 844
    assert restart - bottom > 44


def test_options_opens_in_view_and_on_a_laptop_covers_nothing(player):
    player.choose("Expert (6×6)", "2 players")
    expect(player.option("Pace")).to_be_in_viewport()
    ((panel, _, _, _),) = boxes(player, "#options")
    assert max(right for _, _, right, _ in boxes(player, FIRST_SCREEN)) <= panel
    resize(player, 360, 640)
    expect(player["pace"]).to_be_in_viewport()
    player.act("Today's deal")
    expect(player["pace"]).to_be_hidden()  # the sheet has made way for the board
    expect(player.cards.first).to_be_focused()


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


@pytest.mark.parametrize("fragment", ["", "#day=2025-12-01&beat=14", "#start=up&board=expert"])
def test_a_short_phone_shows_options_at_the_start_and_sharing_at_the_end(visitor, fragment):
    def check(selector):
        for screen in (375, 553), (320, 568):
            resize(player, *screen)
            shown = [box for box in boxes(player, selector) if any(box)]
            assert max(bottom for *_, bottom in shown) <= screen[1], screen

    player = visitor().start(fragment)
    check("#cards, summary, #restart")
    if "up" in fragment:
        names = player.names()
        for position in sorted(range(36), key=names.__getitem__):
            player.cards.nth(position).dispatch_event("click")
    else:
        player.finish()
    expect(player["challenge"]).to_be_visible()
    check("#challenge, #copy-result, #offer-today, #restart")


def test_no_name_or_title_is_cut_on_a_narrow_phone(visitor):
    player = visitor(viewport={"width": 320, "height": 568}).start("#players=computer")
    before = boxes(player, ".card")
    player.act("Edit cards")
    assert player.page.locator("#maker select:not([tabindex])").evaluate_all(CUT_OPTIONS) == []
    player.page.get_by_label("Deck title").fill(
        "St Margaret's Primary School, Year Two: Memory Games"
    )
    player.button("Play these cards").click()
    assert boxes(player, ".card") == before
    for language in "ar", "de", "es", "fr", "ja", "en":
        player["language"].select_option(language, force=True)
        for width in 320, 390, 1060:
            resize(player, width, 568)
            assert player.page.locator("#title, .seat .name").evaluate_all(CUT) == [], language

"""The page before Python arrives, and every way in which Python may fail to."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from game.site.files import write_files
from game.site.sources import PACKAGE
from tests.engine.test_link import PINNED

BOXES = """() =>
    [...document.querySelectorAll("h1, .card, #setup label, dd, #restart, #cards, summary, .name")]
    .map(element => JSON.stringify(element.getBoundingClientRect()))"""
INSTANTIATE = "WebAssembly.instantiateStreaming = async () => { throw"


def failure(player):
    player.await_state("failed")
    expect(player["loading"]).to_be_hidden()
    expect(player.button("Try again")).to_be_visible()
    assert "Traceback" not in player.page.inner_text("body")
    return player.page.get_by_role("alert").inner_text()


def expect_alert(player, text):
    """The alert holds every message, most of them hidden, so only its visible text counts."""
    expect(player.page.get_by_role("alert")).to_contain_text(text, use_inner_text=True)


def try_again(player):
    with player.page.expect_navigation():
        player.button("Try again").click()
    player.ready().press(0)
    assert player.face_up() == [0]


@pytest.mark.parametrize(("locale", "options"), [("en-GB", ""), ("de-DE", "#clock=off")])
def test_choices_made_while_loading_hold_and_nothing_shifts(visitor, host, locale, options):
    host.faults[".wasm"] = "stalled"
    player = visitor(locale=locale, viewport={"width": 360, "height": 640}).begin(options)
    expect(player.cards).to_have_count(12)
    player.page.wait_for_function("() => progress.position > 0.4")
    assert player["progress"].evaluate("bar => bar.position") < 0.7
    player.page.check("[value=hard]")
    player.page.check("[name=players][value='2']")
    player.press(7)
    player.press(8)
    expect(player.cards.nth(7).locator(".back")).to_have_css("scale", "0.9")
    boxes, labels = player.page.evaluate(BOXES), player.labels()

    host.release.set()
    player.ready()
    assert [p for p, label in enumerate(player.labels()) if label != labels[p]] == [7]
    expect(player["pairs"]).to_have_text("0 / 12")
    expect(player["player-2"]).to_be_visible()
    assert player.page.evaluate(BOXES) == boxes


def test_a_page_that_is_still_arriving_shows_no_english_and_has_the_network_to_itself(
    visitor, host
):
    page = host.files["index.html"]  # It is padded, so that it stalls just before the board.
    host.files["index.html"] = page.ljust(2 * page.index(b'<div id="table">'))
    host.faults["index.html"] = "stalled"
    player = visitor(locale="de")
    player.page.goto(player.url, wait_until="commit")
    player["setup"].wait_for(state="attached")
    assert player.page.inner_text("body").strip() == ""
    assert [name for name, _ in host.requests if "/" in name] == []  # The runtimes are in folders.
    host.release.set()
    expect(player.button("Neustart")).to_be_visible()
    expect(player.cards).to_have_count(12)


def test_every_file_that_is_missing_or_broken_gets_a_message(visitor, host, errors):
    player = visitor().open()
    needless = ("index.html", "icon", "manifest")
    needed = {name for name, _ in host.requests if not name.startswith(needless)}
    assert len(needed) == 9
    session = player.page.context.new_cdp_session(player.page)
    # Scripts are loaded in one way and the rest in another, so each kind meets each fault.
    by_kind = sorted(needed, key=lambda name: (name.endswith(".js"), name))
    for name, fault in zip(by_kind, cycle(["missing", "cut_short", "as_html"])):
        session.send("Network.clearBrowserCache")
        host.faults = {name: fault}
        message = failure(player.begin())
        assert "did not download" in message, (name, fault)
        assert ("connection" in message) == (fault != "missing"), (name, fault)
    errors.clear()


def test_try_again_gets_past_a_bad_copy_in_the_cache_of_each_kind(visitor, host, errors):
    player = visitor()
    session = player.page.context.new_cdp_session(player.page)
    for file, fault in [
        (".wasm", "dropped"),
        (".wasm", "scrambled"),
        ("library", "cut_short"),
        ("game", "scrambled"),
        ("loader", "as_html"),
        ("pyodide.asm.js", "scrambled"),
        *((script, "mislabelled") for script in ("loader", "pyodide.asm.js", "core-")),
    ]:
        session.send("Network.clearBrowserCache")
        host.faults = {file: fault}
        cause = "wrong file type" if fault == "mislabelled" else "Check your connection"
        assert cause in failure(player.begin()), (file, fault)
        host.faults = {}
        try_again(player)
    errors.clear()


def test_try_again_waits_for_the_network_and_keeps_the_chosen_board(visitor, host, errors):
    host.faults["library"] = "missing"
    player = visitor().begin()
    player.choose("Hard (6×4)", "2 players")
    failure(player)
    host.gone = True
    player.button("Try again").click()
    expect_alert(player, "Trying again")
    expect_alert(player, "still cannot be reached")
    host.gone, host.faults = False, {}
    try_again(player)
    expect(player["pairs"]).to_have_text("0 / 12")
    expect(player["player-2"]).to_be_visible()
    expect(player.reload().cards).to_have_count(12)  # and then it is forgotten
    errors.clear()


def test_the_page_alone_shows_a_links_board_keeps_a_press_and_guards_the_start(visitor, host):
    host.faults[".js"] = "stalled"
    player = visitor()
    player.page.clock.install()
    player.page.goto(f"{player.url}#{PINNED[1][0]}", wait_until="commit")
    expect(player.cards).to_have_count(36)
    expect(player["player-2"]).to_have_text("Computer 0")
    player.press(2)
    player.page.get_by_text("Anleitung").click()
    expect(player["help"]).to_contain_text("Jedes Bild liegt zweimal")
    expect(player.option("Tempo")).to_be_disabled()
    expect(player.page.get_by_text("sobald das Spiel geladen ist")).to_be_visible()
    player.page.clock.run_for(20_000)
    expect(player.button("Erneut versuchen")).to_be_visible()
    host.release.set()
    assert player.ready().names()[:3] == ["verdeckt", "verdeckt", "Schildkröte"]


def test_a_part_that_does_not_arrive_is_asked_for_again(player, host, errors):
    host.faults["workshop"] = "stalled"
    with player.page.expect_response(lambda response: "workshop" in response.url):
        player.button("Share").click()
    player.wait(14)
    expect(player["notice"]).to_be_hidden()
    player.wait(17)  # The first half may have come only during the last wait.
    expect(player["notice"]).to_contain_text("The download has stopped.")
    host.faults["workshop"] = "cut_short"
    player.button("Try again").click()
    player.wait(1)
    expect(player["notice"]).to_contain_text("did not arrive")
    for faults in {"workshop": "missing"}, {}:
        host.faults = faults
        player.button("Try again").click()
        expect(player["notice"]).to_have_text("Trying again…")
        player.wait(1)
        if faults:
            expect(player["notice"]).to_contain_text("missing from the site")
            expect(player.button("Try again")).to_be_focused()
    expect(player["qr"]).to_be_visible()

    def try_again_after(part, action):
        host.faults = {part: "missing"}
        action()
        expect(player["notice"]).to_contain_text("did not arrive")
        host.faults = {}
        player.button("Try again").click()
        player.wait(1)

    player.word_list()
    listing = {"list.csv": b"perro,dog\ngato,cat\npez,fish"}
    try_again_after("encodings", lambda: player.upload("Word pairs file", listing))
    expect(player["list-preview"]).to_contain_text("perro")
    try_again_after("/es.bin", player.button("Add pictures").click)
    expect(player["maker-pairs"].locator("img")).to_have_count(3)
    player.open_chooser()
    try_again_after("/tr.bin", lambda: pick_in_turkish(player))
    expect(player["title"]).to_have_text("Sport")
    errors.clear()


def pick_in_turkish(player):
    player.field("Pair each picture with").select_option("tr")
    player.button("Sport").click()


def test_a_stall_fails_and_mends_itself(visitor, host):
    host.faults[".wasm"] = "stalled"
    player = visitor()
    player.page.clock.install()
    (wasm,) = (len(data) for name, data in host.files.items() if name.endswith(".wasm"))
    is_stalled = "missing => progress.max - progress.value === missing"
    player.begin().page.wait_for_function(is_stalled, arg=wasm - wasm // 2)
    player.page.clock.run_for(20_000)
    assert "The download has stopped" in failure(player)
    host.release.set()
    player.ready()
    expect(player.button("Try again")).to_be_hidden()


def test_a_slow_download_is_no_failure(visitor, host):
    host.faults[".wasm"] = "trickled"
    player = visitor()
    player.page.clock.install()
    player.begin()
    for _ in range(8):
        received = player["progress"].evaluate("bar => bar.value")
        player.page.wait_for_function("last => progress.value > last", arg=received)
        player.page.clock.run_for(10_000)
        expect(player.page.locator("html")).to_have_attribute("data-state", "loading")
    host.release.set()
    player.ready()


def test_an_exception_at_start_is_reported_by_the_cut_library(visitor, errors):
    player = visitor()
    player.page.add_init_script(
        "CSSStyleDeclaration.prototype.setProperty = () => { throw Error('sabotage') }"
    )
    assert "Something went wrong inside the game" in failure(player.begin())
    (traceback, *_) = [error for error in errors if "Traceback" in error]
    assert 'game/browser/panels/heading.py", line' in traceback
    assert "sabotage" in traceback
    assert "ModuleNotFoundError" not in "".join(errors)
    errors.clear()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "WebAssembly, which is switched off"),
        ("delete window.DecompressionStream", "too old"),
        (f"{INSTANTIATE} new WebAssembly.CompileError('unknown opcode') }}", "too old"),
        (f"{INSTANTIATE} new RangeError('Out of memory') }}", "not enough free memory"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(visitor, errors, script, cause):
    player = visitor()
    player.page.add_init_script(script)
    assert cause in failure(player.begin())
    errors.clear()


def test_no_javascript(visitor):
    player = visitor(java_script_enabled=False).begin()
    expect_alert(player, "This game needs JavaScript")
    expect(player["loading"]).to_be_hidden()


def test_opened_as_a_file(visitor, site, tmp_path, errors):
    player = visitor()
    player.page.goto((PACKAGE.parent / "index.html").as_uri())
    expect_alert(player, "Run make play")
    write_files(tmp_path, site)
    player.page.goto((tmp_path / "index.html").as_uri())
    assert "memory-match serve" in failure(player)
    errors.clear()


def test_it_plays_with_no_storage_no_worker_and_no_crypto(visitor):
    player = visitor(offline_copy=True)
    player.page.add_init_script("""
        const refuse = { get() { throw new DOMException("Blocked", "SecurityError") } };
        for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
            Object.defineProperty(window, name, { ...refuse, configurable: true });
        }
        delete Navigator.prototype.serviceWorker;
        delete Crypto.prototype.getRandomValues;
        delete Crypto.prototype.randomUUID;
    """)
    first = player.start().finish()
    assert player.reload().stop_time().look() != first


def test_a_running_page(player, host, errors):
    check_that_deals_are_cryptographic_and_the_policy_stops_inline_script(player, errors)
    assert errors == []  # The next check clears them.
    check_that_a_list_outlasts_failures_and_presses_while_it_waits(player, host, errors)


def check_that_deals_are_cryptographic_and_the_policy_stops_inline_script(player, errors):
    player.page.evaluate("""() => {
        const real = crypto.getRandomValues.bind(crypto);
        window.draws = 0;
        crypto.getRandomValues = array => (draws++, real(array));
    }""")
    player.button("Restart").click()
    assert player.page.evaluate("() => draws") >= 11

    policy = player.page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'self';")
    assert not any(word in policy for word in ("http", "*", "unsafe-inline"))
    player.page.evaluate("""() => {
        document.body.appendChild(document.createElement("script")).text = "ran = true";
    }""")
    assert player.page.evaluate("() => window.ran") is None
    assert "Content Security Policy" in errors.pop()


def check_that_a_list_outlasts_failures_and_presses_while_it_waits(player, host, errors):
    host.faults["workshop"] = "unavailable"
    assert player.give("paste", text="a, b\nc, d\ne, f")
    expect(player["notice"]).to_contain_text("did not arrive")
    player.button("Cards").click()
    expect(player.page.locator("[data-busy]")).to_have_count(0)  # This has failed too.
    errors.clear()
    host.faults["workshop"] = "stalled"
    player.button("Try again").click()
    player.wait(1)
    for name in "Cards", "Share":
        player.button(name).click()
    host.release.set()
    expect(player["words"]).to_have_value("a, b\nc, d\ne, f")
    expect(player.page.get_by_role("dialog")).to_have_count(1)

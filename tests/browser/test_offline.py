"""The offline copy, and how a new release takes its place."""

import pytest
from playwright.sync_api import expect

from game.site import sources
from game.site.build import build

CACHES = "() => caches.keys()"


@pytest.fixture(scope="module")
def next_site(site):
    """A release in which the page and a script have changed."""
    static = sources.static
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "static", lambda name: static(name) + "\n" * (name == "loader.js"))
        return build()


@pytest.fixture
def player(visitor, host):
    host.compress = True  # a private window's cache is too small for the wasm as it is
    return kept(visitor(offline_copy=True).open())


def kept(player):
    player.page.wait_for_selector("html[data-offline=ready]")
    return player


def release(player):
    return player.page.get_attribute("meta[name=release]", "content")


def forget_http_cache(player):
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def reload_and_await_update(player):
    """Reload, and tell the state in which the new release's worker ends."""
    player.page.add_init_script("""navigator.serviceWorker.ready.then(registration => {
        const follow = worker => worker?.addEventListener("statechange", () => {
            if (["activated", "redundant"].includes(worker.state)) window.update = worker.state;
        });
        follow(registration.installing);
        registration.onupdatefound = () => follow(registration.installing);
    })""")
    return player.reload().page.wait_for_function("() => window.update").json_value()


def test_everything_works_with_the_host_gone(player, host):
    expect(player["offline"]).to_be_visible()
    assert [name for name, size in host.requests if size].count(
        next(name for name in host.files if name.endswith(".wasm"))
    ) == 1
    player.option("Pictures").select_option("things")
    link = player.link()
    host.stop()
    forget_http_cache(player)

    player.open("index.html")
    player.open("?from=chat" + link)
    expect(player.option("Pictures")).to_have_value("things")
    kept(player.start("#lang=ja"))
    expect(player["restart"]).not_to_have_text("Restart")
    player.page.goto(player.url + "#lang=en")
    player.choose("Expert (6×6)")
    for pictures in "classic", "animals", "things":
        player.option("Pictures").select_option(pictures)
        player.press(0)
        assert player.cards.first.locator("img").evaluate("image => image.naturalWidth") > 0
    assert "Apache License" in player.page.goto(player.url + "licenses.txt").text()


def test_it_is_installable(player):
    session = player.page.context.new_cdp_session(player.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_a_new_release_arrives_whole_by_reloading_one_tab(player, host, next_site):
    old = release(player)
    player.page.evaluate(
        "() => caches.open('another site').then(cache => cache.put('/x', new Response()))"
    )
    host.files, host.requests = next_site, []
    forget_http_cache(player)

    assert reload_and_await_update(player) == "activated"
    assert release(player) == old  # the game in hand goes on
    assert player.flip(0) != "face down"
    assert not [name for name, _ in host.requests if name.startswith(("pyodide", "library"))]

    host.stop()
    forget_http_cache(player)
    new = release(kept(player.reload()))
    assert new != old
    assert player.page.evaluate(CACHES) == ["another site", f"memory-match {host.url} {new}"]


@pytest.mark.parametrize("fault", ["missing", "cut_short"])
def test_an_update_that_breaks_off_leaves_the_old_copy(player, host, next_site, fault, errors):
    old = release(player)
    host.files, host.faults = next_site, {"loader": fault}
    assert reload_and_await_update(player) == "redundant"
    errors.clear()
    assert release(kept(player.reload())) == old

    player.page.wait_for_function("() => window.update")
    host.faults = {}
    assert reload_and_await_update(player) == "activated"
    assert release(player.reload()) != old
    errors.clear()


def test_a_copy_that_another_site_deleted_is_refilled(player, host):
    player.page.evaluate(
        "async () => Promise.all((await caches.keys()).map(name => caches.delete(name)))"
    )
    kept(player.reload())
    host.stop()
    forget_http_cache(player)
    assert player.reload().flip(0) != "face down"

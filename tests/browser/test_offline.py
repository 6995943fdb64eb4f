"""The offline copy, and how a new release takes its place."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.site import sources
from game.site.build import build
from tests.browser.host import Host
from tests.workbooks import ROWS, xlsx

EMPTIED = """async () => {
    for (let tries = 0; (await caches.keys()).length; tries++) {
        if (tries > 200) throw new Error("The copy was not deleted");
        await new Promise(resolve => setTimeout(resolve, 50));
    }
}"""
CACHED = """async () => {
    const names = await caches.keys();
    const held = await Promise.all(names.map(async name => (await caches.open(name)).keys()));
    return held.flat().map(request => request.url);
}"""
EVICT = """async part => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(request => request.url.includes(part)));
}"""
AWAIT_OUTAGE = """async isNoted => {
    for (let tries = 0; Boolean(await caches.match("missing-since")) !== isNoted; tries++) {
        if (tries > 200) throw new Error("The worker has not looked at the host");
        await new Promise(resolve => setTimeout(resolve, 50));
    }
}"""
AGE_OUTAGE = """async hours => {
    const cache = await caches.open((await caches.keys())[0]);
    const since = await (await cache.match("missing-since")).text();
    await cache.put("missing-since", new Response(since - hours * 3600e3));
}"""
HOLD_THE_START = """const held = new Promise(resolve => (window.goOn = resolve));
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...parts) => held.then(() => instantiateStreaming(...parts))"""
UPDATE_UNTIL_ASKED_AGAIN = """async () => {
    const workers = navigator.serviceWorker, next = kind =>
        new Promise(resolve => workers.addEventListener(kind, resolve));
    window.takenOver = next("controllerchange").then(() => true);
    (await workers.ready).update();
    await next("message");
    return (await next("message")).source.state;
}"""
FOLLOW_FIRST_WORKER = """const { register } = ServiceWorkerContainer.prototype;
ServiceWorkerContainer.prototype.register = async function (script) {
    const registration = await register.call(this, script);
    window.firstWorker ??= registration.installing;
    return registration;
}"""


def changed(script, ending="\n"):
    text = sources.text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "text", lambda name: text(name) + ending * (script in name))
        return build()


@pytest.fixture(scope="module")
def next_site(site):
    """A release in which the page and a script have changed."""
    return changed("loader")


@pytest.fixture
def player(visitor, host):
    host.compress = True  # a private window's cache is too small for the wasm as it is
    return kept(visitor(offline_copy=True).open())


def kept(player):
    player.await_match("html[data-offline=ready]")
    return player


def release(player):
    return player.page.get_attribute("meta[name=release]", "content")


def cached(player):
    urls = (url.removeprefix(player.url) or "index.html" for url in player.page.evaluate(CACHED))
    return sorted(re.sub("^http://[^/]+", "", url) for url in urls)


def needed(site):
    return sorted(site.keys() - {"worker.js"})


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


def test_it_is_installable_and_everything_works_with_the_host_gone(player, host):
    expect(player["offline"]).to_be_visible()
    assert [name for name, size in host.requests if size].count(
        next(name for name in host.files if name.endswith(".wasm"))
    ) == 1
    session = player.page.context.new_cdp_session(player.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    player.pick("Things")
    link = player.link()
    host.stop()
    forget_http_cache(player)

    player.open("index.html")
    player.open("?from=chat" + link)
    expect(player["title"]).to_have_text("Things")
    kept(player.start("#lang=ja"))
    expect(player["restart"]).not_to_have_text("Restart")
    player.page.goto(player.url + "#lang=en")
    player.choose("Expert (6×6)")
    for pictures in "Classic", "Animals", "Things":
        player.pick(pictures)
        player.press(0)
        assert player.cards.first.locator("img").evaluate("image => image.naturalWidth") > 0
    player.word_list()
    saved_by_excel = "niña;girl\npájaro;bird\nbúho;owl".encode("cp1252")
    player.upload("Word pairs file", {"list.csv": saved_by_excel})
    expect(player["list-preview"]).to_contain_text("niña")
    player.upload("Word pairs file", {"list.xlsx": xlsx({"Words": ROWS})})
    expect(player["list-preview"]).to_contain_text("perro")
    player.pick("Sport", words_in="tr")
    player.option("Cards start").select_option("up")
    expect(player["board"].locator("img")).to_have_count(12)
    player.share()
    expect(player["qr"]).to_be_visible()
    assert "Apache License" in player.page.goto(player.url + "licenses.txt").text()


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
    assert cached(player) == ["/x", *needed(next_site)]


def test_updates_that_fail_and_updates_with_two_tabs(player, host, next_site, errors):
    check_that_an_update_that_breaks_off_leaves_the_old_copy(player, host, next_site, errors)
    kept(player)
    check_that_releases_do_not_pile_up_with_a_second_tab(player, host)


def check_that_an_update_that_breaks_off_leaves_the_old_copy(player, host, next_site, errors):
    old, host.files = release(player), next_site
    for fault in "missing", "cut_short":
        host.faults = {"loader": fault}
        assert reload_and_await_update(player) == "redundant"
        assert release(kept(player)) == old
    host.faults = {}
    assert reload_and_await_update(player) == "activated"
    assert release(player) == old
    assert release(player.reload()) != old
    errors.clear()


def check_that_releases_do_not_pile_up_with_a_second_tab(player, host):
    other = player.page.context.new_page()
    other.goto(host.url)
    other.wait_for_selector("html[data-offline=ready]")
    for count in 2, 3:
        host.files = changed("loader", "\n" * count)
        assert reload_and_await_update(player) == "activated"
        kept(player.reload())
        # Updates run in turn, so the page's own check has ended when this one has.
        player.page.evaluate("() => navigator.serviceWorker.ready.then(each => each.update())")
    assert cached(player) == needed(host.files)


def test_a_copy_kept_by_the_first_release_updates_and_plays_offline(visitor, host, site):
    """That release's worker, with a cache of today's files in place of its own."""
    facts = json.loads(re.search("const BUILD = (.*);", site["worker.js"].decode())[1])
    worker = (Path(__file__).with_name("released") / "worker-1.js").read_text("utf-8")
    host.compress, host.files = (
        True,
        site
        | {
            "index.html": site["index.html"].replace(facts["release"].encode(), b"first-release"),
            "worker.js": worker.replace(
                "__BUILD__", json.dumps(facts | {"release": "first-release"})
            ).encode(),
        },
    )
    player = kept(visitor(offline_copy=True).open())
    host.files = site
    assert reload_and_await_update(player) == "activated"
    host.stop()
    forget_http_cache(player)
    assert release(kept(player.reload())) == facts["release"]
    assert cached(player) == needed(site)


def check_that_no_one_is_stranded_on_a_site_that_has_moved(player, host, own_hosts, errors):
    with Host({"index.html": b"<!doctype html><title>New</title><p>Elsewhere"}) as elsewhere:
        own_hosts += [elsewhere.url, *(url.split("memory")[0] for url in (host.url, elsewhere.url))]
        host.moved_to = elsewhere.url
        assert player.reload().flip(0) != "face down"
        player.page.evaluate(EMPTIED)
        player.page.reload()
        expect(player.page.locator("body")).to_contain_text("Elsewhere")
    errors.clear()


def test_a_site_in_a_subfolder_and_a_release_during_a_start(player, host, site, next_site):
    check_that_a_site_in_a_subfolder_is_ready_only_with_its_own_copy(player, host, site)
    kept(player.open())
    check_that_a_new_release_waits_for_a_page_that_is_starting(player, host, next_site)


def check_that_a_site_in_a_subfolder_is_ready_only_with_its_own_copy(player, host, site):
    host.files = site | {f"class/{name}": data for name, data in site.items()}
    host.faults = {"class/encodings": "stalled"}
    player.open("class/index.html").wait(2)  # The outer site's worker would have answered by now.
    expect(player["offline"]).to_be_hidden()
    host.release.set()
    inner = {name.removeprefix("class/") for name in cached(kept(player)) if "class/" in name}
    assert inner == {*needed(site), ""} - {"index.html"}


def check_that_a_new_release_waits_for_a_page_that_is_starting(player, host, next_site):
    player.page.add_init_script(HOLD_THE_START)
    player.page.reload()
    host.files = next_site
    # The new worker has every file, and has asked twice whether the page has started.
    assert player.page.evaluate(UPDATE_UNTIL_ASKED_AGAIN) == "installing"
    player.page.evaluate("() => goOn()")
    assert kept(player).page.evaluate("() => takenOver")


def test_a_damaged_copy_recovers_and_goes_when_the_site_moves(player, host, own_hosts, errors):
    check_that_a_start_that_is_cut_off_recovers_by_itself(player, host)
    assert errors == []  # The next check clears them.
    kept(player)
    check_that_a_copy_is_refilled_outlasts_a_host_that_is_down_and_is_mended(player, host, errors)
    check_that_no_one_is_stranded_on_a_site_that_has_moved(kept(player), host, own_hosts, errors)


def check_that_a_start_that_is_cut_off_recovers_by_itself(player, host):
    """A file that the copy lacks comes through the worker, and so can be held half way."""
    player.page.evaluate(EVICT, "/library.")
    forget_http_cache(player)
    session = player.page.context.new_cdp_session(player.page)
    session.send("ServiceWorker.enable")
    host.faults = {"library": "stalled"}
    with player.page.expect_response(lambda response: "/library." in response.url):
        player.page.reload(wait_until="domcontentloaded")
    player.choose("Hard (6×4)")
    host.faults = {}
    with player.page.expect_navigation():
        session.send("ServiceWorker.stopAllWorkers")
        host.release.set()
    assert (player.ready().flip(0) != "face down", player.cards.count()) == (True, 24)


def check_that_a_copy_is_refilled_outlasts_a_host_that_is_down_and_is_mended(player, host, errors):
    player.page.evaluate(
        "async () => Promise.all((await caches.keys()).map(name => caches.delete(name)))"
    )
    kept(player.reload())
    forget_http_cache(player)
    host.faults = {"": "unavailable"}
    for _ in range(2):
        assert kept(player.reload()).flip(0) != "face down"

    host.faults = {}
    player.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const game = (await cache.keys()).find(request => request.url.includes("/game."));
        await cache.put(game, new Response("damaged"));
    }""")
    player.page.reload()
    player.button("Try again").click()
    assert player.ready().flip(0) != "face down"
    errors.clear()


def test_a_failing_network_and_a_long_outage(visitor, host, site, own_hosts, errors):
    player = visitor(offline_copy=True)
    check_that_a_download_goes_on_when_the_network_returns(player, host, site, errors)
    check_that_an_outage_costs_the_copy_only_after_two_days(player, host, site, own_hosts, errors)


def check_that_a_download_goes_on_when_the_network_returns(player, host, site, errors):
    host.compress, host.faults = True, {"encodings": "dropped"}
    player.page.add_init_script(FOLLOW_FIRST_WORKER)
    player.open().page.wait_for_function("() => window.firstWorker?.state === 'redundant'")
    expect(player["offline"]).to_be_hidden()
    host.faults = {}
    assert cached(kept(player)) == needed(site)
    errors.clear()


def check_that_an_outage_costs_the_copy_only_after_two_days(player, host, site, own_hosts, errors):
    def visit(files, faults=None):
        host.files, host.faults = files, faults or {}
        player.page.reload(wait_until="domcontentloaded")
        player.page.evaluate(AWAIT_OUTAGE, files is not site)
        assert set(needed(site)) <= set(cached(player))

    own_hosts.append(host.url.split("memory")[0])
    forget_http_cache(player)
    visit({})
    player.page.evaluate(AGE_OUTAGE, 49)
    visit(site)  # This ends the outage, however long it was.
    visit(site | {"soon.html": b""}, {"": "back_soon"})
    player.page.evaluate(AGE_OUTAGE, 47)
    for files in {}, {"index.html": b""}, {"index.html": b"Back soon"}, {}, {}:
        visit(files)
    player.ready().pick("Sport")
    player.page.evaluate(AGE_OUTAGE, 2)
    assert player.page.reload().status == 404
    assert cached(player) == []
    errors.clear()

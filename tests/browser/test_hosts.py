"""Hosts as they come, with no settings; and a school's own site."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from game.cards import deckfile
from game.cards.card import Photo
from game.cards.deck import twins
from game.site.build import build
from game.site.files import write_files
from tests.engine.test_link import signed
from tests.pictures import plain


def plays_and_is_kept(player):
    assert player.open().flip(0) != "face down"
    player.await_match("html[data-offline=ready]")


def test_pythons_own_server(visitor, own_hosts, site, tmp_path):
    write_files(tmp_path, site)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        player = visitor(offline_copy=True)
        player.url = f"http://127.0.0.1:{server.server_port}/"
        own_hosts.append(player.url)
        plays_and_is_kept(player)
        server.shutdown()


def test_a_host_that_knows_few_types_and_a_checkout_with_other_line_ends(visitor, host, site):
    assert not [name for name in site if name.endswith(".mjs")]  # stock nginx has no type for it
    assert not [name for name in site if site[name].startswith(b"\x1f\x8b")]  # itch.io unpacks gzip
    host.faults = dict.fromkeys([".wasm", ".bin", ".webmanifest"], "mislabelled")
    host.files = {
        name: data if b"\0" in data[:8000] else data.replace(b"\n", b"\r\n")  # as git tells text
        for name, data in site.items()
    }
    plays_and_is_kept(visitor(offline_copy=True))


def test_a_schools_decks_travel_in_short_links_that_outlast_a_change(visitor, host, tmp_path):
    def publish(*names):
        photos = twins(Photo(plain(number), name) for number, name in enumerate(names))
        write_files(tmp_path, {"staff.zip": deckfile.write(photos), "Week 1.txt": b"a=b\nc=d\ne=f"})
        host.files = build(decks=tmp_path, title="Oak <School>")

    publish("Ann", "Bo", "Cy")
    teacher = visitor().start()
    expect(teacher.page).to_have_title("Oak <School>")
    teacher.pick("Week 1")
    expect(teacher.page.get_by_role("heading", level=1)).to_have_text("Week 1")
    teacher.pick("staff")
    expect(teacher.page).to_have_title("staff – Oak <School>")
    assert teacher.page.url == teacher.url + "#pictures=staff"
    link, names = teacher.link(), teacher.look()
    assert (len(link) < 80, set(names)) == (True, {"Ann", "Bo", "Cy"})
    assert visitor().start(link).look() == names

    publish("Ann", "Bo", "Cy", "Di")
    pupil = visitor().open("#" + signed(link[1:-7].replace("&deal", "&beat=5&deal")))
    expect(pupil["notice"]).to_contain_text("a new deal with no score to beat")
    expect(pupil.button("Play all 4")).to_be_visible()

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

PATIENCE_MS = 20_000  # for each action and expectation, on a machine that may be busy
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Each of these costs processor time on every load, and no test gains by it: optimising the
    # wasm, imitating a graphics card, and drawing the browser's own toolbar.
    unused = "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup"
    # This list takes the place of Playwright's, so it repeats those that matter here.
    unused += ",SpareRendererForSitePerProcess,Translate,PaintHolding,MediaRouter,OptimizationHints"
    args = ["--js-flags=--liftoff-only --no-wasm-inlining", f"--disable-features={unused}"]
    args += ["--disable-gpu", "--use-fake-device-for-media-stream"]
    return browser_type_launch_args | launch_options() | {"args": args}


@pytest.fixture
def host(site):
    with Host(dict(site)) as host:
        yield host


@pytest.fixture
def errors():
    """What the console complained of. A test that expects complaints clears this."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def own_hosts(host):
    """The addresses that a test has set up."""
    return [host.url]


@pytest.fixture
def visitor(new_context, host, own_hosts, errors):
    """Makes a player with a browser of their own. An outside request fails the test."""
    requests = []

    def watch(page):
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))

    def visitor(offline_copy=False, **settings):
        context = new_context(service_workers="allow" if offline_copy else "block", **settings)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: requests.append(request.url))
        context.on("page", watch)
        return Player(context.new_page(), host.url)

    yield visitor
    ours = (*own_hosts, "blob:", "data:", "file:")
    assert [url for url in requests if not url.startswith(ours)] == []


@pytest.fixture
def player(visitor):
    """At a fresh game, with time under the test's control."""
    return visitor().start()

"""Time and memory for 18 photos of 12 megapixels. Memory is read from /proc, so Linux only."""

import re
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import CDPSession, sync_playwright

from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player


def make_photos(folder: Path) -> list[Path]:
    """Noise, which makes files as large as a camera's."""
    paths = [folder / f"{number}.jpg" for number in range(18)]
    for path in paths:
        image = Image.merge("RGB", [Image.effect_noise((1000, 750), 40) for _ in "RGB"])
        image.resize((4000, 3000)).save(path, quality=92)
    return paths


def megabytes(session: CDPSession, field: str) -> float:
    """For the largest of the browser's page processes."""
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer"]
    return max(int(re.search(rf"{field}:\s*(\d+)", page.read_text())[1]) for page in pages) / 1024


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(build()) as host,
        sync_playwright() as playwright,
    ):
        photos = make_photos(Path(folder))
        print(f"18 photos, {sum(path.stat().st_size for path in photos) / 1e6:.0f} MB in all")
        browser = playwright.chromium.launch(**launch_options())
        session = browser.new_browser_cdp_session()
        player = Player(browser.new_page(), host.url).open()
        player.wait(3)
        print(f"Before: {megabytes(session, 'VmRSS'):.0f} MB")
        for pick in range(1, 4):
            start = time.perf_counter()
            player.option("Photos").set_input_files(photos)
            player["photo-progress"].wait_for(state="visible")
            player.page.wait_for_function("() => document.querySelector('#photo-progress').hidden")
            seconds = time.perf_counter() - start
            peak, after = megabytes(session, "VmHWM"), megabytes(session, "VmRSS")
            print(f"Pick {pick}: {seconds:.1f} s, peak {peak:.0f} MB, then {after:.0f} MB")


if __name__ == "__main__":
    main()

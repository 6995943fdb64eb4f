"""Finds a Chromium for the tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
ADVICE = "The tests need Chromium or Chrome: put it on PATH, or run `playwright install chromium`."


def on_path():
    """None leaves the choice to Playwright."""
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch_options():
    # "chromium" is Playwright's whole browser; its headless shell lacks things that we test.
    return {"executable_path": path} if (path := on_path()) else {"channel": "chromium"}


def succeeds(*command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment).returncode == 0


def playwright_has_one():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install_from_debian():
    return (
        shutil.which("apt-get")
        and os.geteuid() == 0
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-qq", "-y", "chromium", "fonts-dejavu-core")
    )


if __name__ == "__main__":
    if not (
        on_path()
        or playwright_has_one()
        or succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
        or install_from_debian()
    ):
        sys.exit(ADVICE)

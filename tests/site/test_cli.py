"""The command as people run it, mostly in a process of its own."""

import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from game.site.build import build
from game.site.cli import main
from game.site.files import read_files
from game.site.output import RECORD
from game.site.sources import PACKAGE

COMMAND = [sys.executable, "-c", "from game.site.cli import main; raise SystemExit(main())"]


def run(*words, cwd, **environment):
    command = [*COMMAND, *map(str, words)]
    env = os.environ | {name: str(value) for name, value in environment.items()}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=120)


def refusal(*words, **how):
    done = run(*words, **how)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@contextmanager
def serving(cwd, **environment):
    (cwd / "decks").mkdir()
    command = [*COMMAND, "--port", "0", "--no-open", "--decks", "decks", "--title", "Oak & Ash"]
    command.append("--choose-first")
    env = os.environ | environment
    with subprocess.Popen(command, cwd=cwd, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def download(url):
    with urlopen(url) as response:
        return response.read()


def fetch(url):
    return download(url).decode()


@pytest.fixture
def installed(tmp_path, site):
    """A folder with the wheel unpacked in it, which Python then prefers to the checkout."""
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=PACKAGE.parent, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    return tmp_path / "installed"


def test_build_writes_the_whole_site(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["memory-match", "build"])
    assert main() == 0
    built = read_files(tmp_path / "dist")
    del built[RECORD]
    assert [name for name in built | site if built.get(name) != site.get(name)] == []


def test_the_wheel_serves_the_same_site_with_no_npm_and_picks_up_edits(installed):
    tools = installed.parent / "tools"
    tools.mkdir()
    (tools / "node").symlink_to(shutil.which("node"))
    same = build(fresh=True, title="Oak & Ash", choose_first=True)
    with serving(installed, PATH=str(tools)) as url:
        assert [name for name in same if download(url + name) != same[name]] == []
        assert "<title>Oak &amp; Ash</title>" in fetch(url)
        assert re.search(r"CHOOSE_FIRST\] = .*,true\];", fetch(url))
        with pytest.raises(HTTPError, match="404"):
            fetch(url + "/[odd")
        (installed / "decks/Week 2.txt").write_text("a\nb\nc")
        assert "&quot;Week 2&quot;" in fetch(url)
        with (installed / "game/browser/style/base.css").open("a") as style:
            style.write("#edited{}")
        assert "#edited{}" in fetch(url)
        (installed / "game/__init__.py").write_text("\n\ndef")
        with pytest.raises(HTTPError) as error:
            fetch(url)
        assert re.search(r"game/__init__\.py.*line 3", error.value.read().decode())


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("serve", "--port", port, cwd=tmp_path)


def test_an_unwritable_folder(tmp_path):
    (tmp_path / "file").write_text("")
    assert "Cannot write to file" in refusal("build", "--out", "file", cwd=tmp_path)


def test_a_failed_download(tmp_path):
    empty = {"XDG_CACHE_HOME": tmp_path, "npm_config_cache": tmp_path / "npm"}
    message = refusal("build", cwd=tmp_path, npm_config_offline="true", **empty)
    assert re.search(r"Could not download \S+@[\d.]+ Check the connection", message)
    assert not (tmp_path / "dist").exists()


def test_no_npm(tmp_path):
    message = refusal("build", cwd=tmp_path, XDG_CACHE_HOME=tmp_path, PATH=tmp_path)
    assert message == "memory-match: npm was not found. Install Node.js 18 or later, with npm.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="On Windows, the command is run without make.")
def test_make_hands_on_a_title_and_a_folder_as_they_were_typed(tmp_path):
    (program := tmp_path / "memory-match").write_text('#!/bin/sh\nprintf "%s\\n" "$@"')
    program.chmod(0o755)
    title, decks = """-$5 "Bob's" $(HOME) `id`""", "my $decks"
    words = [
        "-s",
        "-o",
        ".venv/play",
        "site",
        f"BIN={tmp_path}",
        f"TITLE={title}",
        f"DECKS={decks}",
    ]
    # An outer make passes on its own flags, such as the one that `make -C` sets to print folders.
    env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    output = subprocess.check_output(["make", *words], cwd=PACKAGE.parent, env=env, text=True)
    assert output.splitlines() == ["build", f"--decks={decks}", f"--title={title}"]

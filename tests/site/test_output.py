import pytest

from game.site.errors import SiteError
from game.site.files import read_files, write_files
from game.site.output import RECORD, write_site

OLD = {"index.html": b"old", "runtime.1/a.js": b"a"}
NEW = {"index.html": b"new", "runtime.2/a.js": b"b"}


def contents(folder):
    return {name: data for name, data in read_files(folder).items() if name != RECORD}


def test_a_build_replaces_the_last_one_and_keeps_what_was_added(tmp_path):
    added = {"CNAME": b"example.org", ".git/HEAD": b"main"}
    write_site(tmp_path, OLD)
    write_files(tmp_path, added)
    write_site(tmp_path, NEW)
    assert contents(tmp_path) == NEW | added
    assert not (tmp_path / "runtime.1").exists()


def test_a_folder_that_no_build_made_is_left_alone(tmp_path):
    write_files(tmp_path, {"index.html": b"mine"})
    with pytest.raises(SiteError, match="no build made"):
        write_site(tmp_path, NEW)
    assert read_files(tmp_path) == {"index.html": b"mine"}


def test_a_failed_write_leaves_the_last_good_build(tmp_path):
    write_site(tmp_path, OLD)
    with pytest.raises(SiteError, match="Cannot write"):
        write_site(tmp_path, NEW | {"x" * 300: b"a name too long for any file system"})
    assert contents(tmp_path) == OLD


def test_a_killed_build_does_not_block_its_folder(tmp_path):
    write_files(tmp_path, {f"{RECORD}x1y2/index.html": b"half"})
    write_site(tmp_path, NEW)
    assert contents(tmp_path) == NEW

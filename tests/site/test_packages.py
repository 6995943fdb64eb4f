import pytest

from game.site import packages
from game.site.errors import SiteError


def test_neither_a_damaged_cache_nor_a_wrong_download_is_used(tmp_path, monkeypatch):
    npm = tmp_path / "npm"
    npm.write_text("#!/bin/sh\necho something else > other.tgz\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    packages.cache_folder().mkdir()
    (packages.cache_folder() / "example@1.tgz").write_text("damaged")
    with pytest.raises(SiteError, match="does not match its pinned hash"):
        packages.files(packages.Package("example", "1", packages.PYODIDE.integrity))

"""Files that the build packs beside the game's bytecode."""

from zipimport import zipimporter

import game


def read(name: str) -> bytes:
    archive = game.__spec__.loader
    assert isinstance(archive, zipimporter)
    return archive.get_data(name)

"""Reads, writes and zips sets of files that are held in memory by path."""

import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]


def read_files(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def zipped(files: Files) -> bytes:
    """Return an uncompressed zip with no dates, so that the same files always get the same hash."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()

"""Unpacks files from a zip that may be damaged, or may lie about their size."""

import zipfile
import zlib

# zipfile raises these for a file that is cut or altered.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_HAS_PASSWORD = 0x1  # This is a bit in a member's flags.


def unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | None:
    """Return no more than the stated size, or None for a password or an unusual packing."""
    # Other methods unpack without a bound.
    is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_plain or member.flag_bits & _HAS_PASSWORD:
        return None
    with archive.open(member) as file:
        return file.read(member.file_size + 1)

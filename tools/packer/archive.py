"""Writes a folder as a .tar.gz."""

import ctypes
import gzip
import io
import os
import tarfile
from pathlib import Path

# The best compression takes a second for every few megabytes, so only small games get it.
MOST_BYTES_TO_SQUEEZE = 20 << 20


def squeezed(data: bytes) -> bytes | None:
    """As gzip, by libdeflate, which the engine needs anyway. It beats zlib by some per cent."""
    try:
        library = ctypes.CDLL("libdeflate.so.0")
    except OSError:
        return None
    library.libdeflate_alloc_compressor.restype = ctypes.c_void_p
    library.libdeflate_gzip_compress.restype = ctypes.c_size_t
    compressor = ctypes.c_void_p(library.libdeflate_alloc_compressor(12))
    if not compressor:
        return None
    room = ctypes.create_string_buffer(len(data))
    size = library.libdeflate_gzip_compress(compressor, data, ctypes.c_size_t(len(data)), room,
                                            ctypes.c_size_t(len(room)))
    library.libdeflate_free_compressor(compressor)
    return room.raw[:size] or None


def write_tar_gz(folder: Path, to: Path) -> None:
    """Its entries tell nothing of who made them, or when."""
    def tidy(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid = entry.gid = 0
        entry.uname = entry.gname = ""
        entry.mode = 0o755 if entry.isdir() or entry.mode & 0o100 else 0o644
        entry.mtime = int(os.environ.get("SOURCE_DATE_EPOCH") or 1_000_000_000)
        return entry

    if sum(file.stat().st_size for file in folder.rglob("*")) <= MOST_BYTES_TO_SQUEEZE:
        plain = io.BytesIO()
        with tarfile.open(fileobj=plain, mode="w") as archive:
            archive.add(folder, folder.name, filter=tidy)
        to.write_bytes(squeezed(plain.getvalue()) or gzip.compress(plain.getvalue(), mtime=0))
        return
    with tarfile.open(to, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=tidy)

"""Finds the files in folders and zip archives, and streams each as text."""

# The browser ships only what is imported, and Python would load these codecs on first use.
import encodings.cp437
import encodings.cp1252
import encodings.utf_16
import encodings.utf_16_be
import encodings.utf_16_le  # noqa: F401
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from calc.history.errors import HandError, HistoryError, unreadable
from calc.text import decoded

MAX_FILE_BYTES = 250_000_000
MAX_TOTAL_BYTES = 500_000_000
MAX_FILES = 50_000
BLOCK = 32_768

_DAMAGE = (OSError, EOFError, ValueError, NotImplementedError, zipfile.BadZipFile, zlib.error)


class File(NamedTuple):
    name: str
    size: int
    """Unpacked, in bytes."""
    open: Callable[[], IO[bytes]]
    fault: str = ""
    """Why it cannot be read."""


def find_files(paths: Sequence[str], archives: ExitStack) -> Iterator[File]:
    """Limits are checked from the sizes alone. Archives stay open until `archives` is closed."""
    count = total = 0
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110, as Path raises for a name too long
            raise HistoryError(f"There is no file or folder called {path}.")
        for name, place in _walk(Path(path)):
            for file in _unzipped(name, place, archives):
                count, total = count + 1, total + file.size
                _check_limits(file, count, total)
                yield file


def _check_limits(file: File, count: int, total: int) -> None:
    if file.size > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // 10**6} MB"
        raise HistoryError(f"{file.name} is too large. Split it into files of at most {limit}.")
    if total > MAX_TOTAL_BYTES:
        limit = f"{MAX_TOTAL_BYTES // 10**6} MB"
        raise HistoryError(f"These files come to more than {limit} unpacked. Choose fewer.")
    if count > MAX_FILES:
        raise HistoryError(f"There are more than {MAX_FILES:,} files. Choose fewer.")


def _hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _walk(chosen: Path) -> Iterator[tuple[str, Path]]:
    """Each file's name, starting from what the user chose, and its path."""
    if not chosen.is_dir():
        yield chosen.name, chosen
        return
    locked: list[OSError] = []
    for folder, folders, names in os.walk(chosen, onerror=locked.append):
        folders[:] = sorted(name for name in folders if not _hidden(name))
        for path in (Path(folder, name) for name in sorted(names) if not _hidden(name)):
            yield Path(chosen.name, path.relative_to(chosen)).as_posix(), path
    for error in locked:
        yield error.filename, Path(error.filename)


def _unzipped(name: str, path: Path, archives: ExitStack) -> Iterator[File]:
    file = File(name, 0, lambda: path.open("rb"))
    try:
        # Opening a pipe would wait for ever.
        if not path.is_file():
            yield file._replace(fault="It cannot be opened as a file.")
            return
        with file.open() as stream:
            is_zip = stream.read(4) in (b"PK\3\4", b"PK\5\6")
        if not is_zip:
            yield file._replace(size=path.stat().st_size)
            return
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
    except _DAMAGE as error:
        yield file._replace(fault=_damage(error))
        return
    opened = _Archive(path, archives)
    for member in members:
        if member.filename.endswith("/") or any(map(_hidden_part, member.filename.split("/"))):
            continue
        opener = partial(opened.open, member)
        yield File(f"{name}/{member.filename}", member.file_size, opener, _member_fault(member))


def _hidden_part(name: str) -> bool:
    return _hidden(name) and name not in (".", "..")


class _Archive:
    """Opened when first read, in place of the one before: a folder may hold thousands."""

    def __init__(self, path: Path, archives: ExitStack) -> None:
        self._path = path
        self._archives = archives
        self._zip: zipfile.ZipFile | None = None

    def open(self, member: zipfile.ZipInfo) -> IO[bytes]:
        if self._zip is None:
            self._archives.close()
            self._zip = self._archives.enter_context(zipfile.ZipFile(self._path))
        return self._zip.open(member)


def _member_fault(member: zipfile.ZipInfo) -> str:
    if member.flag_bits & 1:
        return "It needs a password. Unpack the archive first."
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "It is compressed in an unusual way. Unpack the archive first."
    if member.filename.lower().endswith(".zip"):
        return "It is an archive inside an archive. Unpack the outer one first."
    return ""


def _damage(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"It cannot be opened: {error.strerror}."
    return "The archive is damaged. Download it again."


def text_of(file: File) -> Iterator[str]:
    """The file in blocks, some of them empty. Raises `HandError` if it cannot be read."""
    if file.fault:
        raise unreadable(file.fault)
    try:
        with file.open() as stream:
            # Decoding a large file whole takes several times its size. All the encodings agree
            # on ASCII, so the decoder is shown the first block that holds anything else.
            sample = block = stream.read(BLOCK)
            while block and block.isascii() and b"\0" not in block:
                block = stream.read(BLOCK)
                yield ""
            found = decoded(_whole_lines(sample if block.isascii() else block))
            if found is None:
                raise HandError("unreadable", "It is not plain text or a zip archive.")
            stream.seek(0)
            with io.TextIOWrapper(stream, found.encoding, errors="replace") as text:
                yield from iter(partial(text.read, BLOCK), "")
    except _DAMAGE as error:
        raise unreadable(_damage(error)) from None


def _whole_lines(block: bytes) -> bytes:
    """Cut at an even length by a line's end, which splits no character in any encoding."""
    end = max(block.rfind(b"\n"), block.rfind(b"\r"))
    return block[: end + end % 2] if end > 0 and not block[:end].isascii() else block

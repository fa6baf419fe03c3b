"""The pinned Pyodide release: fetched by npm, checked, and cached outside the project."""

import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from site_builder.errors import BuildError
from site_builder.runtime.cache import cache_folder

VERSION = "314.0.8"
PYTHON_VERSION = (3, 14)
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def release_files(tarball: Path | None = None) -> dict[str, bytes]:
    """The release's files by name, from `tarball` if one is given."""
    data = _checked(tarball) if tarball else _cached_tarball()
    files = {}
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in _FILES and (file := archive.extractfile(member)):
                files[name] = file.read()
    return files


def _cached_tarball() -> bytes:
    cached = cache_folder() / f"pyodide-{VERSION}.tgz"
    if cached.is_file() and _is_release(data := cached.read_bytes()):
        return data
    with tempfile.TemporaryDirectory(dir=cache_folder()) as folder:
        run("npm", "pack", f"pyodide@{VERSION}", "--loglevel=error", cwd=Path(folder))
        data = _checked(Path(folder, cached.name))
        Path(folder, cached.name).replace(cached)
    return data


def _is_release(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == SHA256


def _checked(tarball: Path) -> bytes:
    data = tarball.read_bytes()
    if not _is_release(data):
        raise BuildError(
            f"{tarball} is not Pyodide {VERSION}: its SHA-256 is not {SHA256}. "
            f"`npm pack pyodide@{VERSION}` gets the right file."
        )
    return data


def run(program: str, *arguments: str | Path, cwd: Path) -> None:
    """Run Node or npm, turning a failure into a message."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"The build needs `{program}`. Install Node.js 20 or newer.")
    done = subprocess.run(
        [path, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(f"`{program} {arguments[0]}` failed:\n{done.stderr[-3000:]}")

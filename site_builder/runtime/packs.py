"""The runtime as gzipped packs: `wasm`, `core`, `files`, and one for each calculator.

They are compressed here because a host may compress nothing. Apart from `wasm`, a pack is one
line of JSON listing paths and sizes, followed by the files' bytes.
"""

import gzip
import json
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from site_builder.files import fingerprint
from site_builder.runtime import pyodide
from site_builder.runtime.bytecode import compile_bytecode
from site_builder.runtime.trimming import modules_by_pack
from site_builder.runtime.workshop import Workshop

_CACHED_BUILDS = 8


def runtime_packs(tarball: Path | None = None) -> dict[str, bytes]:
    """Cached by everything that goes into them, since making them takes several seconds."""
    release = pyodide.release_files(tarball)
    packages = {**_package_files("calc"), **_package_files("charset_normalizer")}
    recipe = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.*"))]
    key = fingerprint(pack(packages), repr(sys.version_info[:2]).encode(), *recipe)
    cached = pyodide.cache_folder() / f"packs-{key}.zip"
    try:
        with zipfile.ZipFile(cached) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        pass
    with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
        packs = _make_packs(release, packages, Workshop(Path(folder), release))
        with zipfile.ZipFile(Path(folder, cached.name), "w") as archive:
            for name, data in packs.items():
                archive.writestr(name, data)
        Path(folder, cached.name).replace(cached)
    by_age = sorted(cached.parent.glob("packs-*.zip"), key=lambda path: path.stat().st_mtime)
    for old in by_age[:-_CACHED_BUILDS]:
        old.unlink(missing_ok=True)
    return packs


def _package_files(package: str) -> dict[str, bytes]:
    spec = find_spec(package)
    assert spec is not None
    folder = Path(spec.origin or "").parent
    return {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*.py"))
    }


def _make_packs(
    release: Mapping[str, bytes], packages: Mapping[str, bytes], workshop: Workshop
) -> dict[str, bytes]:
    wanted = modules_by_pack(packages, workshop)
    library = {**workshop.standard_library, **packages}
    sources = {path: library[path] for paths in wanted.values() for path in paths}
    bytecode = compile_bytecode(sources, workshop)
    contents = {
        name: {f"{path}c": bytecode[f"{path}c"] for path in paths} for name, paths in wanted.items()
    }
    lock = {"info": json.loads(release["pyodide-lock.json"])["info"], "packages": {}}
    contents["core"] |= {
        "pyodide.mjs": release["pyodide.mjs"],
        "pyodide.asm.mjs": release["pyodide.asm.mjs"],
        "pyodide.lock": json.dumps(lock).encode(),
    }
    plain = {"wasm": release["pyodide.asm.wasm"], **{n: pack(f) for n, f in contents.items()}}
    return {name: _gzip(data) for name, data in plain.items()}


def pack(files: Mapping[str, bytes]) -> bytes:
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths])
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def _gzip(data: bytes) -> bytes:
    packed = gzip.compress(data, 9, mtime=0)
    # Byte 9 names the operating system, and differs between Python versions.
    return packed[:9] + b"\xff" + packed[10:]

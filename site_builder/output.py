"""Writes a finished site to its folder, touching only files that a build put there."""

import json
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from site_builder.errors import BuildError

LEDGER = ".feltmath-files.json"


def own_files(out: Path) -> set[str]:
    """What the last build wrote. Refuses a folder that holds only other people's files."""
    if not (out / LEDGER).is_file():
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise BuildError(
                f"{out} was not made by `feltmath build`, so it is left alone. "
                "Give --out a new or empty folder."
            )
        return set()
    try:
        listed = json.loads((out / LEDGER).read_text(encoding="utf-8"))
        return {path for path in listed if (out / path).resolve().is_relative_to(out.resolve())}
    except (ValueError, TypeError):
        raise BuildError(f"{out / LEDGER} is damaged. Delete {out} and build again.") from None


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    previous = own_files(out)
    for path in files.keys() - previous:
        if (out / path).exists():
            raise BuildError(f"{out / path} is in the way, and no build put it there.")
    out.mkdir(parents=True, exist_ok=True)
    # Everything reaches the disk before anything is replaced, so a full disk changes nothing.
    with tempfile.TemporaryDirectory(dir=out, prefix=".new-") as staging:
        order = sorted(files, key=lambda path: (not path.startswith("assets/"), path))
        for number, path in enumerate(order):
            Path(staging, str(number)).write_bytes(files[path])
        _record(out, previous | files.keys())
        for number, path in enumerate(order):
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).replace(out / path)
    for path in previous - files.keys():
        _remove(out, path)
    _record(out, set(files))


def _record(out: Path, paths: set[str]) -> None:
    (out / LEDGER).write_bytes(json.dumps(sorted(paths), indent=0).encode())


def _remove(out: Path, path: str) -> None:
    (out / path).unlink(missing_ok=True)
    with suppress(OSError):  # A folder that is not empty stays.
        for folder in Path(path).parents[:-1]:
            (out / folder).rmdir()

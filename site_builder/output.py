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
    _check_room(out, files.keys() - previous)
    out.mkdir(parents=True, exist_ok=True)
    # Everything reaches the disk before anything is replaced, so a full disk changes nothing.
    with tempfile.TemporaryDirectory(dir=out, prefix=".new-") as staging:
        order = sorted(files, key=lambda path: (not path.startswith("assets/"), path))
        for number, path in enumerate(order):
            Path(staging, str(number)).write_bytes(files[path])
        Path(staging, "during").write_bytes(_ledger(previous | files.keys()))
        Path(staging, "after").write_bytes(_ledger(set(files)))
        Path(staging, "during").replace(out / LEDGER)
        for number, path in enumerate(order):
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).replace(out / path)
        for path in previous - files.keys():
            _remove(out, path)
        Path(staging, "after").replace(out / LEDGER)


def _check_room(out: Path, new: set[str]) -> None:
    for path in sorted(new):
        if (out / path).is_file():
            raise BuildError(f"{out / path} is in the way, and no build put it there.")
        if (out / path).exists():
            raise BuildError(f"{out / path} is in the way: the site has a file of that name.")
        for folder in Path(path).parents[:-1]:
            if (out / folder).is_file() or folder.as_posix() in new:
                raise BuildError(f"{out / folder} is in the way: {path} needs it to be a folder.")


def _ledger(paths: set[str]) -> bytes:
    return json.dumps(sorted(paths), indent=0).encode()


def _remove(out: Path, path: str) -> None:
    (out / path).unlink(missing_ok=True)
    with suppress(OSError):  # A folder that is not empty stays.
        for folder in Path(path).parents[:-1]:
            (out / folder).rmdir()

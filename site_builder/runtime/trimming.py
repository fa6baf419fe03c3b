"""Finds which files each part of the site needs, by running it in Pyodide and watching."""

import json
from collections.abc import Iterable, Mapping

from calc import bridge, calculators
from calc.ui.blocks import Table
from site_builder.files import fingerprint
from site_builder.runtime.workshop import MOUNT, Workshop

_SAMPLE_FILE = "Zoë;5 000\nRené;3 000\n".encode("cp1252")


def modules_by_pack(packages: Mapping[str, bytes], workshop: Workshop) -> dict[str, set[str]]:
    """Source paths for `core`, for `files` (opening one) and for each calculator, beyond core."""
    workshop.write("packages", packages)
    codecs = [
        name.removesuffix(".py").replace("/", ".")
        for name in workshop.standard_library
        if name.startswith("encodings/") and name.endswith(".py") and "__init__" not in name
    ]
    jobs = {
        "core": _job([]),
        "files": _job([{"kind": "file", "data": _SAMPLE_FILE.hex()}], codecs),
        **{slug: _job(_requests(slug)) for slug in calculators.slugs()},
    }
    used = _trace(jobs, {**workshop.standard_library, **packages}, workshop)
    return {name: paths if name == "core" else paths - used["core"] for name, paths in used.items()}


def _trace(
    jobs: Mapping[str, object], library: Mapping[str, bytes], workshop: Workshop
) -> dict[str, set[str]]:
    """A job is run again only when a file that it used last time has changed."""

    def versions(paths: Iterable[str]) -> dict[str, str]:
        return {path: fingerprint(library[path]) for path in paths if path in library}

    keys = {name: json.dumps(job).encode() for name, job in jobs.items()}
    used = {name: json.loads(workshop.cache.get(key) or "{}") for name, key in keys.items()}
    stale = [name for name, known in used.items() if not known or versions(known) != known]
    traced = workshop.run_each("trace_imports.py", [jobs[name] for name in stale])
    for name, files in zip(stale, traced, strict=True):
        used[name] = versions(map(_source_path, files))
        workshop.cache.put(json.dumps(used[name]).encode(), keys[name])
    return {name: set(paths) for name, paths in used.items()}


def _job(requests: list[dict[str, object]], imports: list[str] | None = None) -> object:
    return {"path": f"{MOUNT}/packages", "requests": requests, "imports": imports or []}


def _requests(slug: str) -> list[dict[str, object]]:
    calculator = calculators.load(slug)
    cases = [calculator.defaults(), *calculator.examples, *calculator.mistakes]
    requests: list[dict[str, object]] = [
        {"kind": "solve", "tool": slug, "inputs": inputs} for inputs in cases
    ]
    requests += (
        {"kind": "csv", "tool": slug, "inputs": cases[0], "table": block.key}
        for block in bridge.calculate(slug, cases[0]).blocks
        if isinstance(block, Table) and block.export
    )
    return requests


def _source_path(file: str) -> str:
    return file.removeprefix(f"{MOUNT}/packages/").rpartition(".zip/")[2]

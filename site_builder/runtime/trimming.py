"""Finds which modules each part of the site needs, by running it in Pyodide and watching."""

from collections.abc import Mapping

from calc import bridge, calculators
from calc.ui.blocks import Table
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
    traced = workshop.run_each("trace_imports.py", list(jobs.values()))
    shipped = packages.keys() | workshop.standard_library.keys()
    used = {
        name: {_source_path(file) for file in files} & shipped
        for name, files in zip(jobs, traced, strict=True)
    }
    return {name: paths if name == "core" else paths - used["core"] for name, paths in used.items()}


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

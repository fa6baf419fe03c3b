"""Bytecode for the browser's Python, which need not be the version running the build."""

from collections.abc import Mapping

from site_builder.runtime.workshop import MOUNT, Workshop


def compile_bytecode(sources: Mapping[str, bytes], workshop: Workshop) -> dict[str, bytes]:
    """`a/b.py` becomes `a/b.pyc`, without docstrings or asserts."""
    workshop.write("sources", sources)
    workshop.run_each("compile_sources.py", [f"{MOUNT}/sources"])
    return {f"{name}c": (workshop.folder / "sources" / f"{name}c").read_bytes() for name in sources}

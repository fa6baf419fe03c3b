"""Bytecode for the browser's Python, which need not be the version running the build."""

from collections.abc import Mapping

from site_builder.runtime.workshop import MOUNT, Workshop


def compile_bytecode(sources: Mapping[str, bytes], workshop: Workshop) -> dict[str, bytes]:
    """`a/b.py` becomes `a/b.pyc`, without docstrings or asserts."""
    cache = workshop.cache
    known = {name: cache.get(name.encode(), source) for name, source in sources.items()}
    missing = {name: source for name, source in sources.items() if not known[name]}
    fresh = _through_node(missing, workshop) if missing else {}
    return {
        f"{name}c": known[name] or cache.put(fresh[name], name.encode(), source)
        for name, source in sources.items()
    }


def _through_node(sources: Mapping[str, bytes], workshop: Workshop) -> dict[str, bytes]:
    workshop.write("sources", sources)
    workshop.run_each("compile_sources.py", [f"{MOUNT}/sources"])
    return {name: (workshop.folder / "sources" / f"{name}c").read_bytes() for name in sources}

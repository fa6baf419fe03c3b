"""Runs inside Pyodide: compiles every source in one folder to bytecode beside it."""

import json
import py_compile
from pathlib import Path


def main(job_json: str) -> str:
    folder = Path(json.loads(job_json))
    for source in sorted(folder.rglob("*.py")):
        py_compile.compile(
            str(source),
            cfile=f"{source}c",
            dfile=source.relative_to(folder).as_posix(),
            doraise=True,
            optimize=2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
    return "null"

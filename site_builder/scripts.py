"""Joins JavaScript modules into one classic script.

A sandboxed iframe cannot load a module without a CORS header, and the site may not ask for
headers. The modules therefore keep to `import { a } from "./b.js"` and `export` before a
declaration, and no two share a top-level name.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from site_builder.errors import BuildError

_IMPORT = re.compile(r'^import \{(?![^}]*\bas\b)[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
_DECLARATION = re.compile(r"^(?:export )?(?:async )?(?:const|let|class|function\*?) (\w+)", re.M)
_UNSUPPORTED = re.compile(r"^(?:import [^(]|export (?:default\b|[{*])).*", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)


def bundle(entry: Path, constants: Mapping[str, object] | None = None) -> str:
    """`constants` become top-level names that carry facts from the build."""
    modules: dict[Path, str] = {}
    _collect(entry, modules)
    declared: dict[str, Path] = {}
    for file, code in modules.items():
        for name in _DECLARATION.findall(code):
            if declared.setdefault(name, file) != file:
                raise BuildError(f"{file}: `{name}` is also declared in {declared[name]}.")
    facts = "".join(
        f"const {name} = {json.dumps(value)};\n" for name, value in (constants or {}).items()
    )
    code = re.sub(r"^export ", "", "\n".join(modules.values()), flags=re.MULTILINE)
    return f'(() => {{\n"use strict";\n{facts}{_DOC_COMMENT.sub("", code)}}})();\n'


def _collect(file: Path, modules: dict[Path, str], importers: tuple[Path, ...] = ()) -> None:
    file = file.resolve()
    if file in importers:
        raise BuildError(f"{importers[-1]}: it imports {file.name}, which imports it in turn.")
    if file not in modules:
        code = file.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(code):
            if not (file.parent / imported).is_file():
                raise BuildError(f"{file}: it imports {imported}, which does not exist.")
            _collect(file.parent / imported, modules, (*importers, file))
        modules[file] = _IMPORT.sub("", code)
        if line := _UNSUPPORTED.search(modules[file]):
            raise BuildError(
                f'{file}: `{line[0]}` cannot be bundled. Use `import {{ a }} from "./b.js";`, '
                "and `export` before a declaration."
            )

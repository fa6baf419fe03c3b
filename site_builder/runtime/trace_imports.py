"""Runs inside Pyodide: answers some requests as the worker would, and lists the files used."""

import json
import sys
from importlib import import_module


def main(job_json: str) -> str:
    job = json.loads(job_json)
    sys.dont_write_bytecode = True
    sys.path.append(job["path"])
    opened: set[str] = set()

    def watch(event: str, arguments: tuple[object, ...]) -> None:
        if event in {"open", "ctypes.dlopen"} and str(arguments[0]).startswith(job["path"]):
            opened.add(str(arguments[0]))

    sys.addaudithook(watch)
    from calc.browser import replies

    for name in job["imports"]:
        try:
            import_module(name)
        except (ImportError, LookupError):
            continue  # A codec that exists only on Windows, say.
    for request in job["requests"]:
        for _ in replies(json.dumps(request), bytes.fromhex(request.get("data", ""))):
            pass
    try:
        next(replies("{}"))
    except KeyError:
        # Reporting a fault has imports of its own.
        import_module("traceback").format_exc()
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    modules = {spec.origin for spec in specs if spec and spec.has_location}
    return json.dumps(sorted(modules | opened))

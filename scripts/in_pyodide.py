"""Runs a script against `calc` in the site's own Pyodide, under Node."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import calc
from site_builder.runtime import pyodide
from site_builder.runtime.cache import Cache
from site_builder.runtime.workshop import MOUNT, Workshop


def calc_in_pyodide(script: Path, job: object) -> Any:
    """Calls the script's `main`, which takes and returns JSON text."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        workshop = Workshop(folder, pyodide.release_files(), Cache(b""))
        shutil.copytree(Path(calc.__file__).parent, folder / "calc")
        shutil.copy(script, folder / "job.py")
        starter = folder / "start.py"
        starter.write_text(f"import sys\nsys.path.append({MOUNT!r})\nfrom job import main\n")
        return workshop.run_each(str(starter), [job])[0]

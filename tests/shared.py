"""Case files kept beside the checkout. Tests that need one skip when it is absent."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def cases(file, key):
    """Parameters for `pytest.mark.parametrize`: the list under `key` in a case file."""
    path = SHARED / "cases" / file
    if not path.exists():
        reason = f"{file} is not in a shared folder beside the checkout"
        return [pytest.param(None, marks=pytest.mark.skip(reason=reason))]
    return json.loads(path.read_text(encoding="utf-8"))[key]

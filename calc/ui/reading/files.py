"""A user's file as text."""

from calc.text import decoded
from calc.ui.errors import InputError

__all__ = ["MAX_BYTES", "decode"]

MAX_BYTES = 10_000_000


def decode(data: bytes) -> str:
    """The text of a file, in whatever encoding it was saved."""
    if len(data) > MAX_BYTES:
        raise InputError(f"This file is too large. Open one of at most {MAX_BYTES // 10**6} MB.")
    if (found := decoded(data)) is None:
        raise InputError(
            "This file is not plain text. If it is a spreadsheet, save it as CSV and open that."
        )
    return found.text

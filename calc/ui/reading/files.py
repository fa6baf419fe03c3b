"""A user's file as text."""

from charset_normalizer import from_bytes

from calc.ui.errors import InputError

__all__ = ["MAX_BYTES", "decode"]

MAX_BYTES = 10_000_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str:
    """The text of a file, in whatever encoding it was saved."""
    if len(data) > MAX_BYTES:
        raise InputError(f"This file is too large. Open one of at most {MAX_BYTES // 10**6} MB.")
    # A list is not prose. Scoring it as prose turns a short UTF-8 “Zoë” into Korean, so the
    # sample is cut to nothing and the encodings to those that spreadsheets save.
    match = from_bytes(data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(
            "This file is not plain text. If it is a spreadsheet, save it as CSV and open that."
        )
    return text

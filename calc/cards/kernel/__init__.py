"""The one binding to the C kernel: a native library, or a WebAssembly side module in Pyodide.

To add a function, mark it EXPORT in any .c file here and give its types in `_SIGNATURES`. The C
trusts its arguments, so callers check them first.
"""

# pathlib and its imports would be a large part of the download.
# ruff: noqa: PTH118, PTH120, PTH123, PTH208

import ctypes
import os
import sys
import zlib
from collections.abc import Iterable
from ctypes import c_double, c_int, c_uint32, c_uint64, c_void_p
from functools import cache
from typing import Any

FOLDER = os.path.dirname(__file__)
_FILES = {"emscripten": "kernel.wasm", "win32": "kernel.dll", "darwin": "libkernel.dylib"}

STEP = 1_000_000
"""The effort that one call may spend. A unit is two or three nanoseconds."""

# The result, then the arguments: a pointer, an int, a set of cards or seed, a double, or nothing.
_TYPES = {"p": c_void_p, "i": c_int, "c": c_uint64, "d": c_double, "-": None}
_SIGNATURES = {
    "build_tables": "-",
    "build_shares": "-",
    "strength": "ic",
    "count_strengths": "-ip",
    "count_boards": "-piccp",
    "spot_bytes": "i",
    "start_spot": "-pcci",
    "add_range": "ipppic",
    "read_range": "-pipp",
    "estimate_deals": "-pip",
    "ranges_fit": "ipi",
    "sweep_bytes": "i",
    "start_sweep": "-pp",
    "advance_sweep": "dppi",
    "sampler_bytes": "i",
    "start_sampler": "ippccp",
    "count_ways": "ipii",
    "try_deals": "ipip",
    "sample_deals": "-ppii",
    "sample_next_cards": "-ppi",
    "list_match_ups": "ip",
    "load_table": "-pii",
    "look_up": "-piii",
    "match_classes": "-p",
    "table_bytes": "ii",
    "add_decision": "ppiiip",
    "start_race": "ippidd",
    "watch_others": "-ppiii",
    "rate_prizes": "dp",
    "price_outcomes": "-pii",
    "start_three_ways": "-pd",
    "sample_three_ways": "dpii",
    "learn_ranges": "-pi",
    "fix_overcalls": "-p",
    "report_ranges": "-pi",
    "check_batch": "-pi",
    "best_responses": "-pip",
}


class KernelError(OSError):
    """The compiled kernel or its table is missing, damaged or out of date."""


class Part(ctypes.Structure):
    _fields_ = (("weight", c_double), ("shares", c_double), ("squares", c_double))


class Tally(ctypes.Structure):
    _fields_ = (
        ("showdowns", c_double),
        ("deals", c_double),
        ("winners", c_double * 512),
        ("squares", c_double * 9),
        ("by_class", Part * 169),
        ("by_card", Part * 52),
    )


def file_name(platform: str) -> str:
    return _FILES.get(platform, "libkernel.so")


def read_file(name: str) -> bytes:
    with open(os.path.join(FOLDER, name), "rb") as file:
        return file.read()


def source_checksum() -> int:
    """0 where there is no source, as in a wheel or the browser."""
    sources = sorted(name for name in os.listdir(FOLDER) if name.endswith((".c", ".h")))
    return zlib.crc32(b"".join(map(read_file, sources)))


@cache
def kernel() -> ctypes.CDLL:
    remedy = "In a checkout, run `python -m scripts.kernel`. Otherwise install feltmath again."
    try:
        library = ctypes.CDLL(os.path.join(FOLDER, file_name(sys.platform)))
    except OSError as error:
        raise KernelError(f"The card kernel could not be loaded ({error}). {remedy}") from None
    library.source_checksum.restype = c_uint32
    if source_checksum() not in {0, library.source_checksum()}:
        raise KernelError(f"The card kernel was built from other source than this. {remedy}")
    for name, signature in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, *function.argtypes = (_TYPES[letter] for letter in signature)
    library.build_tables()
    library.build_shares()
    return library


def memory(size: int) -> Any:
    """Zeros, aligned for any of the kernel's structures."""
    return (c_uint64 * (size // 8 + 1))()


def card_set(cards: Iterable[int]) -> int:
    """Distinct cards as the kernel's `Cards`."""
    return sum(1 << 16 * (card & 3) + (card >> 2) for card in cards)

"""Solves games, natively or in Pyodide, and reports the times and a digest of every figure."""

import json
import time
import zlib
from typing import Any

from calc.push_fold import Game, solve_work


def run(fields: list[Any], quick: bool) -> dict[str, float | None]:
    start = last = time.perf_counter()
    work, longest, first_draft = solve_work(Game(*fields), quick=quick), 0.0, None
    try:
        while True:
            step = next(work)
            now = time.perf_counter()
            longest, last = max(longest, now - last), now
            if step.draft and first_draft is None:
                first_draft = now - start
    except StopIteration as stop:
        solution = stop.value
    return {
        "seconds": time.perf_counter() - start,
        "first_draft": first_draft,
        "longest_step": longest,
        "exploitability": solution.exploitability / solution.big_blind_worth,
        "digest": zlib.crc32(repr(solution).encode()),
    }


def main(job: str) -> str:
    return json.dumps([run(fields, quick) for fields, quick in json.loads(job)])

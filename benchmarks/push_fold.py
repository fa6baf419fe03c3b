"""The push-or-fold solver's times, natively and in Pyodide.

python -m benchmarks.push_fold
"""

import json
from pathlib import Path

from benchmarks import push_fold_timer
from calc.push_fold import Game
from scripts.in_pyodide import calc_in_pyodide

NINE = (12, 25, 8, 15, 30, 6, 18, 10, 14)
PRIZES = (30, 20, 14, 10, 8, 6, 5, 4, 3)
FIELD = tuple(5 + seat / 20 for seat in range(500))
GAMES = {
    "Heads-up, 10 each": Game((10, 10)),
    "Three, ICM": Game((15, 8, 12), payouts=(50, 30, 20)),
    "Six, chip EV": Game(NINE[:6], 0, 1),
    "Nine, chip EV": Game(NINE, 0, 1),
    "Nine, ICM": Game(NINE, 0, 1, PRIZES),
    "Nine, 4 each, chip EV": Game((4,) * 9, 0.2),
    "Nine, 500 others, 450 paid": Game(NINE, 0, 1, tuple(range(450, 0, -1)), FIELD),
}


def main() -> None:
    cases = [("Heads-up, first solve", Game((10, 10)), False)]
    cases += [(title, game, quick) for quick in (False, True) for title, game in GAMES.items()]
    job = [(game, quick) for _, game, quick in cases]
    natives = json.loads(push_fold_timer.main(json.dumps(job)))
    browsers = calc_in_pyodide(Path(push_fold_timer.__file__), job)
    print(f"{'Game':34} Native ms  Pyodide ms  First draft  Longest step  Exploitability  Same")
    for (title, _, quick), native, browser in zip(cases, natives, browsers, strict=True):
        print(
            f"{title + ', quick' * quick:34} {native['seconds'] * 1000:9.0f}"
            f" {browser['seconds'] * 1000:11.0f} {browser['first_draft'] * 1000:12.0f}"
            f" {browser['longest_step'] * 1000:13.1f} {browser['exploitability']:15.5f}"
            f"  {native['digest'] == browser['digest']}"
        )


if __name__ == "__main__":
    main()

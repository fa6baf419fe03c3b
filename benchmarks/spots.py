"""The inputs that the browser benchmark types. Each run differs, so that nothing is remembered."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from calc.ladders import typical_ladder


class TimedSpot(NamedTuple):
    title: str
    slug: str
    inputs: Callable[[int], Mapping[str, str | Sequence[str]]]
    target_ms: int | None


def _field(players: int, payouts: Sequence[float]) -> Callable[[int], dict[str, str]]:
    def inputs(run: int) -> dict[str, str]:
        chips = random.Random(run)
        stacks = (round(30_000 * chips.lognormvariate(0, 0.8)) for _ in range(players))
        return {
            "payouts": "\n".join(f"{1000 * share:.2f}" for share in payouts),
            "stacks": "\n".join(map(str, stacks)),
        }

    return inputs


TIMED_SPOTS = [
    TimedSpot("ICM, 9 players, all paid", "icm", _field(9, range(9, 0, -1)), 50),
    TimedSpot("ICM, 1,000 players, 150 paid", "icm", _field(1000, typical_ladder(1000)), 500),
]
SLOW_SPOT = TimedSpot(
    "Interrupting ICM of 20,000 players (worst run)",
    "icm",
    _field(20_000, typical_ladder(20_000)),
    100,
)

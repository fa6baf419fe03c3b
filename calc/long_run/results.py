"""Where a stretch of hands may end, and what its result says about the win rate."""

import math
from itertools import accumulate
from random import Random

from calc.long_run import model


def expected_result(win_rate: float, hands: float) -> float:
    return model.signed("win_rate", win_rate) * model.size("hands", hands) / 100


def result_interval(
    win_rate: float, std_dev: float, hands: float, confidence: float = 0.95
) -> tuple[float, float]:
    """The central band that holds this share of results.

    >>> [round(end) for end in result_interval(5, 100, 10_000)]
    [-1460, 2460]
    """
    mean, spread = model.mean_and_spread(win_rate, std_dev, hands)
    margin = spread * model.z_score((1 - model.uncertain("confidence", confidence)) / 2)
    return mean - margin, mean + margin


def chance_of_loss(win_rate: float, std_dev: float, hands: float) -> float:
    """The chance of being down after the last of these hands."""
    mean, spread = model.mean_and_spread(win_rate, std_dev, hands)
    return model.tail(mean / spread)


def hands_to_be_ahead(win_rate: float, std_dev: float, confidence: float = 0.95) -> int | None:
    """The fewest hands after which a winner is ahead with this chance. None for anyone else.

    >>> hands_to_be_ahead(5, 100)
    108222
    """
    mean, spread = model.mean_and_spread(win_rate, std_dev, 100)
    z = max(0.0, -model.z_score(model.uncertain("confidence", confidence)))
    return max(1, math.ceil(100 * (z * spread / mean) ** 2)) if mean > 0 else None


def win_rate_interval(
    win_rate: float, std_dev: float, hands: float, confidence: float = 0.95
) -> tuple[float, float]:
    """The confidence interval for the true win rate, given the one observed over these hands."""
    low, high = result_interval(win_rate, std_dev, hands, confidence)
    return 100 * low / hands, 100 * high / hands


def sample_paths(
    win_rate: float,
    std_dev: float,
    hands: float,
    *,
    paths: int = 10,
    steps: int = 100,
    seed: int = 1,
) -> list[list[float]]:
    """Running totals at `steps` + 1 evenly spaced points, starting from 0.

    They are for drawing. A downswing measured on them is too shallow: see `downswing_chance`.
    """
    for name, value, least in (("paths", paths, 1), ("steps", steps, 1), ("seed", seed, 0)):
        if not isinstance(value, int) or value < least:
            raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")
    mean, spread = model.mean_and_spread(win_rate, std_dev, hands)
    gain, swing = mean / steps, spread / math.sqrt(steps)
    uniform = Random(seed).random

    def step() -> float:
        # Box–Muller, because only `random()` is promised to be the same in every Python.
        radius = math.sqrt(-2 * math.log(1 - uniform()))
        return gain + swing * radius * math.cos(math.tau * uniform())

    return [list(accumulate((step() for _ in range(steps)), initial=0.0)) for _ in range(paths)]

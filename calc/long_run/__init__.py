"""Cash-game results over many hands, as Brownian motion with drift.

`win_rate` and `std_dev` are per 100 hands. They and all amounts share one unit, usually big
blinds. Chances run from 0 to 1.
"""

from calc.long_run.downswings import downswing_chance, downswing_depth
from calc.long_run.results import (
    chance_of_loss,
    expected_result,
    hands_to_be_ahead,
    result_interval,
    sample_paths,
    win_rate_interval,
)
from calc.long_run.ruin import required_bankroll, risk_of_ruin

__all__ = [
    "chance_of_loss",
    "downswing_chance",
    "downswing_depth",
    "expected_result",
    "hands_to_be_ahead",
    "required_bankroll",
    "result_interval",
    "risk_of_ruin",
    "sample_paths",
    "win_rate_interval",
]

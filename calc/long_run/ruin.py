"""Losing a whole bankroll at any moment: the first passage of Brownian motion to a level."""

import math

from calc.long_run import model


def risk_of_ruin(
    win_rate: float, std_dev: float, bankroll: float, hands: float | None = None
) -> float:
    """The chance of losing the bankroll within `hands`, or ever if that is None.

    >>> round(risk_of_ruin(5, 100, 2000), 4), risk_of_ruin(-1, 100, 2000)
    (0.1353, 1.0)
    """
    bankroll = model.size("bankroll", bankroll)
    mean, spread = model.mean_and_spread(win_rate, std_dev, 100 if hands is None else hands)
    if hands is None:
        return math.exp(-2 * mean * bankroll / spread**2) if mean > 0 else 1.0
    return _ruin_within(mean / spread, bankroll / spread)


def required_bankroll(
    win_rate: float, std_dev: float, risk: float, hands: float | None = None
) -> float | None:
    """The bankroll with this risk of ruin within `hands`, or ever. None if no bankroll will do.

    >>> round(required_bankroll(20, 200, 0.05)), required_bankroll(0, 200, 0.05)
    (2996, None)
    """
    risk = model.uncertain("risk", risk)
    mean, spread = model.mean_and_spread(win_rate, std_dev, 100 if hands is None else hands)
    if hands is None:
        return -math.log(risk) * spread**2 / (2 * mean) if mean > 0 else None
    drift = mean / spread
    return spread * model.falls_to(risk, lambda level: _ruin_within(drift, level), scale(drift))


def scale(drift: float) -> float:
    """Roughly how deep the falls are, in standard deviations of the total."""
    return 1 / (1 + drift) if drift > 0 else 1 - drift


def _ruin_within(drift: float, level: float) -> float:
    """Both arguments are in standard deviations of the total."""
    if not level:
        return 1.0
    ends_broke = model.tail(level + drift)
    if drift >= 0:
        would_recover = math.exp(-2 * drift * level) * model.tail(level - drift)
    else:
        # The same product, but for a loser its first factor overflows and its second underflows.
        would_recover = model.density(level + drift) * model.tail_ratio(level - drift)
    return min(1.0, ends_broke + would_recover)

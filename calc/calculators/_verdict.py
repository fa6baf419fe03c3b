"""How the tournament calculators word an all-in."""

import math

from calc.icm.decision import NEGLIGIBLE_GAIN, Outcomes
from calc.ui.blocks import Report, Tone, Verdict
from calc.ui.format import Money, fixed, percent


def write_factor(factor: float) -> str:
    """A huge factor comes from dividing by a tiny gain, so only its first digits are sure."""
    if factor < 100:
        return fixed(factor)
    return fixed(round(factor, 2 - math.floor(math.log10(factor))), 0)


def write_needed(equity: float, tie: float = 0) -> str:
    """With that many ties, no hand has more than 1 − tie ÷ 2."""
    return percent(equity) if equity <= 1 - tie / 2 + 1e-12 else f"over {percent(1 - tie / 2)}"


def call_or_fold(
    outcomes: Outcomes, equity: float, tie: float, money: Money, top_prize: float
) -> Report:
    call = outcomes.call(equity, tie)
    edge = call - outcomes.fold
    tone: Tone
    if abs(edge) < NEGLIGIBLE_GAIN * top_prize:
        choice, tone, text = "either", "plain", f"Calling and folding are both worth {money(call)}."
    else:
        choice, tone = ("call", "good") if edge > 0 else ("fold", "bad")
        text = (
            f"{choice.title()}. Calling is worth {money(call)} and folding {money(outcomes.fold)}, "
            f"so the call {'gains' if edge > 0 else 'loses'} {money.visible(abs(edge))}."
        )
    return Report(text, [Verdict(text, tone)], {"value_if_call": call, "verdict": choice})

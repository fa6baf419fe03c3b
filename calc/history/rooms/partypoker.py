"""partypoker, in its older form with square brackets and its newer one with balances."""

from calc.history.balance import Customs, blinds_by_button
from calc.history.errors import unbalanced
from calc.history.grammar import Lines, Room, Verb, blinds_in, compiled, other_game
from calc.history.ledger import Ledger, Seat, Stakes
from calc.history.notation import cards, currency_in, hundredths
from calc.history.rooms.common import COMINGS_AND_GOINGS, DEALT_STREETS

_SUM = r" *[\[(] ?{amount} ?[\])]\.?"
_GAME = r"\bNL Texas Hold.?em|Texas Hold.?em Game Table \(NL\)"


def _stakes(heading: list[str]) -> Stakes:
    game, above_seats = heading[1], " ".join(heading[1:-1])
    if not compiled(_GAME).search(game):
        raise other_game(game)
    tournament = ""
    if compiled("Trny|Tourn|Buy-?in").search(game):
        number = compiled(r"(?:Trny: ?|Tournament #|\()(\d+)\b").search(above_seats)
        tournament = number[1] if number else "Tournament"
    blinds = blinds_in(r"(?:^|Blinds(?:-Antes)? ?\(){amount}/{amount}", game)
    currency = "play money" if "(Play Money)" in above_seats else currency_in(game + heading[-1])
    return Stakes(currency, tournament, *blinds)


def _level(ledger: Ledger, small: int, big: int) -> None:
    ledger.small_blind, ledger.big_blind = small, big


def _post_small(ledger: Ledger, seat: Seat, amount: int) -> None:
    """Here a second small blind counts toward a call."""
    (Ledger.post_live if ledger.small or ledger.big else Ledger.post_small)(ledger, seat, amount)


def _deal(ledger: Ledger) -> None:
    """Older tournaments print no blinds. With no rake, a wrong one could not balance."""
    if ledger.stakes.tournament and not ledger.small and not ledger.big:
        small, big = blinds_by_button(ledger, ledger.seats)
        if small.behind:
            ledger.post_small(small, min(ledger.small_blind, small.behind))
        if big.behind:
            ledger.post_big(big, min(ledger.big_blind, big.behind))
    ledger.deal()


def _balance(ledger: Ledger, seat: Seat, balance: int, rest: str) -> None:
    if won := compiled("collected {amount}").search(rest):
        ledger.collect(seat, hundredths(won[1]))
    if shown := compiled("{cards}").search(rest):
        ledger.show(seat, cards(shown[1]))
    if ledger.stakes.tournament and balance != seat.behind + seat.won:
        raise unbalanced(f"The balance given for {seat.name} does not follow from the play.")


_PLAYER_LINES: dict[str, Verb | None] = {
    "folds": Ledger.fold,
    "checks": Ledger.check,
    f"calls{_SUM}": Ledger.call,
    f"(?:bets|raises|is all-In){_SUM}": Ledger.wager,
    "raises {any} to {amount}": Ledger.raise_to,
    f"posts ante{_SUM}": Ledger.post_ante,
    f"posts small blind{_SUM}": _post_small,
    f"posts big blind{_SUM}": Ledger.post_big,
    rf"posts big blind \+ dead{_SUM}": Ledger.post_both,
    "(?:shows|doesn.t show) ?{cards}.*": Ledger.show,
    # Something must follow the digits, or a sum that was cut short would pass for rake.
    r"wins +{amount}(?: from the (?:main|side) pot.*| with .*|(?<!\d)\.?)": Ledger.collect,
    "balance {amount},{text}": _balance,
    "(?:will be using|did not respond|could not respond) .*": None,
}

_TABLE_LINES: dict[str, Verb | None] = {
    r"\*\* Dealing down cards \*\*": _deal,
    **DEALT_STREETS,
    r"Blinds(?:-Antes)? ?\({amount}/{amount}(?: ?-.*)?\)": _level,
    r"Creating (?:Main|Side) Pot .*|Your time bank .*|Congratulations .*": None,
    COMINGS_AND_GOINGS: None,
    # Chat, and captions such as “Board:”, “Trny:” and “Main Pot:”.
    r"(?!Seat \d)[^:\[]+:.*": None,
}

ROOM = Room(
    "partypoker",
    r"\*{5} Hand History [Ff]or Game (\w+)",
    _stakes,
    r"Seat ([0-9]{1,6}): (.*) \( ?{amount} ?\)",
    Lines(_PLAYER_LINES, lead=" "),
    Lines(_TABLE_LINES),
    Customs(ends_with_summary=False, pays_back_uncalled=True),
)

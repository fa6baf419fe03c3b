"""One module for each room. Each says only what that room's lines mean."""

from calc.history.rooms import eight88, ggpoker, ignition, partypoker, pokerstars, winamax

ROOMS = tuple(
    module.ROOM for module in (pokerstars, ggpoker, winamax, eight88, partypoker, ignition)
)

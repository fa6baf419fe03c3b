"""Push-or-fold equilibria. docs/push-fold.md gives the method and its accuracy."""

from calc.push_fold.model import Decision, Game, GameError, Situation, Solution
from calc.push_fold.solver import solve, solve_work

__all__ = ["Decision", "Game", "GameError", "Situation", "Solution", "solve", "solve_work"]

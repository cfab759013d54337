"""A rival that looks one move ahead. Try: palazzo arena benchmarks/rivals/one_move.py:OneMove architect"""

import math
from contextlib import suppress

from palazzo import (
    Accept,
    AskFloor,
    Bot,
    Challenge,
    Forfeit,
    GiveUp,
    Intent,
    LayFloor,
    Phase,
    Raise,
    Remove,
    UnlawfulError,
    View,
)

POINTS = {"thin": 1, "medium": 2, "thick": 3}


class OneMove(Bot):
    """Keeps its own columns free, loads the other side's, and tries 60 places for a floor."""

    def choose(self, view: View) -> Intent:
        game, rng, top = view.game, view.rng, view.game.floors
        loose = [
            each for each in game.movable(game.turn) if self.ease(view, each, game.level(each) or 0) > 0.93
        ]
        if game.phase is Phase.QUESTION:
            return Challenge() if loose else Accept()
        if game.phase is Phase.CHALLENGE:
            return Remove(max(loose, key=view.margin_without)) if loose else GiveUp()
        if game.phase is Phase.FORFEIT:
            return max(
                (Forfeit(each, False) for each in game.forfeitable()), key=lambda each: self.worth(view, each)
            )
        moves: list[Intent] = []
        if game.phase is Phase.FLOOR:
            x, y = view.place(f"floor-{top}")[:2]
            moves = view.intents() + [
                LayFloor(rng.gauss(x, 45), rng.gauss(y, 45), rng.uniform(0, math.tau)) for _ in range(60)
            ]
            return max(moves, key=lambda move: self.worth(view, move, top + 1))
        for column in game.drawable():
            if self.ease(view, column, top) > 0.2:
                spots = [spot for spot in view.raises(column) if view.level(spot) == top]
                moves += rng.sample(spots, min(len(spots), 8))
        counts = [points + (seat == game.die.holder) / 2 for seat, points in enumerate(game.points())]
        safe = [move for move in moves if self.chance(view.margin(move), top) > 0.9]
        may_wait = counts[view.seat] == max(counts) or (
            top < 6 and sum(view.place(piece).level == top for piece in view.pieces()) > 3
        )
        return max(
            safe if safe or may_wait else moves,
            key=lambda move: self.worth(view, move, top),
            default=AskFloor(),
        )

    def worth(self, view: View, move: Intent, level: int = 0) -> float:
        """Points on the top and in free columns, less the others', and less a price for the risk."""
        with suppress(UnlawfulError):
            ahead, score = view.after(move), 40 * self.chance(view.margin(move), level)
            for seat, points in enumerate(ahead.game.points()):
                free = sum(
                    (1 + POINTS[column.split("-")[1]])
                    / 2
                    * self.chance(ahead.margin_without(column), ahead.game.floors)
                    for column in ahead.game.movable(seat)
                )
                score += (1.2 * points + free) * (1 if seat == view.seat else -1)
            return score - 10 * (isinstance(move, Raise) and view.room(move.column) < 0)
        return -math.inf

    def ease(self, view: View, column: str, level: int) -> float:
        return self.chance(view.margin_without(column), level)

    def chance(self, margin: float, level: int) -> float:
        """That a move stands, given the errors of the eye and of the hand at a level."""
        return math.erf(
            max(margin, 0) / math.hypot(self.eye, 0.8 * (self.hand + 0.6 * self.sway * level)) / 2**0.5
        )

"""A bot that searches. Try it with: palazzo arena examples/monte_carlo.py:MonteCarlo mason"""

import math

from palazzo import AskFloor, Bot, Collapsed, Intent, LayFloor, Match, Phase, UnlawfulError, View


class MonteCarlo(Bot):
    """Plays each likely move out to the end, drops the worse half, and plays the rest out some more."""

    def __init__(self, playouts: int = 40) -> None:
        self.playouts = playouts  # in each round, for each floor laid

    def choose(self, view: View) -> Intent:
        imagined = view.imagine()
        moves = [move for move in candidates(view) if is_likely(view, imagined, move)]
        moves = moves or [max(view.intents(), key=view.margin)]
        wins = dict.fromkeys(moves, 0.0)
        while len(moves) > 1:
            playouts, seed = (
                math.ceil(self.playouts * view.game.floors / len(moves)),
                view.rng.getrandbits(32),
            )
            for move in moves:
                chances = view.chances(move, hand=self.hand, sway=self.sway)
                share = view.after(move).play_out(playouts, seed=seed)[view.seat]
                # The small bonus makes the safer move win where the playouts cannot tell two apart.
                wins[move] += playouts * (chances.stands + chances.fumbles / 2) * (share + 0.3)
            moves = sorted(moves, key=wins.__getitem__, reverse=True)[: math.ceil(len(moves) / 2)]
        return moves[0]


def candidates(view: View) -> list[Intent]:
    game, rng = view.game, view.rng
    if game.phase is Phase.TURN:
        moves: list[Intent] = [AskFloor()]
        for column in game.drawable():
            spots = view.raises(column)[:24]  # the highest come first
            moves += sorted(rng.sample(spots, min(len(spots), 4)), key=view.margin)[-1:]
        return moves
    if game.phase is Phase.FLOOR:  # a floor that is off centre may rest on the opponent's columns alone
        scattered = [
            LayFloor(rng.gauss(0, 50), rng.gauss(0, 50), rng.uniform(0, math.tau)) for _ in range(60)
        ]
        return [*view.intents(), *scattered]
    return view.intents()


def is_likely(view: View, imagined: Match, move: Intent) -> bool:
    """Whether a move has a fair chance, and a perfect hand would make it in the imagined palace too."""
    try:
        return view.chances(move).stands > 0.4 and not isinstance(imagined.copy().play(move), Collapsed)
    except UnlawfulError:
        return False

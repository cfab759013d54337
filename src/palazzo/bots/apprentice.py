"""The bot for a first game."""

from palazzo.bots.bot import Bot, View
from palazzo.bots.caution import ask_or_gamble, safe_columns, safe_raises, steadiest_floor
from palazzo.intents import Accept, Challenge, Forfeit, GiveUp, Intent, Remove
from palazzo.rules.phase import Phase
from palazzo.sim.habits import SUSPICION, apprentices_caution


class Apprentice(Bot):
    """Makes any move that looks safe to a poor eye. It heeds no points, and is rash on the high floors."""

    eye = 12.0
    hand = 7.0

    def choose(self, view: View) -> Intent:
        game = view.game
        caution = apprentices_caution(game.floors, game.die.winner_if_toppled_by(view.seat) is None)
        columns = game.movable(game.turn)
        safe = safe_columns(view, view.rng.sample(columns, len(columns)), caution)
        match game.phase:
            case Phase.TURN:
                raises = (each for column in safe for each in safe_raises(view, column, caution))
                return next(raises, None) or ask_or_gamble(view)
            case Phase.QUESTION:
                return Challenge() if view.rng.random() < SUSPICION and any(safe) else Accept()
            case Phase.CHALLENGE:
                return next(map(Remove, safe), GiveUp())
            case Phase.FORFEIT:
                return Forfeit(view.rng.choice(game.forfeitable()), drawn=False)
        return steadiest_floor(view)

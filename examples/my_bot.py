"""A bot of your own. Try it with: palazzo arena examples/my_bot.py:Steady apprentice"""

from palazzo import Accept, AskFloor, Bot, Forfeit, Intent, Phase, View


class Steady(Bot):
    """Makes the safest raise to the top, asks for a floor when none looks safe, and never challenges."""

    def choose(self, view: View) -> Intent:
        game = view.game
        if game.phase is Phase.TURN:
            raises = [each for column in game.drawable() for each in view.raises(column)]
            safe = [each for each in raises if view.level(each) == game.floors and view.margin(each) > 12]
            return max(safe, key=view.margin, default=AskFloor())
        if game.phase is Phase.QUESTION:
            return Accept()
        if game.phase is Phase.FORFEIT:
            return Forfeit(view.rng.choice(game.forfeitable()), drawn=False)
        return max(view.intents(), key=view.margin)  # the steadiest place for a floor

"""A rival that is kept out of all training and tuning, so that it can judge what comes of them."""

import math
from collections.abc import Iterator
from contextlib import suppress

from palazzo import (
    Accept,
    AskFloor,
    Bot,
    Challenge,
    Forfeit,
    Game,
    GiveUp,
    Intent,
    LayFloor,
    Phase,
    PutBack,
    Raise,
    Remove,
    UnlawfulError,
    View,
)

POINTS = {"thin": 1, "medium": 2, "thick": 3}
SPOTS, KEPT, REPLIES = 4, 5, 4  # spots for each column, moves that are searched, and replies to each


def points(column: str) -> int:
    return POINTS[column.split("-")[1]]


class Third(Bot):
    """Searches its move and the next player's reply, and judges what is left by playing out the count."""

    def choose(self, view: View) -> Intent:
        if view.game.phase is Phase.QUESTION:
            challenged = view.after(Challenge())
            draws = [self.value(challenged, Remove(each)) for each in challenged.game.drawable()]
            return Challenge() if max(draws, default=0) > self.estimate(view) else Accept()
        if view.game.phase is Phase.FLOOR:
            return self.floor(view)
        if view.game.phase is not Phase.TURN:
            return max(view.intents(), key=lambda intent: self.value(view, intent))
        moves = sorted(self.moves(view, SPOTS), key=lambda move: self.value(view, move), reverse=True)[:KEPT]
        values = {move: self.stands(view, move) * self.after_reply(view.after(move)) for move in moves}
        values[AskFloor()] = self.asking(view)
        return max(values, key=values.__getitem__)

    def moves(self, view: View, spots: int) -> Iterator[Intent]:
        game = view.game
        columns = sorted(game.drawable(), key=view.margin_without)
        if columns and view.margin_without(columns[0]) < 0:
            yield PutBack(columns[0])
        for column in columns:
            if view.margin_without(column) > 3:
                top = [each for each in view.raises(column) if view.level(each) == game.floors]
                yield from view.rng.sample(top, min(len(top), spots))

    def after_reply(self, view: View) -> float:
        """The next player is taken to be against the bot, and to pass if no reply does better."""
        replies = [each for each in self.moves(view, 1) if isinstance(each, Raise)]
        replies.sort(key=lambda each: points(each.column) * self.stands(view, each) ** 4, reverse=True)
        worst = min((self.value(view, each) for each in replies[:REPLIES]), default=1.0)
        return (min(worst, unanswered := self.estimate(view)) + unanswered) / 2

    def asking(self, view: View) -> float:
        """The worse of a challenge and a yes."""
        asked = ahead = view.after(AskFloor())
        while ahead.game.phase is Phase.QUESTION:
            ahead = ahead.after(Accept())
        if ahead.game.phase is Phase.FLOOR:
            value = max(self.value(ahead, each) for each in ahead.intents())
        elif self.lead(ahead.game, list(ahead.game.points()), view.seat) < 0:
            value = 0.02  # the leader need only ask too
        else:
            value = self.estimate(ahead)
        if asked.game.phase is not Phase.QUESTION:
            return value
        challenged = asked.after(Challenge())
        loose = [each for each in challenged.game.drawable() if self.stands(challenged, Remove(each)) > 0.9]
        return min((self.value(challenged, Remove(each)) - 0.02 for each in loose), default=value)

    def floor(self, view: View) -> Intent:
        """The steadiest places, each also shifted a little, twice."""
        values = {each: self.value(view, each) for each in view.intents()}
        for place in [each for each in values if isinstance(each, LayFloor)] * 2:
            shifted = LayFloor(view.rng.gauss(place.x, 30), view.rng.gauss(place.y, 30), place.yaw)
            with suppress(UnlawfulError):
                values[shifted] = self.value(view, shifted)
        return max(values, key=values.__getitem__)

    def value(self, view: View, intent: Intent) -> float:
        """The bot's chance to win if whoever is to act tries an intent."""
        die, actor, stands = view.game.die, view.game.next_seat, self.stands(view, intent)
        heir = die.previous if actor == die.holder else die.holder
        ahead = view.after(intent)
        estimate = self.estimate(ahead) - 0.1 * isinstance(intent, GiveUp)  # its price is yet to be paid
        return stands * estimate + (1 - stands) * (heir == view.seat)

    def estimate(self, view: View) -> float:
        """The chance to win, by the count that the top would come to if each raised what is free."""
        game = view.game
        if game.outcome:
            return float(game.outcome.winner == view.seat)
        counts, stocks = list(map(float, game.points())), []
        for seat in range(len(counts)):
            chances = {
                each: self.chance(view.margin_without(each), game.floors) for each in game.movable(seat)
            }
            gains = sorted((points(each) * chance**2 for each, chance in chances.items()), reverse=True)
            # Each raise pins some of the columns that are left.
            counts[seat] += sum(gain * 0.85**order for order, gain in enumerate(gains, 1))
            stocks.append(
                sum(chances.values()) + sum(game.level(each) == game.floors for each in game.live(seat))
            )
        stock = stocks.pop(view.seat) - max(stocks)
        holds = 0 if game.die.holder is None else 1 if game.die.holder == view.seat else -1
        lead = self.lead(game, counts, view.seat)
        return 1 / (1 + math.exp(-0.05 * game.floors * (lead + holds) - 0.2 * stock))

    def lead(self, game: Game, counts: list[float], seat: int) -> float:
        if game.die.holder is not None:
            counts[game.die.holder] += 0.5  # who wins a tie
        return counts.pop(seat) - max(counts)

    def stands(self, view: View, intent: Intent) -> float:
        match intent:
            case Raise():
                level = view.level(intent)
            case Remove(column) | Forfeit(column):
                level = view.game.level(column) or 0
            case _:
                level = view.game.floors + 1
        return self.chance(view.margin(intent), level)

    def chance(self, margin: float, level: int) -> float:
        error = math.hypot(self.eye, 0.8 * (self.hand + 0.6 * self.sway * level))
        return math.erf(max(margin, 0) / error / math.sqrt(2))

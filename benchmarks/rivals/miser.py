"""A rival that spends as little as it can. Try: palazzo arena benchmarks/rivals/miser.py:Miser architect"""

import math

from palazzo import (
    Accept,
    AskFloor,
    Bot,
    Challenge,
    DeclineFloor,
    Forfeit,
    GiveUp,
    Intent,
    Phase,
    PutBack,
    Raise,
    Remove,
    View,
)

POINTS = {"thin": 1, "medium": 2, "thick": 3}
SURE = 0.97  # the chance of standing that it asks of a move which it does not need
FAIR = 0.85  # and of one that goes toward winning a count
HIGH = 4  # floors, from which on it would rather that another laid the next


def points(column: str) -> int:
    return POINTS[column.split("-")[1]]


def lead(view: View) -> float:
    """By how much the bot would win a count now. The master builder wins a tie."""
    counts = [each + (seat == view.game.die.holder) / 2 for seat, each in enumerate(view.game.points())]
    return counts.pop(view.seat) - max(counts)


def floor_follows(view: View) -> bool:
    ahead = view.after(AskFloor())
    while ahead.game.phase is Phase.QUESTION:
        ahead = ahead.after(Accept())
    return ahead.game.phase is Phase.FLOOR and DeclineFloor() not in ahead.intents()


class Miser(Bot):
    """Spends turns and risk by rule, and hoards free columns.

    It takes a risk only while it trails in the count. Once it leads, or a hand sways much, it waits by
    put-backs and by short moves to ledges, and leaves the others to topple. It bluffs when a challenger would
    be the one to take a risk.
    """

    def choose(self, view: View) -> Intent:
        game = view.game
        match game.phase:
            case Phase.TURN:
                return self.turn(view)
            case Phase.QUESTION:
                return Challenge() if self.prey(view, 0.95) else Accept()
            case Phase.CHALLENGE:
                return Remove(column) if (column := self.prey(view, 0.8)) else GiveUp()
            case Phase.FORFEIT:
                scoring = [each for each in game.forfeitable() if game.level(each) == game.floors]
                return Forfeit(max(scoring or game.forfeitable(), key=points), drawn=False)
        return max(view.intents(), key=lambda intent: self.thrift(view, intent, game.floors + 1))

    def turn(self, view: View) -> Intent:
        game, ahead_by = view.game, lead(view)
        is_pressed = ahead_by < 0 or game.die.holder is None
        is_settled = game.floors >= HIGH and ahead_by > self.threat(view)
        climbs = {spot: self.odds(view, spot) for spot in self.spots(view, game.floors)}
        good = [spot for spot, odds in climbs.items() if odds > (FAIR if is_pressed else SURE)]
        if good and not is_settled:
            return max(good, key=lambda spot: self.thrift(view, spot, game.floors))
        if ahead_by < 0 and not floor_follows(view):  # a standstill would lose
            gamble = max(climbs, key=climbs.__getitem__, default=AskFloor())
            return gamble if max(climbs.values(), default=0) > 0.7 else self.wait(view) or gamble
        if self.prey(view, 0.9) or (game.floors >= HIGH and floor_follows(view)):
            return self.wait(view) or min(good, key=lambda spot: points(spot.column), default=AskFloor())
        return AskFloor()

    def wait(self, view: View) -> Intent | None:
        """Shift a column to a ledge, or else lock one that is pinned anyway."""
        game = view.game
        for level in range(1, game.floors):
            if sure := [spot for spot in self.spots(view, level) if self.odds(view, spot) > SURE]:
                return max(sure, key=lambda spot: self.thrift(view, spot, level))
        pinned = [each for each in game.drawable() if view.margin_without(each) < 0]
        return PutBack(min(pinned, key=view.margin_without)) if pinned else None

    def spots(self, view: View, level: int) -> list[Raise]:
        """A few on a level, for each column that may come loose."""
        found = []
        for column in view.game.drawable():
            if view.margin_without(column) > 0:
                spots = [each for each in view.raises(column) if view.level(each) == level]
                found += view.rng.sample(spots, min(len(spots), 5))
        return found

    def prey(self, view: View, least: float) -> str | None:
        """The dearest column of the player in turn that a challenger would draw with at least some chance."""
        game = view.game
        loose = [
            each
            for each in game.movable(game.turn)
            if self.stands(view.margin_without(each), game.level(each) or 0) * self.slips_out(view, each)
            > least
        ]
        return max(loose, key=points, default=None)

    def threat(self, view: View) -> float:
        """The most points that an opponent might yet bring to the top."""
        return max(self.stock(view, seat) for seat in range(len(view.game.points())) if seat != view.seat)

    def stock(self, view: View, seat: int) -> float:
        top = view.game.floors
        return sum(
            points(each) * self.stands(view.margin_without(each), top) for each in view.game.movable(seat)
        )

    def thrift(self, view: View, intent: Intent, level: int) -> float:
        """A move should stand, and leave the bot more to spend than its best opponent."""
        ahead = view.after(intent)
        purse = lead(ahead) + 0.7 * (self.stock(ahead, view.seat) - self.threat(ahead))
        return 40 * self.stands(view.margin(intent), level) + purse

    def odds(self, view: View, spot: Raise) -> float:
        """That a raise stands. A fumble costs only the column, so it counts a fifth."""
        return self.stands(view.margin(spot), view.level(spot)) * (4 + self.slips_out(view, spot.column)) / 5

    def stands(self, margin: float, level: int) -> float:
        error = math.hypot(self.eye, 0.8 * (self.hand + 0.6 * self.sway * level))
        return math.erf(max(margin, 0) / error / math.sqrt(2))

    def slips_out(self, view: View, column: str) -> float:
        error = self.hand + self.sway * (view.game.level(column) or 0)
        return math.erf(max(view.room(column) + 18, 0) / error / math.sqrt(2))

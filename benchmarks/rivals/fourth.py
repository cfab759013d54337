"""A rival that is kept out of all training and tuning, so that it can judge what comes of them."""

import math
from collections.abc import Iterator

from palazzo import (
    Accept,
    AskFloor,
    Bot,
    Challenge,
    DeclineFloor,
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
RISK = 30.0  # points that a collapse is taken to cost
CLIMB = 110  # steps in the search for a floor's place


def points(column: str) -> int:
    return POINTS[column.split("-")[1]]


class Fourth(Bot):
    """A saboteur. It stands its columns by the shape of the palace, in the middle of the top while it trails,
    where no floor will need them. With the die, it thins the margins that the others must use. It climbs
    toward floors that pin them, and challenges at the least excuse.
    """

    def choose(self, view: View) -> Intent:
        game = view.game
        match game.phase:
            case Phase.TURN:
                return self.turn(view)
            case Phase.QUESTION:
                return (
                    Challenge()
                    if any(self.draws(view, each) > 0.88 for each in game.movable(game.turn))
                    else Accept()
                )
            case Phase.CHALLENGE:
                loose = [Remove(each) for each in game.drawable() if self.draws(view, each) > 0.75]
                return max(
                    loose,
                    key=lambda each: self.gain(view, each, game.level(each.column) or 0),
                    default=GiveUp(),
                )
            case Phase.FORFEIT:
                return max(view.intents(), key=lambda each: self.gain(view, each, game.floors))
        return self.floor(view)

    def turn(self, view: View) -> Intent:
        game, top = view.game, view.game.floors
        raises = [
            spot
            for column in game.drawable()
            if view.margin_without(column) > 0
            for spot in self.spots(view, column)
        ]
        if safe := [each for each in raises if self.stands(view.margin(each), top) > 0.9]:
            return max(safe, key=lambda each: self.gain(view, each, top) + self.shelter(view, each))
        counts = [count + (seat == game.die.holder) / 2 for seat, count in enumerate(game.points())]
        crowd = sum(view.place(piece).level == top for piece in view.pieces()) - 1
        if counts[view.seat] == max(counts) or (top < 6 and crowd >= 3):
            return AskFloor()
        if raises and self.stands(view.margin(best := max(raises, key=view.margin)), top) > 0.5:
            return best
        if len(columns := game.drawable()) > 1:
            return PutBack(min(columns, key=view.margin_without))
        return max(raises, key=view.margin, default=AskFloor())

    def spots(self, view: View, column: str) -> Iterator[Raise]:
        """The spot nearest to the middle of the top, and the farthest in each of six directions."""
        if not (top := [each for each in view.raises(column) if view.level(each) == view.game.floors]):
            return
        middle = view.place(f"floor-{view.game.floors}")
        yield min(top, key=lambda each: math.hypot(each.x - middle.x, each.y - middle.y))
        for bearing in (middle.yaw + math.tau * sixth / 6 for sixth in range(6)):
            yield max(top, key=lambda each: each.x * math.cos(bearing) + each.y * math.sin(bearing))

    def shelter(self, view: View, spot: Raise) -> float:
        """A column near the middle is seldom needed by the next floor, so it can be raised again."""
        middle = view.place(f"floor-{view.game.floors}")
        return -points(spot.column) * math.hypot(spot.x - middle.x, spot.y - middle.y) / 400

    def floor(self, view: View) -> Intent:
        """Climbs from the best place on offer, by ever smaller steps."""
        offered, level, rng = view.intents(), view.game.floors + 1, view.rng
        if DeclineFloor() in offered:
            return DeclineFloor()
        places = {each: self.gain(view, each, level) for each in offered if isinstance(each, LayFloor)}
        best, gain = max(places.items(), key=lambda each: each[1])
        for step in range(CLIMB):
            stride = 60 * (1 - step / CLIMB)
            place = LayFloor(
                rng.gauss(best.x, stride), rng.gauss(best.y, stride), rng.gauss(best.yaw, stride / 60)
            )
            try:
                if (tried := self.gain(view, place, level)) > gain:
                    best, gain = place, tried
            except UnlawfulError:
                continue
        return best

    def gain(self, view: View, intent: Intent, level: int) -> float:
        ahead = view.after(intent)
        game, holds = ahead.game, ahead.game.die.holder == view.seat
        gain = RISK * self.stands(view.margin(intent), level)
        for seat, count in enumerate(game.points()):
            eases = [
                (points(each), self.stands(ahead.margin_without(each), game.floors))
                for each in game.movable(seat)
            ]
            free = sum(worth * ease for worth, ease in eases)
            if seat == view.seat:
                gain += count + (0.5 if holds else 0.8) * free
            else:
                easiest = max((ease for _, ease in eases), default=0.0)
                gain -= (count + (free + 6 * easiest if holds else 0.8 * free)) / (len(game.points()) - 1)
        return gain

    def draws(self, view: View, column: str) -> float:
        """The chance that a column comes out with neither a collapse nor a fumble."""
        level = view.game.level(column) or 0
        clear = math.erf(max(view.room(column) + 18, 0) / (self.hand + self.sway * level) / math.sqrt(2))
        return clear * self.stands(view.margin_without(column), level)

    def stands(self, margin: float, level: int) -> float:
        error = math.hypot(self.eye, 0.8 * (self.hand + 0.6 * self.sway * level))
        return math.erf(max(margin, 0) / error / math.sqrt(2))

"""Between the rule book's events and the compiled game's plies."""

from palazzo.rules import events
from palazzo.rules.columns import COLUMNS, INDEX_OF
from palazzo.sim import rule_book as book
from palazzo.sim.game import Ply, simple_ply
from palazzo.sim.rng import below, normal, uniform
from palazzo.world.moves import Draw, Lay

CODES = {
    events.Raised: book.RAISED,
    events.Abandoned: book.ABANDONED,
    events.Asked: book.ASKED,
    events.Accepted: book.ACCEPTED,
    events.Challenged: book.CHALLENGED,
    events.Removed: book.REMOVED,
    events.GaveUp: book.GAVE_UP,
    events.Laid: book.LAID,
    events.Declined: book.DECLINED,
    events.Collapsed: book.COLLAPSED,
}


class SameNumbers:
    """Stands in for a `Random`, with the numbers that a compiled game is about to draw."""

    def __init__(self, rng):
        self._rng = rng.copy()

    def random(self):
        return uniform(self._rng)

    def uniform(self, low, high):
        return low + (high - low) * self.random()

    def gauss(self, _, size):
        return normal(self._rng, size)

    def choice(self, options):
        return options[below(self._rng, len(options))]

    def sample(self, options, count):
        left = list(options)
        for at in range(count):
            other = at + below(self._rng, len(left) - at)
            left[at], left[other] = left[other], left[at]
        return left[:count]


def ply_of(event, move=None):
    if isinstance(event, events.Forfeited):
        code = book.FORFEITED_DRAWN if event.drawn else book.FORFEITED_DEAD
    else:
        code = CODES[type(event)]
    column = INDEX_OF.get(getattr(event, "column", None), -1)
    match move:
        case Lay(place) | Draw(_, place) if place:
            return Ply(code, column, place.level, place.x, place.y, place.yaw)
    return simple_ply(code, column)._replace(level=getattr(event, "level", -1))


def event_of(ply, seat):
    if ply.event in (book.FORFEITED_DRAWN, book.FORFEITED_DEAD):
        return events.Forfeited(seat, COLUMNS[ply.column], drawn=ply.event == book.FORFEITED_DRAWN)
    kind = next(kind for kind, code in CODES.items() if code == ply.event)
    if kind is events.Raised:
        return kind(seat, COLUMNS[ply.column], ply.level)
    return kind(seat) if ply.column < 0 else kind(seat, COLUMNS[ply.column])

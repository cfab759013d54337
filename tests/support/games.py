"""Games for the rule book alone: arranged by hand, or played at random."""

from functools import reduce

from hypothesis import strategies as st

from palazzo import Game, Phase, UnlawfulError
from palazzo.bots.par import ParGame
from palazzo.rules import events
from palazzo.rules.columns import COLUMNS, ColumnState
from palazzo.rules.die import Die
from palazzo.rules.terms import DieMode, Player, PutBackMode, Rules, Terms, usual_colours

RED, YELLOW, GREEN, BLUE = range(4)  # the seats of a game of four


def terms_for(players=4, mode=DieMode.EACH_FLOOR, rules=Rules.PALAZZO, first=0, put_back=PutBackMode.GOES_ON):
    colours = usual_colours(players, rules)
    seated = tuple(Player(f"P{seat}", own) for seat, own in enumerate(colours))
    return Terms(seated, first, mode, rules, put_back)


def arranged(terms=None, *, floors=1, turn=0, holder=None, previous=None, **columns):
    """A game at the start of a turn. `red_thick=2` gives a level, and `red_thick=(2, "dead")` a state too."""
    game = Game.start(terms or terms_for()).play(events.SetUp())
    levels, states = list(game.levels), list(game.states)
    for name, value in columns.items():
        index = COLUMNS.index(name.replace("_", "-"))
        levels[index], state = value if isinstance(value, tuple) else (value, "free")
        states[index] = ColumnState(state)
    die = Die(holder, previous)
    return game._replace(floors=floors, turn=turn, die=die, levels=tuple(levels), states=tuple(states))


def all_of(colour, value):
    """The same level or state for a whole colour, as arguments to `arranged`."""
    return {column: value for column in COLUMNS if column.startswith(colour)}


def after(game, *played):
    return reduce(Game.play, played, game)


def unchallenged(game):
    """The player in turn asks for a floor, and everyone accepts."""
    game = game.play(events.Asked(game.turn))
    return after(game, *map(events.Accepted, game.asked))


def is_lawful(game, event):
    try:
        game.play(event)
    except UnlawfulError:
        return False
    return True


def lawful_events(game):
    """Every event that the rules allow, short of a collapse."""
    if game.phase is Phase.SET_UP:
        return [events.SetUp()]
    plain = (events.Asked, events.Accepted, events.Challenged, events.GaveUp, events.Laid, events.Declined)
    tried = []
    for seat in game.to_act:
        tried += [kind(seat) for kind in plain]
        tried += [events.Forfeited(seat, column, False) for column in game.forfeitable()]
        for column in game.drawable():
            tried += [events.Raised(seat, column, level) for level in range(game.floors, 0, -1)]
            tried += [events.Abandoned(seat, column), events.Removed(seat, column)]
            tried += [events.Forfeited(seat, column, True)]
    return [event for event in tried if is_lawful(game, event)]


# Random players would lock and lose every column before the third floor.
_WEIGHTS = {events.Raised: 30, events.Asked: 60, events.Accepted: 8, events.Laid: 8}


def random_events(terms, rng):
    """A whole game, which may end in a collapse."""
    game, played = Game.start(terms), []
    while game.outcome is None:
        choices = lawful_events(game)
        (event,) = rng.choices(choices, [_WEIGHTS.get(type(each), 1) for each in choices])
        if game.phase not in (Phase.SET_UP, Phase.QUESTION) and rng.random() < 0.005:
            event = events.Collapsed(game.to_act[0])
        played.append(event)
        game = game.play(event)
    return played


@st.composite
def any_terms(draw):
    rules = draw(st.sampled_from([Rules.PALAZZO, Rules.PALAZZO, Rules.TOGETHER]))
    players = draw(st.integers(1 if rules is Rules.TOGETHER else 2, 4))
    die, put_back = draw(st.sampled_from(DieMode)), draw(st.sampled_from(PutBackMode))
    return terms_for(players, die, rules, draw(st.integers(0, players - 1)), put_back)


def score_to_beat(set_up):
    game = ParGame(set_up)
    while game.score is None:
        game.play_a_move()
    return game.score

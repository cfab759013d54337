"""The imagined players take short cuts in the statics. These tests hold them to the originals."""

import numpy as np
import pytest

from palazzo import Match
from palazzo.bots.playouts.playout import begin, margin_without, new_playout, safe
from palazzo.bots.playouts.policy import act
from palazzo.rules import events
from palazzo.rules.columns import COLUMNS, INDEX_OF
from palazzo.sim import state as s
from palazzo.sim.game import new_sim
from palazzo.world.palace import Palace
from palazzo.world.statics import floor_at, removal_margins, spot_at
from tests.support.plies import event_of


def imagined_game(players, seed):
    """Yields the palace before each event of a playout, the event, and the game, palace and playout after."""
    start = Match(players, seed=seed).position
    game, palace = start.game, start.palace
    playout = new_playout(new_sim(*palace.arrays, s.packed(game), seed), np.zeros(len(COLUMNS) + 1), 1.0)
    begin(playout, palace.rows, s.packed(game))
    while game.outcome is None:
        event = event_of(act(playout), game.next_seat)
        game, built = game.play(event), Palace(palace.kit, playout.sim.palace.rows.copy())
        yield palace, event, game, built, playout
        palace = built


@pytest.mark.parametrize("players", [2, 3, 4])
def test_imagined_players_build_only_where_a_real_one_could(players):
    floors = 0
    for before, event, game, built, _ in imagined_game(players, seed=players):
        if isinstance(event, events.Raised):
            assert spot_at(before, event.column, *built[event.column][:2]).level == game.floors
        if isinstance(event, events.Laid):
            floors = floor_at(before, *built[before.next_floor][:3]).level
        assert [built[each].level if each in built else None for each in COLUMNS] == list(game.levels)
    assert floors >= 3


@pytest.mark.parametrize("seed", range(3))
def test_remembered_margins_agree_with_exact_statics(seed):
    needed = -5.0
    for _, _, game, built, playout in imagined_game(2, seed):
        exact, ample = removal_margins(built), safe(playout)
        for column in game.movable(game.turn) if game.outcome is None else ():
            quick = margin_without(playout, INDEX_OF[column], needed, 0.0)
            assert np.clip(quick, needed, ample) == pytest.approx(np.clip(exact[column], needed, ample))

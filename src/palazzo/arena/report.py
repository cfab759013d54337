"""A contest's results for the terminal."""

from collections.abc import Iterator
from functools import partial
from textwrap import indent

from rich import box
from rich.table import Column, Table

from palazzo.arena.contest import Errors
from palazzo.arena.standings import Standings
from palazzo.arena.tally import Tally, wilson_interval
from palazzo.rules.state import Ending

_MOST_OPPONENTS = 9  # side by side in a cross table, on 80 columns


def arena_tables(tally: Tally) -> Iterator[Table]:
    wins = _table("bot", "share", "95% interval", "wins", "of decided", "95% interval", *_fault_title(tally))
    for entrant, (name, count) in enumerate(zip(tally.contest.names, tally.wins, strict=True)):
        figures = *_estimate(count, tally.games), str(count), *_estimate(count, tally.decided)
        wins.add_row(name, *figures, *_faults(tally, entrant))
    wins.add_row("nobody", *_estimate(tally.winners[None], tally.games), str(tally.winners[None]))
    yield wins
    yield _traits(tally)

    endings = _table("ending", "share", "games")
    rare = {"fault": tally.faults.total(), "unfinished": tally.unfinished}
    counts = {str(each): tally.endings[each] for each in Ending} | {name: n for name, n in rare.items() if n}
    for name, count in counts.items():
        endings.add_row(name, _share(count, tally.games), str(count))
    yield endings

    heights = _table("floors", *map(str, tally.heights))
    heights.add_row("games", *map(str, tally.heights.values()))
    yield heights


def league_tables(standings: Standings) -> Iterator[Table]:
    tally, names = standings.tally, standings.tally.contest.names
    ranked = [(str(rank), bot) for rank, bot in enumerate(standings.ranking, start=1)]

    titles = ["share", "rating", "95%", "won", "lost", "nobody", "toppled", *_fault_title(tally)]
    ratings = _table("bot", *titles, ranks=True)
    for rank, bot in [*ranked, *(("", bot) for bot in standings.unrated)]:
        rating = standings.ratings.get(bot)
        strength = (f"{rating.points:.0f}", f"±{rating.error:.0f}") if rating else ("-", "-")
        won, lost, nobody = tally.winners[bot], standings.losses(bot), sum(standings.undecided[bot])
        counts = map(str, (won, lost, nobody, sum(standings.toppled[bot])))
        share = _share(won, won + lost + nobody)
        ratings.add_row(rank, names[bot], share, *strength, *counts, *_faults(tally, bot))
    yield ratings

    for first in range(0, len(ranked), _MOST_OPPONENTS):
        ranks, opponents = zip(*ranked[first : first + _MOST_OPPONENTS], strict=True)
        cross = _table("% won, against", *ranks, ranks=True)
        for rank, bot in ranked:
            shares = (standings.share(bot, other) for other in opponents)
            cross.add_row(
                rank, names[bot], *("-" if each is None else f"{100 * each:.0f}" for each in shares)
            )
        yield cross
    yield _traits(tally)


def fault_reports(tally: Tally) -> Iterator[str]:
    for (entrant, offence), (number, detail) in sorted(tally.first_faults.items()):
        name, count = tally.contest.names[entrant], tally.faults[entrant, offence]
        yield f"{name} {offence} and lost {count} of the games, first game {number}:\n{indent(detail, '  ')}"


def _table(first: str, *numbers: str, ranks: bool = False) -> Table:
    """A table with these headings. A long name is wrapped, since two may differ only at their ends."""
    figures = partial(Column, justify="right", no_wrap=True)
    columns = [*([figures()] if ranks else []), Column(first, overflow="fold"), *map(figures, numbers)]
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False)


def _fault_title(tally: Tally) -> list[str]:
    return ["faults"] if tally.faults else []


def _faults(tally: Tally, entrant: int) -> list[str]:
    return [str(tally.faults_of(entrant))] if tally.faults else []


def _traits(tally: Tally) -> Table:
    is_timed = tally.contest.is_timed
    traits = _table("bot", *Errors._fields, *(["ms"] if is_timed else []))
    for name, errors, move_ms in zip(tally.contest.names, tally.errors, tally.move_ms, strict=False):
        timing = [f"{move_ms:.1f}"] if is_timed and move_ms is not None else []
        traits.add_row(name, *(f"{size:g}" for size in errors), *timing)
    return traits


def _estimate(count: int, games: int) -> tuple[str, str]:
    low, high = wilson_interval(count, games)
    return _share(count, games), f"{low:.1%} to {high:.1%}"


def _share(count: int, games: int) -> str:
    return f"{count / games:.1%}" if games else "-"

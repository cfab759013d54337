"""The command `palazzo arena`, which plays bots against each other at one table."""

from typing import Annotated

from typer import Argument, BadParameter, Option

from palazzo.cli import contests


def arena(
    bots: Annotated[list[str], Argument(metavar="BOT BOT [BOT [BOT]]", help=contests.BOT_HELP)],
    games: Annotated[int, Option(min=1, max=contests.MOST_GAMES, metavar="N", help="How many games.")] = 100,
    seed: contests.Seed = 0,
    world: contests.World = "statics",
    eye: contests.Eye = None,
    hand: contests.Hand = None,
    sway: contests.Sway = None,
    seconds: contests.Seconds = 10.0,
    jobs: contests.Jobs = None,
    dask: contests.Dask = None,
    records: contests.Records = None,
    plot: contests.Plot = None,
    as_json: contests.AsJson = False,
    timing: contests.Timing = False,
    resume: contests.Resume = False,
) -> None:
    """Play two to four bots against each other at one table, with seats rotated."""
    if not 2 <= len(bots) <= 4:
        raise BadParameter(f"a game takes 2 to 4 bots, not {len(bots)}")
    from palazzo.arena.contest import Contest
    from palazzo.arena.report import arena_tables
    from palazzo.bots.entrant import Entrant

    with contests.telling_why("arena"):
        entrants = [Entrant.named(bot) for bot in bots]
        contest = Contest(entrants, games, seed, world, eye, hand, sway, seconds, records is not None, timing)
        with contests.played(contest, jobs, dask, records, resume) as tally:
            contests.show(tally, tally.to_fields() if as_json else arena_tables(tally))
            if plot:
                from palazzo.arena.plot import arena_plot
                from palazzo.cli.figures import save_figure

                save_figure(arena_plot(tally), plot)

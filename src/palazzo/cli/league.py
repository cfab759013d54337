"""The command `palazzo league`, which rates bots by games between every two."""

from typing import Annotated

from typer import Argument, BadParameter, Option

from palazzo.cli import contests


def league(
    bots: Annotated[list[str], Argument(metavar="BOT BOT...", help=contests.BOT_HELP)],
    games: Annotated[int, Option(min=1, max=contests.MOST_GAMES, metavar="N", help="For each pair.")] = 100,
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
    """Play every two of any number of bots against each other, and rate them."""
    if len(bots) < 2:
        raise BadParameter(f"a league takes 2 bots or more, not {len(bots)}")
    from palazzo.arena.league import League
    from palazzo.arena.report import league_tables
    from palazzo.arena.standings import Standings
    from palazzo.bots.entrant import Entrant

    with contests.telling_why("league"):
        entrants = [Entrant.named(bot) for bot in bots]
        contest = League(entrants, games, seed, world, eye, hand, sway, seconds, records is not None, timing)
        with contests.played(contest, jobs, dask, records, resume) as tally:
            standings = Standings(tally)
            contests.show(tally, standings.to_fields() if as_json else league_tables(standings))
            if plot:
                from palazzo.arena.plot import league_plot
                from palazzo.cli.figures import save_figure

                save_figure(league_plot(standings), plot)

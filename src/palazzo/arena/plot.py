"""A contest's results as a picture."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from palazzo.arena.standings import Standings
from palazzo.arena.tally import Tally

_BOT, _NOBODY, _WOOD = "#305cb2", "#b0aca6", "#c49c6c"


def arena_plot(tally: Tally) -> Figure:
    """Win rates with their intervals, and the heights reached."""
    figure = Figure((9, 3.4), dpi=120, layout="constrained")
    rates, heights = figure.subplots(1, 2, width_ratios=(3, 2))
    games, counts = max(tally.games, 1), [*tally.wins, tally.winners[None]]

    rows, colours = range(len(counts)), [_BOT] * len(tally.wins) + [_NOBODY]
    rates.barh(rows, [count / games for count in counts], 0.6, color=colours)
    lows, highs = zip(*map(tally.interval, counts), strict=True)
    rates.hlines(rows, lows, highs, color="black")
    rates.set_yticks(rows, [*_labels(tally), "nobody"], parse_math=False)
    rates.set(title=f"Wins in {tally.games} games, with 95% intervals", xlim=(0, 1))
    rates.xaxis.set_major_formatter(PercentFormatter(1))
    rates.invert_yaxis()

    heights.bar(list(map(str, tally.heights)), list(tally.heights.values()), color=_WOOD)
    heights.set(title="Heights reached", xlabel="floors", ylabel="games")
    heights.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    for axes in (rates, heights):
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def league_plot(standings: Standings) -> Figure:
    """Ratings with their intervals, and beside each the bot's row of the cross table."""
    ranking, names = standings.ranking, _labels(standings.tally)
    rows, cross_inches = range(len(ranking)), max(3.0, 0.45 * len(ranking))
    figure = Figure((6.5 + cross_inches, 1.4 + 0.4 * len(rows)), dpi=120, layout="constrained")
    if standings.unrated:
        unrated = ", ".join(names[bot] for bot in standings.unrated)
        figure.supxlabel(f"Not rated: {unrated}", size="medium", parse_math=False)
    if not ranking:
        return figure
    ratings, cross = figure.subplots(1, 2, sharey=True, width_ratios=(4.5, cross_inches))

    points, errors = zip(*(standings.ratings[bot] for bot in ranking), strict=True)
    ratings.errorbar(points, rows, xerr=errors, fmt="o", color=_BOT, ecolor="black")
    ratings.set_yticks(
        rows, [f"{row + 1}. {names[bot]}" for row, bot in enumerate(ranking)], parse_math=False
    )
    ratings.set(title=f"Ratings after {standings.tally.games} games, with 95% intervals")
    ratings.grid(axis="x", alpha=0.3)
    ratings.spines[["top", "right"]].set_visible(False)

    shares = np.array([[standings.share(bot, other) for other in ranking] for bot in ranking], dtype=float)
    cross.imshow(shares, "RdBu", vmin=-0.5, vmax=1.5, aspect="auto")  # pale enough for black figures
    for (row, column), share in np.ndenumerate(shares):
        cross.text(column, row, "" if np.isnan(share) else f"{100 * share:.0f}", ha="center", va="center")
    cross.set_xticks(rows, [str(row + 1) for row in rows])
    cross.set(title="% of all games won", xlabel="against")
    cross.tick_params(length=0)
    cross.spines[:].set_visible(False)
    return figure


def _labels(tally: Tally) -> list[str]:
    return [
        f"{name} (faults: {faults})" if (faults := tally.faults_of(entrant)) else name
        for entrant, name in enumerate(tally.contest.names)
    ]

"""A tally as a picture: win rates with their intervals, and the heights reached."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from palazzo.arena.tally import Tally

_BOT, _NOBODY, _WOOD = "#305cb2", "#b0aca6", "#c49c6c"


def save_plot(tally: Tally, path: Path) -> None:
    figure = Figure((9, 3.4), dpi=120, layout="constrained")
    rates, heights = figure.subplots(1, 2, width_ratios=(3, 2))
    games, counts = max(tally.games, 1), [*tally.wins, tally.winners[None]]

    rows, colours = range(len(counts)), [_BOT] * len(tally.wins) + [_NOBODY]
    rates.barh(rows, [count / games for count in counts], 0.6, color=colours)
    lows, highs = zip(*map(tally.interval, counts), strict=True)
    rates.hlines(rows, lows, highs, color="black")
    rates.set_yticks(rows, [*tally.contest.names, "nobody"])
    rates.set(title=f"Wins in {tally.games} games, with 95% intervals", xlim=(0, 1))
    rates.xaxis.set_major_formatter(PercentFormatter(1))
    rates.invert_yaxis()

    heights.bar(list(map(str, tally.heights)), list(tally.heights.values()), color=_WOOD)
    heights.set(title="Heights reached", xlabel="floors", ylabel="games")
    heights.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    for axes in (rates, heights):
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)

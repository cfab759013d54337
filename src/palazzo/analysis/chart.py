"""A game's insights as a picture."""

import math
from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from palazzo.analysis.insights import Insight
from palazzo.rules.columns import Colour
from palazzo.rules.terms import Terms

_INKS = {Colour.RED: "#c0392b", Colour.YELLOW: "#c79100", Colour.GREEN: "#2e8b57", Colour.BLUE: "#2563b0"}
_DASHES = ("-", "--", "-.", ":")  # by seat, for readers who cannot tell the colours apart


def chart(terms: Terms, insights: Sequence[Insight]) -> Figure:
    """The margin by line of the record and, below it, the players' chances if they can be judged."""
    judged = [(insight.line, insight.chances) for insight in insights if insight.chances]
    figure = Figure(figsize=(9, 6 if judged else 3.5), layout="constrained")
    panels = figure.subplots(2 if judged else 1, sharex=True, squeeze=False)[:, 0]
    margins = [math.nan if insight.margin_mm is None else insight.margin_mm for insight in insights]
    panels[0].plot([insight.line for insight in insights], margins, color="#6b4f2a")
    panels[0].set(ylabel="Margin (mm)", ylim=(0, None))
    if judged:
        lines, chances = zip(*judged, strict=True)
        for player, own, dashes in zip(terms.players, zip(*chances, strict=True), _DASHES, strict=False):
            name = " " + player.name.replace("$", r"\$")  # or Matplotlib would read it as markup
            panels[1].plot(lines, own, dashes, color=_INKS[player.colours[0]], label=name)
        turns = [insight.line for insight in insights if insight.turning_point]
        panels[1].vlines(turns, 0, 1, color="grey", linewidth=0.8, label=" Turning point" if turns else None)
        panels[1].set(ylabel="Chance of winning", ylim=(-0.02, 1.02))
        panels[1].yaxis.set_major_formatter(PercentFormatter(1))
        figure.legend(loc="outside lower center", ncols=3, frameon=False)
    panels[-1].set_xlabel("Line of the record")
    panels[-1].xaxis.set_major_locator(MaxNLocator(integer=True))
    return figure

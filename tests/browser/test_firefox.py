"""A whole game in a second browser engine."""

from palazzo.record.reader import read_record
from palazzo.rules.state import Ending, Outcome
from palazzo.world.palace import Place
from scripts.screen import LOOK, WATCH, Screen
from tests.support.firefox import firefox
from tests.support.visitors import SAME_SET_UP, people


def test_a_whole_game_in_firefox_from_a_private_link(server, tmp_path):
    """Floor 2 rests on three columns. Ada takes the die, and Léo draws one of the three."""
    table = server.open_table(players=people("Ada", "Léo"), scenario=SAME_SET_UP, hand="guided")

    def record():
        return read_record(server.record(table["id"]))

    def press(task, name):
        tab.click(f"[data-task={task}] .prompt button:enabled", name)

    def raise_column(column=None):
        tab.middle_of("[data-task=choose]")
        played = record()
        column = column or min(
            played.game.drawable(), key=lambda each: (played.game.level(each), played.palace[each].y)
        )
        if len(played.steps) == 1:  # the first on the stage itself
            screen = Screen.of(tab.wait_for(f"({LOOK})()"))
            start = screen.grips(played.palace, column)[0]
            end = screen.of_place(played.palace, Place(70, 0, 0, 1))
            tab.drag(*((at.real, at.imag) for at in (start, (start + end) / 2, end)))
        else:
            tab.click(f"input[value={column}]")
            press("choose", "Take hold")
            press("pull", "Draw it out")
            tab.middle_of("[data-task=carry], [data-task=over]")
            if not record().game.outcome:
                press("carry", "Stand it here")
        tab.middle_of(f".table-page:not([data-at='{played.steps[-1].line}'])")
        return column

    with firefox(tmp_path) as tab:
        tab.send("script.addPreloadScript", functionDeclaration=f"() => {{ {WATCH} }}")
        tab.goto(f"{server.url}keeper")
        tab.wait_for(
            "!localStorage.setItem('palazzo.v1.settings',"
            "JSON.stringify({ guard: false, quality: 'low', knowsStakes: true }))"
        )
        tab.goto(f"{server.url}t/{table['id']}#seat={table['token']}")
        raised = [raise_column() for _ in range(3)]
        for task, name in (("choose", "Ask for a floor"), ("question", "Accept"), ("carry", "Lay it here")):
            press(task, name)
        raise_column()
        raise_column(raised[1])
        tab.middle_of("h2", "Ada wins!")
    assert (record().game.outcome, tab.faults) == (Outcome(Ending.COLLAPSE, winner=0, toppled_by=1), [])

"""Bots that the host adds play from processes of their own, and one that fails harms only its table."""

from pathlib import Path

import psutil
import pytest
from structlog.testing import capture_logs

from palazzo.bots.entrant import Entrant
from palazzo.server.own_bots import pool, process
from palazzo.table.stored import Seat
from tests.support.inner_server import InnerServer
from tests.support.tables import OWNED, TOKENS, stored_table
from tests.support.waiting import eventually, has_ended

FILE = Path(__file__).with_name("own_bots.py")
FAULTS = {
    "nonsense": "choose returned 'red-thick', and not an intent",
    "unlawful": "Forfeit(column='red-thick', drawn=False) is unlawful",
    "exits": 'sys.exit("no idea")',
    "dies": "It ended with exit status 3.",
}

pytestmark = pytest.mark.usefixtures("filled_cache")


def offering(folder, *bots):
    return InnerServer(folder, speed=100, own_bots=tuple(Entrant.named(f"{FILE}:{bot}") for bot in bots))


def table_with(server, bot, **seat):
    """The bot is in turn."""
    return stored_table(server, seats=[Seat(bot=bot, **seat), *OWNED[1:3]])


def first_move(page):
    """Who made it, and why if it was not the bot."""
    state = page.until(lambda state: state["at"] > 5)
    return state["recent"][4]["cause"], state["seats"][0]["lapse"]


def bot_processes():
    living = [each for each in psutil.Process().children() if not has_ended(each)]
    return [each for each in living if process.child.__name__ in each.cmdline()]


def test_the_mason_finishes_for_a_bot_that_fails_and_the_log_says_why(tmp_path, visit):
    with offering(tmp_path, *(f"Faulty:fault={fault}" for fault in FAULTS)) as server, capture_logs() as logs:
        names = ["own:Faulty", *(f"own:Faulty {number}" for number in range(2, len(FAULTS) + 1))]
        pages = [visit(server, table_with(server, name)) for name in names]
        for page, cause in zip(pages, FAULTS.values(), strict=True):
            assert first_move(page) == ("stand-in", "failed")
            (entry,) = [each for each in logs if each.get("table") == page.table_id]
            assert cause in entry["exception"]
        assert bot_processes() == []


def test_a_bot_that_hangs_is_stopped_and_the_log_says_where(tmp_path, visit, monkeypatch):
    monkeypatch.setattr(process, "BOT_MOVE_SECONDS", 0.2)
    with offering(tmp_path, "Faulty:fault=hangs") as server, capture_logs() as logs:
        assert first_move(visit(server, table_with(server, "own:Faulty"))) == ("stand-in", "failed")
    (told,) = [each["exception"] for each in logs if each["event"] == "bot failed"]
    assert (told.startswith("It took more than 0.2 s."), "in choose" in told) == (True, True)


def test_beside_a_bot_that_hangs_another_keeps_its_instance_until_its_place_is_wanted(
    tmp_path, visit, monkeypatch
):
    monkeypatch.setattr(process, "BOT_MOVE_SECONDS", 600)
    monkeypatch.setattr(pool, "MOST_BOT_PROCESSES", 2)
    with offering(tmp_path, "Faulty:fault=hangs", "Chatty") as server, capture_logs() as logs:
        hanging = visit(server, table_with(server, "own:Faulty"))
        page = visit(server, table_with(server, "own:Chatty"), TOKENS[1])
        assert first_move(page) == ("player", None)
        page.intend("ask-floor")
        page.until(lambda state: state["game"]["phase"] == "question")
        visit(server, page.table_id, TOKENS[2]).intend("accept")
        assert page.until(lambda state: state["game"]["phase"] != "question")["seats"][0]["lapse"] is None
        assert next(each["text"] for each in logs if each["event"] == "bot printed") in "x" * 4000

        both = bot_processes()
        assert first_move(visit(server, table_with(server, "own:Chatty"))) == ("stand-in", "busy")
        monkeypatch.setattr(pool, "BOT_IDLE_SECONDS", 0)
        visit(server, table_with(server, "own:Chatty"))
        eventually(lambda: [has_ended(each) for each in both] == [False, True])
        assert (hanging.refusals(), hanging.state["at"]) == ([], 5)
    eventually(lambda: all(map(has_ended, both)))


def test_a_table_plays_on_without_a_bot_that_is_no_longer_offered(server, visit):
    assert first_move(visit(server, table_with(server, "own:Gone"))) == ("stand-in", "missing")


def test_a_bot_that_failed_has_another_try_in_the_rematch(server, visit):
    seats = [OWNED[0], Seat(bot="own:Gone", lapse="failed"), OWNED[2]]
    page = visit(server, stored_table(server, "over", seats), TOKENS[0])
    rematch = visit(server, page.order("rematch")["rematch"])
    assert (page.state["seats"][1]["lapse"], rematch.state["seats"][1]["lapse"]) == ("failed", None)


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("own:Gone", "no-such-bot"),
        ("own:own_bots.py:Faulty", "no-such-bot"),
        (f"{FILE}:Faulty", "malformed"),
        ("own:" + "x" * 25, "malformed"),
    ],
)
def test_a_client_names_only_a_bot_that_is_offered(server, bot, reason):
    new = server.post("api/tables", {"players": [{"name": "Ada"}, {"bot": bot}]})
    played_on = server.post(f"api/tables/{stored_table(server)}/play-on", {"line": 5, "bots": [bot] * 3})
    assert [(each.status_code, each.json()["reason"]) for each in (new, played_on)] == [(422, reason)] * 2


def test_no_bot_hides_another_and_every_name_fits():
    named = pool.by_name(map(Entrant, ["mason", "mason", "L" * 30, "L" * 31]))
    assert [*named] == ["own:mason", "own:mason 2", f"own:{'L' * 24}", f"own:{'L' * 22} 2"]

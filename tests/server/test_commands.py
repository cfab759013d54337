"""`palazzo` and `palazzo serve`: their settings, and what they print."""

import io
import queue
import re
import socket
import subprocess
import sys
import webbrowser
from pathlib import Path

import pytest
import segno
from typer.testing import CliRunner

from palazzo.cli import app, running
from palazzo.server import listening, logs, run
from palazzo.server.settings import ServerSettings
from tests.support.home_network import give_adapters
from tests.support.inner_server import InnerServer
from tests.support.waiting import PATIENCE

ADAPTERS = {"vboxnet0": "192.168.56.1", "wlan0": "192.168.1.20"}
OWN_BOTS = Path(__file__).with_name("own_bots.py")


def usual_port_is(monkeypatch, port):
    for module in (listening, sys.modules["palazzo.cli.serve"]):  # the package's `serve` is the command
        monkeypatch.setattr(module, "USUAL_PORT", port)


def plain(output):
    return re.sub(r"\x1b\[[\d;]*m", "", output)


@pytest.fixture
def launch(monkeypatch, tmp_path):
    """Runs a command up to the point of serving, and only ever on loopback."""
    launched, listen = {}, listening.listen

    def serve(listener, settings, when_ready):
        with listener:
            launched.update(port=listener.getsockname()[1], settings=settings)
            run.WebServer(listener, settings)
            when_ready()

    def invoke(*arguments, charset="utf-8", **environment):
        usual = {"PALAZZO_DATABASE": f"sqlite:///{tmp_path / 'palazzo.db'}"}
        return CliRunner(charset).invoke(app, arguments, env=usual | environment), launched

    monkeypatch.setattr(run, "serve", serve)
    monkeypatch.setattr(listening, "listen", lambda _, port: listen("127.0.0.1", port))
    monkeypatch.setattr(logs, "configure_logs", lambda _: None)
    monkeypatch.setattr(webbrowser, "open", lambda _: None)
    return invoke


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_palazzo_takes_a_free_port_if_the_usual_one_is_taken_and_opens_it(launch, monkeypatch, taken_port):
    opened = queue.Queue()
    usual_port_is(monkeypatch, taken_port)
    monkeypatch.setattr(running, "_PATIENCE", 0.1)  # what has the port never answers
    monkeypatch.setattr(webbrowser, "open", opened.put)
    result, launched = launch()
    assert (launched["port"] != taken_port, launched["settings"].host) == (True, "127.0.0.1")
    assert opened.get(timeout=PATIENCE) == f"http://127.0.0.1:{launched['port']}/"
    assert f"http://127.0.0.1:{launched['port']}/" in result.output
    assert f"Its usual port, {taken_port}, is taken" in result.output


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has further loopback addresses")
@pytest.mark.usefixtures("addresses")
def test_a_second_start_opens_the_first_game_and_with_lan_lets_phones_into_it(launch, monkeypatch, tmp_path):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    with InnerServer(tmp_path, at_home=True, speed=1) as first:
        usual_port_is(monkeypatch, first.port)
        for flags, shared in [([], None), (["--lan"], "127.0.0.2")]:
            result, launched = launch(*flags)
            assert (result.exit_code, launched, opened.get_nowait()) == (0, {}, first.url)
            assert f"already running at {first.url}" in result.output
            assert first.get("api/network").json()["shared"] == shared
        assert f"open http://127.0.0.2:{first.port}/" in result.output
        _, launched = launch("--database", "sqlite://")  # other games need a server of their own
        assert launched["port"] != first.port


@pytest.mark.usefixtures("filled_cache")
def test_a_second_start_with_a_bot_does_not_open_a_game_that_lacks_it(launch, monkeypatch, tmp_path):
    with InnerServer(tmp_path, at_home=True, speed=1) as first:
        usual_port_is(monkeypatch, first.port)
        result, launched = launch("--bot", f"{OWN_BOTS}:Chatty")
    assert (launched["port"] != first.port, launched["settings"].own_bots[0].name) == (True, "Chatty")
    assert f"running at {first.url} takes no new bots" in result.output


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("nowhere.py:Chatty", "nowhere.py cannot be read"), (f"{OWN_BOTS}:Chaty", "it has Chatty, Faulty")],
)
def test_a_bot_that_cannot_be_loaded_stops_the_start(launch, bot, cause):
    result, launched = launch("serve", "--port", "0", "--bot", bot)
    assert (result.exit_code, launched, cause in result.output) == (1, {}, True)


def test_a_port_that_was_asked_for_is_not_swapped(launch, taken_port):
    result, _ = launch("serve", "--port", str(taken_port))
    assert (result.exit_code, f"port {taken_port}: Address already in use" in result.output) == (1, True)


@pytest.mark.parametrize(
    "flag",
    [["--port", "0"], ["--database", "sqlite://"], ["--speed", "2"], ["--lan"], ["--lan-address", "a"]],
)
def test_a_flag_before_the_command_is_refused_and_not_ignored(launch, flag):
    result, launched = launch(*flag, "serve")
    assert (result.exit_code, launched) == (2, {})
    assert f"{flag[0]} does nothing before serve" in plain(result.output)


@pytest.mark.parametrize(("host", "is_open"), [("0.0.0.0", True), ("127.0.0.1", False)])
def test_serve_says_whether_others_can_reach_it(launch, host, is_open):
    result, _ = launch("serve", "--host", host, "--port", "0")
    assert ("Others reach it" in result.output) is is_open


@pytest.mark.parametrize(
    ("flags", "first", "other"),
    [
        (["--lan"], "192.168.1.20", "192.168.56.1"),
        (["--lan-address", "192.168.56.1"], "192.168.56.1", "192.168.1.20"),
        (["--lan", "--lan-address", "attic.local"], "attic.local", "192.168.1.20"),
    ],
)
def test_lan_prints_an_address_with_its_qr_code_and_offers_the_others(
    launch, monkeypatch, flags, first, other
):
    give_adapters(monkeypatch, ADAPTERS)
    result, launched = launch(*flags, "--port", "0")
    address, code = f"http://{first}:{launched['port']}/", io.StringIO()
    segno.make_qr(address).terminal(code, compact=True)
    assert f"open {address} or scan this:\n{code.getvalue()}" in plain(result.output)
    assert f"try http://{other}:{launched['port']}/" in result.output
    assert launched["settings"].host == "0.0.0.0"


@pytest.mark.parametrize(("charset", "has_blocks"), [("cp1252", False), ("cp932", False), ("cp850", True)])
def test_the_qr_code_is_drawn_only_in_a_code_page_that_has_its_blocks(
    launch, monkeypatch, charset, has_blocks
):
    give_adapters(monkeypatch, ADAPTERS)
    result, _ = launch("--lan", "--port", "0", charset=charset)
    assert (result.exit_code, "open http://192.168.1.20:" in result.output) == (0, True)
    assert ("█" in result.output, "scan this" in result.output) == (has_blocks, has_blocks)


def test_the_qr_code_brings_its_own_colours_to_a_terminal(launch, monkeypatch):
    give_adapters(monkeypatch, ADAPTERS)
    result, _ = launch("--lan", "--port", "0", FORCE_COLOR="1", TERM="xterm", NO_COLOR=None)
    assert "\x1b[97;40m█" in result.output  # white on black


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--lan"], "on no home network"), (["--lan-address", "http://attic:80/"], "takes an IPv4 address")],
)
def test_lan_with_no_address_to_give_says_so(launch, monkeypatch, flags, cause):
    give_adapters(monkeypatch, {})
    result, launched = launch(*flags, "--port", "0")
    assert (result.exit_code > 0, launched, cause in plain(result.output)) == (True, {}, True)


def test_lan_takes_further_names(launch, monkeypatch):
    give_adapters(monkeypatch, ADAPTERS)
    _, launched = launch("--lan", "--allow-host", "attic.example", "--port", "0")
    assert launched["settings"].allowed_hosts == ("attic.example",)


def test_settings_come_from_the_environment_and_a_flag_wins(launch):
    environment = {
        "PALAZZO_DATABASE": "sqlite://",
        "PALAZZO_HOST": "localhost",
        "PALAZZO_PORT": "0",
        "PALAZZO_ALLOW_HOST": "a.example b.example",
        "PALAZZO_TABLES_PER_DAY": "7",
        "PALAZZO_KEEP_DAYS": "8",
        "PALAZZO_SPEED": "9",
        "PALAZZO_SEED": "0",
    }
    _, launched = launch("serve", "--speed", "2", **environment)
    assert launched["settings"] == ServerSettings(
        "sqlite://", "localhost", ("a.example", "b.example"), 7, 8, 2, seed=0
    )


@pytest.mark.parametrize("command", [[], ["serve"]])
def test_no_game_is_deleted_unless_that_is_asked_for(launch, command):
    _, launched = launch(*command, "--port", "0")
    assert launched["settings"].keep_days is None


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is chosen otherwise elsewhere")
@pytest.mark.parametrize("name", ["why?", "100%41", "a b#c@Łó"])
def test_games_are_kept_in_the_data_folder_whatever_its_name(launch, tmp_path, name):
    launch("serve", "--port", "0", PALAZZO_DATABASE=None, XDG_DATA_HOME=str(tmp_path / name))
    assert [*tmp_path.iterdir(), *tmp_path.rglob("*.db")] == [
        tmp_path / name,
        tmp_path / name / "palazzo/palazzo.db",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is chosen otherwise elsewhere")
def test_a_data_folder_that_cannot_be_made_stops_the_start_with_the_cause(launch):
    result, launched = launch("serve", "--port", "0", PALAZZO_DATABASE=None, XDG_DATA_HOME=__file__)
    assert (result.exit_code, launched) == (1, {})
    assert re.search(rf"{re.escape(__file__)}\S*: (File exists|Not a directory)", result.output)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "must look like"),
        ("sqlite:////no/such/folder/x.db", "unable to open"),
        (f"sqlite:///{__file__}", "not a database"),
    ],
)
def test_an_unusable_database_is_named_in_one_line(launch, url, cause):
    result, _ = launch("serve", "--port", "0", "--database", url)
    (line,) = result.output.splitlines()
    assert (result.exit_code, cause in line) == (1, True)


@pytest.mark.parametrize("speed", ["0", "nan"])
def test_a_speed_that_makes_no_sense_is_refused(launch, speed):
    result, _ = launch("serve", "--port", "0", "--speed", speed)
    assert result.exit_code == 2


def test_starting_loads_neither_the_compiler_nor_the_charts():
    script = "import sys, palazzo.cli, palazzo.server.run; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"numba", "matplotlib"} & set(loaded.split())

"""The host's own page opens the server to phones, and nothing else does."""

import asyncio
import socket
import sys

import httpx
import pytest

from palazzo.server import lan
from palazzo.server.app import create_app
from palazzo.server.listening import is_answered
from palazzo.server.settings import ServerSettings
from tests.support.home_network import give_adapters
from tests.support.inner_server import InnerServer
from tests.support.servers import http
from tests.support.tables import stored_table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has further loopback addresses")

FIRST, SECOND = {"address": "127.0.0.2"}, {"address": "127.0.0.3"}


@pytest.mark.parametrize(
    ("adapters", "order"),
    [
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.1.20"}, ["192.168.1.20", "192.168.56.1"]),
        ({"a": "10.2.0.2", "b": "172.20.10.2"}, ["172.20.10.2", "10.2.0.2"]),
        ({"utun3": "192.168.9.7", "en0": "10.0.0.8"}, ["10.0.0.8", "192.168.9.7"]),
        ({"vEthernet (WSL)": "192.168.80.5", "WLAN": "172.16.0.9"}, ["172.16.0.9", "192.168.80.5"]),
        ({"docker0": "172.17.0.1", "wlan0": "192.168.1.1"}, ["192.168.1.1", "172.17.0.1"]),
        ({"lo": "127.0.0.1", "a": "203.0.113.5", "b": "169.254.3.4", "unplugged": "192.168.1.20"}, []),
    ],
)
def test_the_likeliest_address_comes_first_and_the_others_follow(monkeypatch, adapters, order):
    give_adapters(monkeypatch, adapters, down=["unplugged"])
    assert lan.home_addresses() == order


def test_the_server_listens_on_the_chosen_address_from_the_choice_until_it_stops(tmp_path, addresses, visit):
    with InnerServer(tmp_path, at_home=True) as home:

        def listening():
            return [is_answered(address, home.port) for address in addresses]

        view = home.get("api/network").json()
        assert (view["addresses"], view["shared"], listening()) == (addresses, None, [False, False])
        assert home.post("api/network", SECOND).json()["shared"] == "127.0.0.3"
        assert listening() == [False, True]
        table = stored_table(home)
        assert visit(f"http://127.0.0.3:{home.port}/", table).state["spectators"] == 1
        for choice in (FIRST, SECOND, SECOND):
            assert home.post("api/network", choice).json()["shared"] == choice["address"]
        assert (listening(), visit(home, table).state["spectators"]) == ([True, True], 2)
    assert listening() == [False, False]


def test_on_another_network_the_question_is_asked_again(home, addresses):
    home.post("api/network", FIRST)
    addresses.remove("127.0.0.2")
    assert home.get("api/network").json()["shared"] is None


def test_with_lan_the_named_address_is_shared_and_a_choice_needs_no_listener(tmp_path, addresses):
    with InnerServer(tmp_path, at_home=True, host="0.0.0.0", lan_address="attic.local") as server:
        view = server.get("api/network").json()  # it listens on loopback all the same
        assert (view["shared"], view["addresses"]) == ("attic.local", ["attic.local", *addresses])
        assert server.post("api/network", SECOND).json()["shared"] == "127.0.0.3"
        assert not is_answered("127.0.0.3", server.port)


def test_an_address_that_is_not_offered_or_is_taken_is_refused_with_the_cause(home):
    with socket.create_server(("127.0.0.2", home.port)):
        for address, cause in [("127.0.0.2", "in use"), ("127.0.0.9", "not this computer's")]:
            answer = home.post("api/network", {"address": address})
            assert (answer.status_code, cause in answer.json()["detail"]) == (409, True)
    assert home.get("api/network").json()["shared"] is None


def test_neither_a_proxy_nor_another_site_may_look_or_open(home):
    for headers in [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Host": "games.example"},
        {"X-Real-IP": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
        {"Via": "1.1 proxy"},
        {"Host": "localhost:1"},
        {"Host": f"other.example:{home.port}", "Origin": f"http://other.example:{home.port}"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ]:
        answers = home.get("api/network", headers=headers), home.post("api/network", FIRST, headers=headers)
        assert [answer.status_code for answer in answers] == [403, 403], headers
    assert not is_answered("127.0.0.2", home.port)
    own = {"Host": f"localhost:{home.port}", "Origin": f"http://localhost:{home.port}"}
    assert home.post("api/network", FIRST, headers=own).status_code == 200


@pytest.mark.parametrize("settings", [{}, {"at_home": True, "allowed_hosts": ("games.example",)}])
def test_a_server_that_may_stand_behind_a_proxy_is_never_opened(tmp_path, addresses, settings):
    with InnerServer(tmp_path, **settings) as server:
        assert server.post("api/network", FIRST).status_code == 403


def test_a_phone_may_not_open_it_further_whatever_it_claims(home):
    home.post("api/network", FIRST)
    for headers in ({}, {"Host": f"127.0.0.1:{home.port}"}, {"Host": f"localhost:{home.port}"}):
        answer = http.post(f"http://127.0.0.2:{home.port}/api/network", json=SECOND, headers=headers)
        assert answer.status_code == 403


@pytest.mark.parametrize(
    ("host", "status"), [("192.168.1.20:8420", 200), ("other.example:8420", 403), ("192.168.1.21:8420", 403)]
)
def test_on_the_home_network_only_the_address_itself_is_answered(host, status):
    """The application is called directly, with no socket."""
    app = create_app(
        settings := ServerSettings("sqlite://", at_home=True), lan.HomeNetwork(settings, 8420, None)
    )
    phone = httpx.AsyncClient(transport=httpx.ASGITransport(app), headers={"Host": host})
    assert asyncio.run(phone.get("http://192.168.1.20:8420/openapi.json")).status_code == status

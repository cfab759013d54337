"""Other sites are kept out."""

import socket

import pytest
from websockets import InvalidStatus

from tests.support.inner_server import InnerServer
from tests.support.pages import socket_to
from tests.support.tables import stored_table

BOTS = {"players": [{"bot": "mason"}] * 2}


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", "http://["])
def test_another_sites_page_can_open_neither_a_socket_nor_a_table(server, origin):
    with (
        pytest.raises(InvalidStatus, match="403"),
        socket_to(server.url, stored_table(server), origin=origin),
    ):
        pass
    assert server.post("api/tables", BOTS, headers={"Origin": origin}).json()["reason"] == "foreign-site"


def test_the_servers_own_page_is_let_in(server, visit):
    assert visit(server, stored_table(server), origin=server.url.rstrip("/")).game["phase"] == "turn"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("other.example", 403),
        ("localhost.other.example", 403),
        ("[", 403),
    ],
)
def test_on_loopback_only_loopback_names_are_answered(server, host, status):
    assert server.get("healthz", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("at_home", [True, False])
def test_on_every_address_only_this_computers_own_names_are_answered(tmp_path, monkeypatch, at_home):
    monkeypatch.setattr(socket, "gethostname", lambda: "Attic.home.example")
    own = ["127.0.0.1", "attic", "attic.local", "attic.home.example", "loft.example"]
    foreign = ["anything.example", "attic.anything.example", "home.example"]
    with InnerServer(tmp_path, host="0.0.0.0", at_home=at_home, lan_address="Loft.example") as server:
        answered = [
            name for name in own + foreign if server.get("healthz", headers={"Host": name}).is_success
        ]
    assert answered == own


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_another_name_is_answered_if_it_is_allowed(tmp_path, host):
    with InnerServer(tmp_path, host=host, allowed_hosts=("Games.example",)) as server:  # on loopback even so
        own = {"Host": "games.example:8443", "Origin": "https://games.example:8443"}
        assert server.post("api/tables", BOTS, headers=own).status_code == 200
        assert (
            server.post("api/tables", BOTS, headers=own | {"Origin": "https://other.example"}).status_code
            == 403
        )


@pytest.mark.parametrize("path", ["", "t/anything", "api/tables/none/record", "nowhere"])
def test_every_answer_carries_the_content_security_policy(server, path):
    headers = server.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"

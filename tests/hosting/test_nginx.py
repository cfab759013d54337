"""Two servers behind the nginx configuration that is shipped."""

import sys

import httpx
import psycopg
import pytest

from palazzo.record.lines import MOST_BYTES
from tests.support.pages import play_out
from tests.support.servers import http
from tests.support.sheets import SAMPLE
from tests.support.tables import stored_table
from tests.support.waiting import eventually

BOTS = {"players": [{"bot": "mason"}] * 2}


def connections(servers):
    return [server.metric("palazzo_connections") for server in servers]


def test_everyone_at_a_table_meets_on_one_server_and_both_get_tables(site, servers, visit):
    eventually(lambda: connections(servers) == [0, 0])
    for _ in range(60):
        table = stored_table(servers[0])
        assert [visit(site, table).state["spectators"] for _ in range(3)] == [1, 2, 3]
        if all(connections(servers)):
            return
    pytest.fail("one server got every table")


def test_when_a_server_is_killed_in_mid_game_the_other_finishes_it(site, servers, gather):
    eventually(lambda: connections(servers) == [0, 0])
    table = stored_table(servers[0])
    red, *others = pages = gather(site, table)
    red.play("ask-floor")
    shown = http.get(f"{site}api/tables/{table}/record").content
    host = servers[connections(servers).index(3)]
    host.kill()
    try:
        for page in (red, *others):
            page.hear_out()
            page.connect()
        assert red.game["phase"] == "question"
        assert play_out(*pages)["ending"] == "collapse"
        assert http.get(f"{site}api/tables/{table}/record").content.startswith(shown)
        assert {http.post(f"{site}api/tables", json=BOTS).status_code for _ in range(6)} == {200}
    finally:
        host.start()


def test_the_sites_own_page_is_let_in_and_no_other(site):
    own = site.removesuffix("/games/palazzo/")
    assert http.post(f"{site}api/tables", json=BOTS, headers={"Origin": own}).status_code == 200
    assert (
        http.post(f"{site}api/tables", json=BOTS, headers={"Origin": "http://other.example"}).status_code
        == 403
    )


@pytest.mark.parametrize("path", ["metrics", "%6detrics", "/metrics", "metrics?x", "metrics/"])
def test_metrics_are_not_public(site, path):
    assert http.get(site + path, follow_redirects=True).status_code == 404


@pytest.mark.parametrize("path", ["", "keeper/", "t/{}/", "r/{}/", "t/{}//", "api/tables/{}/record/"])
@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_slash_at_the_end_does_not_lead_out_of_the_game(site, servers, method, path):
    answer = http.request(method, site + path.format(stored_table(servers[0])), follow_redirects=True)
    assert (answer.status_code, str(answer.url).startswith(site)) == (200, True)


def test_a_record_of_the_largest_size_gets_through(site):
    record = SAMPLE.read_bytes()
    padded = (record + (b" " * 9999 + b"\n") * (MOST_BYTES // 10_000))[:MOST_BYTES]
    assert len(padded) == MOST_BYTES
    assert http.post(f"{site}api/records", content=padded).status_code == 200
    assert http.post(f"{site}api/records", content=padded + b" ").status_code == 413


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
def test_a_table_counts_against_the_clients_address_and_not_one_that_it_claims(site, postgres):
    def counted_as(address, headers=None):
        with httpx.Client(
            transport=httpx.HTTPTransport(local_address=address), timeout=http.timeout
        ) as client:
            table = client.post(f"{site}api/tables", json=BOTS, headers=headers).json()["id"]
        with psycopg.connect(postgres.url) as db:
            return db.execute("SELECT client FROM tables WHERE id = %s", [table]).fetchone()

    (second,) = {counted_as("127.0.0.2", {"X-Forwarded-For": f"192.0.2.{claim}"}) for claim in range(8)}
    assert second not in [counted_as(f"127.0.0.{other}") for other in range(3, 9)]

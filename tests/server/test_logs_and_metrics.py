"""Logs and metrics."""

from tests.support.tables import TOKENS, stored_table


def test_metrics_count_events_and_refusals(server, visit):
    def counts():
        events = server.metric("palazzo_events_total", event="put-back")
        return events, server.metric("palazzo_refusals_total", reason="not-your-seat")

    page, (events, refusals) = visit(server, stored_table(server), TOKENS[0]), counts()
    page.play("put-back", column="red-thick")
    page.refused("leave", seat=1)
    assert counts() == (events + 1, refusals + 1)
    assert server.metric("palazzo_connections") >= 1


def test_the_log_is_one_json_object_a_line(server):
    table = server.open_table(players=[{"bot": "mason"}] * 3)["id"]
    (entry,) = [entry for entry in server.logged() if entry.get("table") == table]
    assert entry.pop("timestamp")
    assert entry == {"event": "table opened", "level": "info", "table": table, "kind": "game", "players": 3}


def test_tokens_are_in_no_record_log_database_or_other_page(server, visit):
    table = server.open_table(players=[{"name": "Ada", "here": True}, {"name": "?"}])
    ada, leo, spectator = (visit(server, table["id"], token) for token in (table["token"], None, None))
    leo.order("sit", seat=1, name="Léo")
    ada.refused("hello", tokens=[ada.token])
    ada.play("ask-floor")
    spectator.refusals()
    database = server.log.with_name("palazzo.db").read_bytes()
    assert table["id"].encode() in database
    story = server.get(f"api/tables/{table['id']}/story").content
    seen = [
        server.record(table["id"]),
        story,
        server.log.read_bytes(),
        database,
        str(spectator.heard).encode(),
    ]
    for token in (ada.token, leo.token):
        assert len(token) >= 43  # 256 bits
        assert not any(token.encode() in text for text in seen)

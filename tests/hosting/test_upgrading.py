"""A newer release migrates the database while an older server still runs on it."""

from contextlib import closing

import pytest

from palazzo.server.storage.database import open_database
from palazzo.server.storage.store import SqlStore
from palazzo.table.refusals import RefusedError
from tests.support.inner_server import InnerServer
from tests.support.tables import TOKENS, stored_table


def test_a_server_never_writes_to_a_schema_that_it_does_not_know(database, sql, tmp_path, visit):
    with (
        InnerServer(tmp_path, database=database) as server,
        closing(SqlStore(open_database(database))) as store,
    ):
        red = visit(server, stored_table(server), TOKENS[0])
        cards, record = sql("SELECT card FROM tables"), server.record(red.table_id)
        sql("UPDATE alembic_version SET version_num = '999'")

        assert red.refused("play", **red.turn, intent={"kind": "ask-floor"}) == "storage"
        for answer in (server.post("api/tables", {"players": [{"bot": "mason"}] * 2}), server.get("healthz")):
            assert (answer.status_code, "must be upgraded" in answer.json()["detail"]) == (503, True)
        for chore in (store.count_time, store.forget_addresses, lambda: store.forget_older_than(0)):
            with pytest.raises(RefusedError, match="must be upgraded"):
                chore()
        assert (sql("SELECT card FROM tables"), server.record(red.table_id)) == (cards, record)

"""Opening tables, listing them, and sharing them."""

from contextlib import suppress
from io import BytesIO

import segno
from fastapi import APIRouter, Response

from palazzo.record.errors import RecordError
from palazzo.record.reader import read_record
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.routes.context import TheId, TheOpener, TheRegistry
from palazzo.server.storage.info import hashed
from palazzo.server.storage.store import Stored
from palazzo.server.wire.http import Link, NewTable, Opened, Summary, TableIds

router = APIRouter(prefix="/api")


@router.post("/tables")
def open_table(wish: NewTable, opener: TheOpener) -> Opened:
    return opener.table(wish)


@router.post("/summaries")
def summaries(wanted: TableIds, registry: TheRegistry) -> list[Summary]:
    """Those of the tables that exist, the latest first. One with a damaged header is left out."""
    listed = []
    for stored in sorted(registry.store.find(wanted.ids), key=lambda each: -each.changed_at):
        with suppress(RecordError):
            listed.append(_summary(stored, wanted.tokens.get(stored.id, [])))
    return listed


@router.post("/tables/{table_id}/qr")
def qr_code(table_id: TheId, body: Link) -> Response:
    """Only the page knows its own address. It sends the link as a body, to keep tokens out of logs."""
    if not body.link.partition("#")[0].endswith(f"/t/{table_id}"):
        raise RefusedError(Refusal.MALFORMED, "the link must lead to this table")
    picture = BytesIO()
    segno.make_qr(body.link).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _summary(stored: Stored, tokens: list[str]) -> Summary:
    terms, hashes = read_record(stored.header.encode()).header.terms, set(map(hashed, tokens))
    return Summary(
        id=stored.id,
        kind=stored.info.kind,
        scenario=stored.info.scenario,
        rules=terms.rules,
        names=[player.name for player in terms.players],
        bots=stored.info.bots,
        seated=any({seat.token_hash, *seat.former_hashes} & hashes for seat in stored.info.seats),
        changed_at=stored.changed_at,
        rematch=stored.info.rematch,
        **stored.info.standing.model_dump(),
    )

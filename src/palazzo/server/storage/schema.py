"""The database's tables as the newest migration leaves them."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(22), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("header", Text, nullable=False),
    Column("card", Text, nullable=False, key="info"),  # a TableInfo, as JSON
    # The keyed address of whoever opened it, and empty once the day's limit no longer counts it.
    Column("client", String(64), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False, index=True),
    # How far the clock was ahead of the database's own time at that change, in seconds.
    Column("clock_ahead", Double, nullable=False, server_default="0"),
)

housekeeping = Table(  # one row
    "housekeeping",
    metadata,
    Column("address_key", String(64), primary_key=True),  # random, and only the row's id
    # Seconds that pass only while a server runs, and that no setting of a clock can hurry.
    Column("own_time", Double, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("table_id", String(22), ForeignKey("tables.id"), primary_key=True),
    Column("line", Integer, primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
)

"""The database's tables as the newest migration leaves them."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(22), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("header", Text, nullable=False),
    Column("card", Text, nullable=False),
    Column("client", String(64), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False, index=True),
)

events = Table(
    "events",
    metadata,
    Column("table_id", String(22), ForeignKey("tables.id"), primary_key=True),
    Column("line", Integer, primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
)

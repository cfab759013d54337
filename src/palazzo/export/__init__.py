"""Records as one flat table, with a row for each event; see docs/records.md."""

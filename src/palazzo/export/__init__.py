"""Records as flat tables, with a row for each event or for each game; see docs/records.md."""

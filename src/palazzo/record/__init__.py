"""Reading and writing records. The format is in docs/records.md."""

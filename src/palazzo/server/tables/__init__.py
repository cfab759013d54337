"""Tables in play. A table has one writer: whatever changes it holds its lock."""

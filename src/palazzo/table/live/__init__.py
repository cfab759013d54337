"""One live table. Begin with `table.py`, its state machine."""

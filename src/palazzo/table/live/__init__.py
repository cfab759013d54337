"""A table while it is played. Begin with `table.py`, its state machine."""

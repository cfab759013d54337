"""Whole games played out in compiled code, in microseconds a turn: how a search values a position."""

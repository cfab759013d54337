"""Playouts: compiled games that imagined players finish, to tell what a position is worth."""

"""Moves that scripted people make on the real page, by touch."""

"""The one compiled game, for search and for learning: the rule book and the statics world, in arrays.

It restates both for speed, and tests/sim/ holds it to them.
"""

"""Trains the virtuoso's evaluation by self-play, from random weights or from given ones."""

"""Everybody's chance of winning a position, at a glance: a small network that was trained by self-play."""

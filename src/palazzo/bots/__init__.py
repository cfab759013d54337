"""The bots: each has an eye, a hand and a head."""

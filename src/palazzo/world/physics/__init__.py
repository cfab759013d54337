"""The world in which MuJoCo judges a move, with motion to watch."""

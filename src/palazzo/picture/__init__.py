"""A position as a flat picture, for notebooks and the learning environment."""

"""Looking back on a game: margins, chances, turning points and better moves."""

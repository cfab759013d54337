"""The search for a move: a shortlist by rule of thumb, then playouts to choose from it."""

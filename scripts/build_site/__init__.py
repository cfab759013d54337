"""Makes the parts of the static site that come from Python. `make site` runs them, and then Vite."""

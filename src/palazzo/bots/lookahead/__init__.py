"""The virtuoso's search: options that the evaluation weighs, and short lines of play that test the best."""

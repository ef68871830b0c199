"""A game, its hints and review, its links, and one turn of it. The same for every kind."""
